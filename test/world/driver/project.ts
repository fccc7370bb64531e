import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "../../../transpile/toolchain/files";
import { packagePath } from "../../../transpile/toolchain/locations";

/** What the game lacked, as a plugin's runtime or Mono says it. */
const MISSING_MEMBER = /this version of the game has no|Missing(Method|Field)Exception|TypeLoadException/;

/** A path in the project whose scenarios are running. The vitest preset names it; without that, it is valheim-ts. */
export function projectPath(...segments: string[]): string {
  return join(process.env.WORLD_PROJECT ?? packagePath(), ...segments);
}

/** The project's own additions to one assembly of the test world. */
export function ownDoubles(assembly: string): string[] {
  return filesIn(projectPath("test", "doubles", assembly), ".cs", { recursive: true });
}

export function ownDoubleFolders(): string[] {
  const folder = projectPath("test", "doubles");
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
}

/** What to do about an error, if it comes from something that the doubles lack. */
export function adviceOn(error: string): string {
  if (process.env.WORLD_REAL_CODE || !MISSING_MEMBER.test(error)) return "";
  if (/has no HarmonyLib\./.test(error))
    return "\n\nThe test world has Lib.Harmony, and the game has HarmonyX. Play the scenario with npm run test:game.";
  return (
    "\n\nThe test world's doubles have only part of the game, and may just lack this. Either add it to a partial class " +
    "in test/doubles/<assembly>/, as in test/doubles/assembly_valheim/Player.cs:\n" +
    "  public partial class Player { public int GetComfortLevel() => 1; }\n" +
    "or play the scenario on the game's own code, with npm run test:game and realCodeOnly(reason)."
  );
}

import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { execa } from "execa";
import { findGameFolders } from "../stubs";
import { buildCecilTool } from "../toolchain/cecil-tool";
import { filesIn } from "../toolchain/files";
import { packagePath } from "../toolchain/locations";
import { frameworkFolder } from "../toolchain/nuget";
import { UserError } from "../toolchain/user-error";

export interface PluginReport {
  readonly path: string;
  /** What would fail in that game. */
  readonly faults: readonly string[];
  /** What differs without failing, and what could not be checked. */
  readonly notes: readonly string[];
}

/** Reads plugins, or folders of them, against an installed game. Nothing of either is run. */
export async function checkPlugins(game: string, paths: readonly string[]): Promise<PluginReport[]> {
  const { managed, bepinex } = findGameFolders(game);
  const plugins = [...new Set(paths.flatMap(pluginsAt))];
  const core = bepinex ?? plugins.map(coreAbove).find(Boolean);
  if (core === undefined) {
    throw new UserError(
      `Plugins bind to BepInEx too, and there is no BepInEx/core in ${resolve(game)} or above the plugins.\n` +
        "Install BepInEx there, or check the plugins where they lie in a BepInEx/plugins folder.",
    );
  }
  const framework = await frameworkFolder();
  // The first assembly of a name wins. The framework serves a folder that has the game's own assemblies only.
  const libraries = [
    ...[core, managed, framework, join(framework, "Facades")].flatMap((folder) => filesIn(folder, ".dll")),
    ...plugins,
    ...filesIn(join(core, "..", "plugins"), ".dll", { recursive: true }),
    ...[...new Set(plugins.map((plugin) => dirname(plugin)))].flatMap((folder) => filesIn(folder, ".dll")),
  ];
  const matchingRule = packagePath("transpile", "runtime", "plugin", "ParameterMatch.cs");
  const tool = await buildCecilTool("compatibility", packagePath("transpile", "compatibility", "tool"), [matchingRule]);
  const { stdout } = await execa("dotnet", [tool], { input: JSON.stringify({ plugins, libraries }) });
  return JSON.parse(stdout);
}

function pluginsAt(path: string): string[] {
  if (!existsSync(path)) throw new UserError(`There is no file or folder ${resolve(path)}.`);
  if (!statSync(path).isDirectory()) return [resolve(path)];
  const found = filesIn(resolve(path), ".dll", { recursive: true });
  if (found.length === 0) throw new UserError(`There is no DLL in ${resolve(path)}.`);
  return found;
}

/** A fresh download of the game has no BepInEx, but the old install or the profile that holds the plugin does. */
function coreAbove(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return existsSync(join(parent, "core", "BepInEx.dll")) ? join(parent, "core") : coreAbove(parent);
}

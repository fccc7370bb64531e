import { relative } from "node:path";
import type { Command } from "commander";
import { type BuiltMod, buildMods } from "../build/mods";
import { watchMods } from "../watch/watch-mods";
import { targetOption } from "./target-option";

interface BuildFlags {
  readonly target?: string;
  readonly game?: string;
  readonly out?: string;
  readonly watch?: boolean;
}

export function registerBuildCommand(program: Command): void {
  program
    .command("build")
    .description("compile each src/<name>/mod.ts into a plugin in dist/BepInEx/plugins")
    .argument("[mods...]", "folders under src (default: all)")
    .addOption(targetOption())
    .option("--game <folder>", "build against an installed game instead of the manifest")
    .option("--out <folder>", "write there instead of to dist")
    .option("--watch", "keep running, and build each mod again when a file that it imports changes")
    .action(async (mods: string[], { watch, ...flags }: BuildFlags) => {
      const options = { project: process.cwd(), mods, ...flags };
      const built = (mod: BuiltMod): void => console.log(summary(mod));
      if (!watch) return (await buildMods(options)).forEach(built);
      await watchMods(options, { built, failed: (error) => console.error(error.message) });
      console.log("Watching src. Press Ctrl+C to stop.");
    });
}

function summary({ dll, version, featureCount, patchCount }: BuiltMod): string {
  return `${relative(".", dll)} ${version}, features: ${featureCount}, patches: ${patchCount}`;
}

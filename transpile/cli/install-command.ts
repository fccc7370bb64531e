import type { Command } from "commander";
import { buildMods } from "../build/mods";
import { findPluginsFolder, install, planInstallation } from "../install/install-plugins";
import { targetOption } from "./target-option";

export function registerInstallCommand(program: Command): void {
  program
    .command("install")
    .description("build mods and copy their DLLs into BepInEx/plugins")
    .argument("[mods...]", "folders under src (default: all)")
    .requiredOption("--game <folder>", "a client, a dedicated server or a mod manager's profile")
    .addOption(targetOption())
    .action(async (mods: string[], { game, target }: { game: string; target?: string }) => {
      const pluginsFolder = findPluginsFolder(game);
      const dlls = (await buildMods({ project: process.cwd(), mods, target })).map(({ dll }) => dll);
      for (const step of planInstallation(dlls, pluginsFolder)) {
        await install(step);
        console.log(`${step.change} ${step.destination}`);
      }
    });
}

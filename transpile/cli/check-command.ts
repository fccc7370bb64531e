import { relative } from "node:path";
import type { Command } from "commander";
import { checkPlugins, type PluginReport } from "../compatibility/check-plugins";
import { refuseDamagedCache } from "../toolchain/cache";

export function registerCheckCommand(program: Command): void {
  program
    .command("check")
    .description("list what any BepInEx plugin would fail to bind in an installed game")
    .argument("<plugins...>", "DLLs, or folders of them")
    .requiredOption("--game <folder>", "a client or a dedicated server")
    .action(async (plugins: string[], { game }: { game: string }) => {
      const reports = await checkPlugins(game, plugins);
      const hasFaults = reports.some(({ faults }) => faults.length > 0);
      if (hasFaults) refuseDamagedCache();
      for (const report of reports) console.log(describeReport(report));
      if (hasFaults) process.exitCode = 1;
    });
}

function describeReport({ path, faults, notes }: PluginReport): string {
  const verdict = faults.length === 0 ? "no faults" : `${faults.length} ${faults.length === 1 ? "fault" : "faults"}`;
  return [
    `${relative(".", path)}: ${verdict}`,
    ...faults.map((text) => `  fault: ${text}`),
    ...notes.map((text) => `  note: ${text}`),
  ].join("\n");
}

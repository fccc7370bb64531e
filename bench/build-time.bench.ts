// How long building takes, against `dotnet build` of the same C#, and how it grows with the source.
import { on } from "node:events";
import { appendFile, cp, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { dotnetSdk } from "../transpile/toolchain/dotnet";
import { packagePath } from "../transpile/toolchain/locations";

/** Wall time varies by a tenth from round to round. */
const ROUNDS = 5;
const scratch = await mkdtemp(join(tmpdir(), "build-time-"));
const project = join(scratch, "project");
const valheimTs = (cwd: string, ...args: string[]) =>
  execa(process.execPath, [join(project, "dist/cli/valheim-ts.js"), ...args], { cwd });

/** The best time of each job in seconds, from rounds in which they take turns. */
async function race(rounds: number, ...jobs: ((round: number) => Promise<unknown>)[]): Promise<number[]> {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [at, job] of jobs.entries()) {
      const start = performance.now();
      await job(round);
      best[at] = Math.min(best[at]!, (performance.now() - start) / 1000);
    }
  }
  return best;
}

function report(label: string, [ours, other]: number[]): void {
  console.log(`${label}: ${ours!.toFixed(1)} s against ${other!.toFixed(1)} s, ${(ours! / other!).toFixed(2)}x`);
}

/** A mod made of `copies` copies of the differential test cases. */
async function writeLargeMod(copies: number): Promise<string> {
  const folder = join(scratch, `copies-${copies}`);
  const mod = join(folder, "src", "large");
  await mkdir(mod, { recursive: true });
  const names = Array.from({ length: copies }, (_, at) => `copy${at}`);
  for (const name of names) await cp(packagePath("test", "differential"), join(mod, name), { recursive: true });
  const lines = [
    'import { defineMod } from "valheim-ts";',
    ...names.map((name) => `import "./${name}/all-cases";`),
    'export default defineMod({ guid: "bench.large", name: "Large", version: "1.0.0", features: [] });',
  ];
  await writeFile(join(mod, "mod.ts"), lines.join("\n"));
  return folder;
}

// The mods are edited, so the package is copied. The solution is the output of a build that no later one overwrites.
const solution = join(scratch, "baseline", "csharp");
for (const part of ["package.json", "dist/cli", "managed-stubs", "src", "transpile"])
  await cp(packagePath(part), join(project, part), { recursive: true, preserveTimestamps: true });
await symlink(packagePath("node_modules"), join(project, "node_modules"), "junction");
await valheimTs(project, "build", "--out", join(solution, ".."));
const mods = await readdir(solution);
await execa("dotnet", ["new", "sln"], { cwd: solution });
await execa("dotnet", ["sln", "add", ...mods], { cwd: solution });
const dotnetBuild = (...args: string[]) =>
  execa("dotnet", ["build", "--configuration", "Release", ...args], { cwd: solution });

report(
  `All mods, against dotnet build (SDK ${(await dotnetSdk()).version})`,
  await race(
    ROUNDS,
    () => valheimTs(project, "build"),
    () => dotnetBuild("--no-incremental"),
  ),
);

const watcher = valheimTs(project, "build", "--watch");
const output = on(watcher.stdout, "data");
async function built(mod: string): Promise<void> {
  while (!String((await output.next()).value).includes(`${mod}.dll`));
}
await built(mods.at(-1)!);
for (const mod of mods) {
  report(
    `${mod} after an edit under --watch, against dotnet build`,
    await race(
      ROUNDS,
      async (round) => {
        await appendFile(
          join(project, "src", mod.toLowerCase(), "mod.ts"),
          `export function edit${round}(): void {}\n`,
        );
        await built(mod);
      },
      async (round) => {
        await appendFile(join(solution, mod, "ModModule.cs"), `static class Edit${round} { }\n`);
        await dotnetBuild();
      },
    ),
  );
}
watcher.kill();
await watcher.catch(() => {});

const projects = [await writeLargeMod(10), await writeLargeMod(1)];
report("Ten times the source, against once", await race(1, ...projects.map((each) => () => valheimTs(each, "build"))));
await rm(scratch, { recursive: true });

// How long building takes, against `dotnet build` of the same C#, and how it grows with the source.
import { cp, mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { runtimeSources } from "../transpile/build/emit";
import { generateStubs } from "../transpile/stubs";
import { dotnetSdk } from "../transpile/toolchain/dotnet";
import { packagePath } from "../transpile/toolchain/locations";
import { frameworkFolder } from "../transpile/toolchain/nuget";

const ROUNDS = 2;
const scratch = await mkdtemp(join(tmpdir(), "build-time-"));
const valheimTs = (cwd: string, ...args: string[]) =>
  execa(process.execPath, [packagePath("dist/cli/valheim-ts.js"), ...args], { cwd });

/** The best time of each job in seconds, from rounds in which they take turns. */
async function race(...jobs: (() => Promise<unknown>)[]): Promise<number[]> {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      best[at] = Math.min(best[at]!, (performance.now() - start) / 1000);
    }
  }
  return best;
}

function report(label: string, [ours, other]: number[]): void {
  console.log(`${label}: ${ours!.toFixed(1)} s against ${other!.toFixed(1)} s, ${(ours! / other!).toFixed(2)}x`);
}

async function writeSolution(emitted: string, solution: string): Promise<void> {
  const { references } = await generateStubs({ project: packagePath() });
  const items = [
    ...runtimeSources("plugin").map((path) => `<Compile Include="${path}" />`),
    ...references.map((path) => `<Reference Include="${path}" Private="false" />`),
    '<Reference Include="System" /><Reference Include="System.Core" />',
  ];
  const project = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net472</TargetFramework><LangVersion>12</LangVersion><AllowUnsafeBlocks>true</AllowUnsafeBlocks>
    <FrameworkPathOverride>${await frameworkFolder()}</FrameworkPathOverride><WarningLevel>0</WarningLevel>
  </PropertyGroup>
  <ItemGroup>${items.join("\n")}</ItemGroup>
</Project>`;
  await cp(emitted, solution, { recursive: true });
  const mods = await readdir(solution);
  for (const mod of mods) await writeFile(join(solution, mod, `${mod}.csproj`), project);
  await execa("dotnet", ["new", "sln"], { cwd: solution });
  await execa("dotnet", ["sln", "add", ...mods], { cwd: solution });
}

/** A mod made of `copies` copies of the differential test cases. */
async function writeLargeMod(copies: number): Promise<string> {
  const project = join(scratch, `copies-${copies}`);
  const mod = join(project, "src", "large");
  await mkdir(mod, { recursive: true });
  const names = Array.from({ length: copies }, (_, at) => `copy${at}`);
  for (const name of names) await cp(packagePath("test", "differential"), join(mod, name), { recursive: true });
  const lines = [
    'import { defineMod } from "valheim-ts";',
    ...names.map((name) => `import "./${name}/all-cases";`),
    'export default defineMod({ guid: "bench.large", name: "Large", version: "1.0.0", features: [] });',
  ];
  await writeFile(join(mod, "mod.ts"), lines.join("\n"));
  return project;
}

const out = join(scratch, "out");
const solution = join(scratch, "solution");
await valheimTs(packagePath(), "build", "--out", out);
await writeSolution(join(out, "csharp"), solution);
report(
  `All mods, against dotnet build (SDK ${(await dotnetSdk()).version})`,
  await race(
    () => valheimTs(packagePath(), "build", "--out", out),
    () => execa("dotnet", ["build", "--configuration", "Release", "--no-incremental"], { cwd: solution }),
  ),
);

const projects = [await writeLargeMod(10), await writeLargeMod(1)];
report(
  "Ten times the source, against once",
  await race(...projects.map((project) => () => valheimTs(project, "build"))),
);
await rm(scratch, { recursive: true });

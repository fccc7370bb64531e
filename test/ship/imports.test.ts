import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { ts } from "ts-morph";
import { expect, it } from "vitest";
import { packagePath } from "../../transpile/toolchain/locations";
import { filesUnder } from "../scratch";

/** The folders of transpile. Each may import only from the rows above its own. */
const STAGES = [
  ["toolchain", "csharp", "lib"],
  ["stubs", "diagnostics"],
  ["check"],
  ["lower"],
  ["build"],
  ["compatibility", "docs", "install", "package", "scaffold", "watch"],
  ["cli"],
];

const GAME_MODULES = ["valheim", "unity", "dotnet", "bepinex-types", "harmony-dts", "valheim-ts", "serversync-dts"];

/** A project file as its path from the root, and any other module by its name. */
function importsOf(file: string): string[] {
  return ts.preProcessFile(readFileSync(packagePath(file), "utf8")).importedFiles.map(({ fileName }) => {
    if (!fileName.startsWith(".")) return fileName;
    const stem = posix.join(posix.dirname(file), fileName);
    return (
      [".ts", ".1.0.ts", "/index.ts"].map((end) => stem + end).find((path) => existsSync(packagePath(path))) ?? stem
    );
  });
}

const graph = new Map(
  ["src", "transpile"]
    .flatMap((top) => filesUnder(packagePath(top)).map((file) => `${top}/${file}`))
    .filter((file) => file.endsWith(".ts") && !file.startsWith("transpile/scaffold/template/"))
    .map((file) => [file, importsOf(file)]),
);
const areaOf = (path: string) => path.split("/").slice(0, 2).join("/");
const stageOf = (path: string) => STAGES.findIndex((row) => row.some((name) => areaOf(path) === `transpile/${name}`));

function offences(
  files: RegExp,
  forbidden: (file: string, imported: string) => boolean,
  reach = (file: string) => graph.get(file),
) {
  const checked = [...graph.keys()].filter((file) => files.test(file));
  expect(checked).not.toEqual([]);
  return checked.flatMap((file) =>
    reach(file)!
      .filter((imported) => forbidden(file, imported))
      .map((imported) => `${file} -> ${imported}`),
  );
}

function everythingImportedBy(file: string): string[] {
  const reached = new Set(graph.get(file));
  for (const each of reached) for (const next of graph.get(each) ?? []) reached.add(next);
  return [...reached];
}

it("lets a stage of the compiler import only earlier stages", () => {
  const isLater = (file: string, imported: string) => stageOf(imported) < 0 || stageOf(imported) >= stageOf(file);
  const leavesItsStage = (file: string, imported: string) =>
    /^(transpile|src|test|bench)\//.test(imported) && areaOf(imported) !== areaOf(file);
  expect(offences(/^transpile\//, (...pair) => leavesItsStage(...pair) && isLater(...pair))).toEqual([]);
});

it("lets a mod import only itself, src/common and the game", () => {
  const allowed = (file: string) => [areaOf(file), "src/common", ...GAME_MODULES];
  expect(offences(/^src\//, (file, imported) => !allowed(file).includes(areaOf(imported)))).toEqual([]);
});

it("keeps the game out of logic and settings, however indirectly", () => {
  const pure = /^src\/.*\/logic\/|^src\/[^/]+\/config\.ts$/;
  expect(offences(pure, (_, imported) => !graph.has(imported), everythingImportedBy)).toEqual([]);
});

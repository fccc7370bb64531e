import { mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileProgram } from "../../../transpile/build/program";
import { packagePath } from "../../../transpile/toolchain/locations";
import { runInNode, runOnMono } from "../engines";
import { writeLogicProgram } from "./program";

const SAMPLES = Number(process.env.LOGIC_SAMPLES ?? 4);

test("the mods' logic gives the same results in Node and as compiled code", async () => {
  const sources = await readdir(packagePath("src"), { recursive: true });
  const files = sources.filter((path) => /\blogic\b.*\.ts$/.test(path)).map((path) => packagePath("src", path));
  const draws = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(9999))), { seed: 1, numRuns: 1 })[0]!;
  const scratch = await mkdtemp(join(tmpdir(), "mod-logic-"));
  const entry = join(scratch, "main.ts");
  await writeFile(
    entry,
    writeLogicProgram(files.sort(), () => draws.next().value / 10_000, SAMPLES),
  );

  const inNode = await runInNode(entry);
  expect(inNode.size).toBeGreaterThanOrEqual(files.length);
  expect([...inNode].filter(([, output]) => output === "" || /^uncaught: /m.test(output))).toEqual([]);
  const program = await compileProgram(entry);
  expect(await runOnMono(program, "de_DE.UTF-8")).toEqual(inNode);
  // Only now, so that a failure leaves the program to be read.
  for (const folder of [scratch, dirname(program)]) await rm(folder, { recursive: true });
});

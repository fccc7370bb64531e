import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { dotnetSdk } from "./dotnet";

export interface CSharpJob {
  readonly sources: readonly string[];
  readonly references: readonly string[];
  /** A `.dll` makes a library and an `.exe` a program. */
  readonly output: string;
  /** Further compiler switches, such as `-define:NAME`. */
  readonly switches?: readonly string[];
}

export class RoslynError extends Error {}

/** Runs the SDK's C# compiler directly, which spares MSBuild's start-up. */
export async function compileCSharp(job: CSharpJob): Promise<void> {
  const compiler = join((await dotnetSdk()).folder, "Roslyn", "bincore", "csc.dll");
  const lines = [
    `-target:${job.output.endsWith(".exe") ? "exe" : "library"}`,
    `-out:"${job.output}"`,
    // C# 12 is the newest that the oldest supported SDK knows.
    "-langversion:12 -nostdlib -unsafe -optimize -deterministic -debug:portable -utf8output -preferreduilang:en",
    ...(job.switches ?? []),
    ...job.references.map((path) => `-reference:"${path}"`),
    ...job.sources.map((path) => `"${path}"`),
  ];
  // A response file, because Windows limits the length of a command line.
  const scratch = mkdtempSync(join(tmpdir(), "valheim-ts-"));
  try {
    const responseFile = join(scratch, "csc.rsp");
    writeFileSync(responseFile, lines.join("\n"));
    const result = await execa("dotnet", [compiler, "-nologo", "-noconfig", "-shared", `@${responseFile}`], {
      reject: false,
      all: true,
    });
    if (result.failed) throw new RoslynError(result.all);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

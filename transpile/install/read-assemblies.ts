import { execa } from "execa";
import { refuseDamagedCache } from "../toolchain/cache";
import { BOUNDED_MEMORY, buildCecilTool } from "../toolchain/cecil-tool";
import { packagePath } from "../toolchain/locations";

/** All are empty for a file that is not a readable assembly. */
export interface AssemblySummary {
  /** The name inside the assembly, which renaming its file does not change. */
  readonly name: string;
  readonly types: readonly string[];
  /** Of the BepInEx plugins in it. */
  readonly guids: readonly string[];
}

export async function readAssemblies(paths: readonly string[]): Promise<AssemblySummary[]> {
  if (paths.length === 0) return [];
  const tool = await buildCecilTool("summary", packagePath("transpile", "install", "tool"));
  const { stdout } = await execa("dotnet", [tool], { input: JSON.stringify(paths), env: BOUNDED_MEMORY });
  const summaries: AssemblySummary[] = JSON.parse(stdout);
  // A damaged copy of the tool finds every file unreadable.
  if (summaries.some(({ name }) => name === "")) refuseDamagedCache();
  return summaries;
}

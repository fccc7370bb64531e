import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../toolchain/user-error";

/** The entry files of the wanted folders under `src`, or of all its mods, in the order of their names. */
export async function findMods(project: string, wanted: readonly string[] = []): Promise<string[]> {
  const source = join(project, "src");
  const entryOf = (folder: string): string => join(source, folder, "mod.ts");
  const folders = existsSync(source)
    ? (await readdir(source)).filter((folder) => existsSync(entryOf(folder))).sort()
    : [];
  if (folders.length === 0) throw new UserError(`There is no mod in ${project}. A mod is a file src/<name>/mod.ts.`);
  const unknown = wanted.find((folder) => !folders.includes(folder));
  if (unknown) throw new UserError(`There is no src/${unknown}/mod.ts. The mods are: ${folders.join(", ")}.`);
  return folders.filter((folder) => wanted.length === 0 || wanted.includes(folder)).map(entryOf);
}

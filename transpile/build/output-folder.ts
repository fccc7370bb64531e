// The output folder may be the user's own, and other builds may be writing to it. So each build has a draft of its own,
// replaces files one rename at a time, and deletes only what a build wrote.
import { readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { GENERATED_MARK } from "../csharp/print-file";
import { filesIn } from "../toolchain/files";
import { UserError } from "../toolchain/user-error";

/** Every plugin that valheim-ts builds holds the name of its runtime's namespace. */
export const RUNTIME_MARK = "ValheimTs\0";

const DRAFT_PREFIX = ".valheim-ts-draft-";
const ABANDONED_MILLISECONDS = 24 * 3600 * 1000;

/** Inside `out`, because a rename cannot cross disks. Also clears away the drafts of builds that were killed. */
export async function newDraft(out: string): Promise<string> {
  await mkdir(out, { recursive: true });
  for (const name of readdirSync(out).filter((each) => each.startsWith(DRAFT_PREFIX))) {
    const changedAt = statSync(join(out, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changedAt > ABANDONED_MILLISECONDS) await rm(join(out, name), { recursive: true, force: true });
  }
  return mkdtemp(join(out, DRAFT_PREFIX));
}

/**
 * Moves the named mods' C# and DLLs from the draft into `out`. In the project's `dist`, a file in the way that lacks our
 * mark is a damaged one of ours. Elsewhere it may be the user's.
 */
export async function publishDraft(
  draft: string,
  out: string,
  mods: readonly string[],
  isDist: boolean,
): Promise<void> {
  const plugins = pluginsFolderOf(out);
  const moves = mods.flatMap((mod) =>
    readdirSync(join(draft, mod)).map((file) => ({ from: join(draft, mod, file), to: join(out, "csharp", mod, file) })),
  );
  const replaced = [...moves.map(({ to }) => to), ...mods.map((mod) => join(plugins, `${mod}.dll`))];
  const foreign = isDist ? undefined : replaced.find(isSomebodyElses);
  if (foreign) throw new UserError(`${foreign} was not written by valheim-ts. Move it, or choose another --out.`);
  const folders = mods.map((mod) => join(out, "csharp", mod));
  for (const folder of [plugins, ...folders]) await mkdir(folder, { recursive: true });

  const current = new Set(moves.map(({ to }) => to));
  for (const path of folders.flatMap((folder) => filesIn(folder, ".cs"))) {
    if (!current.has(path) && isGenerated(contentsOf(path))) await rm(path, { force: true });
  }
  for (const { from, to } of moves) renameSync(from, to);
  for (const file of mods.flatMap((mod) => [`${mod}.dll`, `${mod}.pdb`]))
    await rename(join(draft, file), join(plugins, file));
}

export function pluginsFolderOf(out: string): string {
  return join(out, "BepInEx", "plugins");
}

/** A file that a power cut has emptied is nobody's. */
function isSomebodyElses(path: string): boolean {
  const contents = contentsOf(path);
  if (path.endsWith(".dll")) return contents.includes("BepInPlugin") && !contents.includes(RUNTIME_MARK);
  return /[^\0]/.test(contents) && !isGenerated(contents);
}

function isGenerated(contents: string): boolean {
  return contents.split("\n", 1)[0]!.includes(GENERATED_MARK);
}

/** Empty for a file that is not there. Another build can remove one at any time. */
function contentsOf(path: string): string {
  try {
    return readFileSync(path, "latin1");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    return "";
  }
}

import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { cacheRoot } from "./locations";

/** Lists a folder's files as they were made, so that damage can be told from a fault of the user or the compiler. */
const CONTENTS_FILE = ".contents.json";

type Contents = [name: string, size: number, digest: string][];

/** The folders that this process has found complete. */
const inUse = new Set<string>();

/**
 * Returns a folder whose contents depend only on `inputs`, filling it on first use and again if files have gone from it.
 * It appears by one rename, so builds that run at the same time never see half of it.
 */
export async function cachedFolder(
  label: string,
  inputs: readonly (string | Uint8Array)[],
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const hash = createHash("sha256").update(CONTENTS_FILE);
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  const folder = join(cacheRoot, `${label}-${hash.digest("hex").slice(0, 16)}`);
  if (isComplete(folder)) return folder;

  await mkdir(cacheRoot, { recursive: true });
  const draft = await mkdtemp(`${folder}-draft-`);
  try {
    await fill(draft);
    writeFileSync(join(draft, CONTENTS_FILE), JSON.stringify(contentsOf(draft)));
    if (existsSync(folder) && !isComplete(folder)) await discard(folder);
    await rename(draft, folder);
    inUse.add(folder);
  } catch (error) {
    const anotherBuildFilledIt = isComplete(folder);
    if (!anotherBuildFilledIt) throw error;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}

/** Whether a folder of the cache has all its files, at their sizes. Reading them is left to `repairingCache`. */
export function isComplete(folder: string): boolean {
  if (inUse.has(folder) && existsSync(join(folder, CONTENTS_FILE))) return true;
  const complete = holds(folder, (path, size) => lstatSync(path).size === size);
  if (complete) inUse.add(folder);
  return complete;
}

export async function discard(folder: string): Promise<void> {
  inUse.delete(folder);
  await rm(folder, { recursive: true, force: true });
}

/** If `work` fails and a cached file that it used has changed, as after a power cut, makes that anew and tries again. */
export async function repairingCache<T>(work: () => Promise<T>): Promise<T> {
  const discarded = new Set<string>();
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const damaged = damagedFolders();
      if (damaged.every((folder) => discarded.has(folder))) throw error;
      for (const folder of damaged) {
        console.error(`The cache in ${folder} is damaged, and is being made again.`);
        discarded.add(folder);
        await discard(folder);
      }
    }
  }
}

/** For work that damage can lead to a wrong answer instead of an error. Call it inside `repairingCache`. */
export function refuseDamagedCache(): void {
  const [folder] = damagedFolders();
  if (folder !== undefined) throw new Error(`The cache in ${folder} is damaged.`);
}

function damagedFolders(): string[] {
  return [...inUse].filter((folder) => !holds(folder, (path, _, digest) => digestOf(path) === digest));
}

function holds(folder: string, matches: (path: string, size: number, digest: string) => boolean): boolean {
  try {
    const contents: Contents = JSON.parse(readFileSync(join(folder, CONTENTS_FILE), "utf8"));
    return contents.every(([name, size, digest]) => matches(join(folder, name), size, digest));
  } catch {
    return false;
  }
}

function contentsOf(folder: string): Contents {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).flatMap((name): Contents => {
    const stats = lstatSync(join(folder, name));
    return stats.isFile() ? [[name, stats.size, digestOf(join(folder, name))]] : [];
  });
}

function digestOf(path: string): string {
  return createHash("sha1").update(readFileSync(path)).digest("base64");
}

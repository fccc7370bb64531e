import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { watch } from "chokidar";
import { assetsOf } from "../build/assets";
import { findMods } from "../build/find-mods";
import { type BuildOptions, type BuiltMod, buildMods } from "../build/mods";
import { readSources } from "../check/load-sources";
import { generateStubs, namedGame } from "../stubs";
import { LIBRARY_FOLDER, libraryFiles } from "../stubs/libraries";
import { manifestFiles } from "../stubs/manifest";
import { repairingCache } from "../toolchain/cache";
import { asUserError, type UserError } from "../toolchain/user-error";

export interface WatchListener {
  built(mod: BuiltMod): void;
  failed(error: UserError): void;
}

/** Long enough for an editor's "save all" to count as one change. */
const QUIET_MILLISECONDS = 50;

/** Changes with anything that the stubs are made from, but for the game's own files. */
function stubStamp(project: string): string {
  const files = [...manifestFiles(project), ...libraryFiles(project)];
  return [namedGame(project), ...files.map((file) => `${file} ${statSync(file).mtimeMs}`)].join();
}

/** Builds the mods, and then each again whenever a file that it imports changes. Returns a function that stops it. */
export async function watchMods(options: BuildOptions, listener: WatchListener): Promise<() => Promise<void>> {
  const project = resolve(options.project);
  await findMods(project, options.mods);
  let known = { stamp: stubStamp(project), stubs: await generateStubs(options) };
  const lastInputs = new Map<string, string>();

  async function reportingFailure(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const failure = asUserError(error);
      if (failure === undefined) throw error;
      listener.failed(failure);
    }
  }

  async function buildIfChanged(entry: string): Promise<void> {
    const sources = JSON.stringify([...readSources([entry], known.stubs.version)]);
    const assets = [...assetsOf(entry).values()].map((file) => `${file} ${statSync(file).mtimeMs}`).join();
    const inputs = createHash("sha256").update(known.stamp).update(sources).update(assets).digest("hex");
    if (lastInputs.get(entry) === inputs) return;
    lastInputs.set(entry, inputs);
    const built = await repairingCache(async () => {
      if (!existsSync(known.stubs.originals)) known.stubs = await generateStubs(options);
      return buildMods({ ...options, mods: [basename(dirname(entry))] }, known.stubs);
    });
    for (const mod of built) listener.built(mod);
  }

  async function buildChanged(): Promise<void> {
    const stamp = stubStamp(project);
    if (stamp !== known.stamp || !known.stubs.references.every((file) => existsSync(file)))
      known = { stamp, stubs: await generateStubs(options) };
    for (const entry of await findMods(project, options.mods)) {
      await reportingFailure(() => buildIfChanged(entry));
    }
  }

  // Builds take turns, so that the last change is the last to be written.
  let builds = Promise.resolve();
  const enqueue = (): void => {
    builds = builds.then(() => reportingFailure(buildChanged));
  };
  const debounce = setTimeout(enqueue, QUIET_MILLISECONDS);
  const watched = ["src", "package.json", "managed-stubs", LIBRARY_FOLDER].map((name) => join(project, name));
  // The project itself is watched, because managed-stubs may appear later.
  const watcher = watch(project, {
    ignoreInitial: true,
    ignored: (path) => resolve(path) !== project && !watched.some((folder) => resolve(path).startsWith(folder)),
  });
  watcher.on("all", () => debounce.refresh());
  await once(watcher, "ready");
  debounce.refresh();
  return async () => {
    await watcher.close();
    clearTimeout(debounce);
    await builds;
  };
}

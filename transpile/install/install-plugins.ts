import { randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { BuiltMod } from "../build/mods";
import { RUNTIME_MARK } from "../build/output-folder";
import { filesIn } from "../toolchain/files";
import { UserError } from "../toolchain/user-error";
import { type AssemblySummary, readAssemblies } from "./read-assemblies";

export type Plugin = Pick<BuiltMod, "name" | "guid" | "image">;

export interface Installation {
  readonly image: Uint8Array;
  readonly destination: string;
  readonly change: "Added" | "Replaced" | "Unchanged";
  readonly disabled: boolean;
  /** Other plugins with its name or GUID that are disabled now, and would clash with it if they were enabled. */
  readonly disabledRivals: readonly string[];
}

/** A file in the plugins folder with the name or the GUID of the plugin that is being installed. */
interface Match {
  readonly path: string;
  readonly disabled: boolean;
  /** Completes "<path> is another plugin ...". Undefined for an earlier copy of the same one. */
  readonly difference: string | undefined;
}

/** r2modman and Gale disable a mod by adding `.old` to its files' names, and people by adding `.disabled`. */
const DISABLED = /(\.old|\.disabled)+$/i;

/** Decides where each plugin goes, so that a conflict is found before anything is written. */
export async function planInstallation(plugins: readonly Plugin[], pluginsFolder: string): Promise<Installation[]> {
  const filesEndingIn = (ending: `.${string}`): string[] => filesIn(pluginsFolder, ending, { recursive: true });
  const enabled = filesEndingIn(".dll");
  // One that lies beside its enabled twin is somebody's backup.
  const disabled = [...filesEndingIn(".old"), ...filesEndingIn(".disabled")].filter(
    (path) => /\.dll$/i.test(enabledPath(path)) && !enabled.includes(enabledPath(path)),
  );
  const present = [...enabled, ...disabled];
  const summaries = await summariesOf(present, plugins);
  return plugins.map((plugin) => {
    const matches = present.flatMap((path) => matchOf(plugin, path, summaries.get(path)) ?? []);
    return planOne(plugin, matches, pluginsFolder);
  });
}

/** Reading an assembly takes another process. It is needed only where a file's name and its bytes disagree. */
async function summariesOf(
  paths: readonly string[],
  plugins: readonly Plugin[],
): Promise<Map<string, AssemblySummary>> {
  const doubtful = paths.filter((path) => {
    const bytes = readFileSync(path, "latin1").toLowerCase();
    return plugins.some((plugin) => hasNameOf(plugin, path) !== bytes.includes(plugin.guid.toLowerCase()));
  });
  return new Map((await readAssemblies(doubtful)).map((summary, at) => [doubtful[at]!, summary]));
}

function matchOf(plugin: Plugin, path: string, summary: AssemblySummary | undefined): Match | undefined {
  const guids = summary?.guids ?? [];
  const hasGuid = guids.some((guid) => guid.toLowerCase() === plugin.guid.toLowerCase());
  if (!hasGuid && !hasNameOf(plugin, path)) return undefined;
  const likeness = hasGuid ? `with ${plugin.name}'s GUID, ${plugin.guid}` : "of the same name";
  let difference: string | undefined;
  if (!readFileSync(path).includes(RUNTIME_MARK)) difference = `${likeness}, not built by valheim-ts`;
  else if (hasGuid && summary?.name !== plugin.name) difference = likeness;
  else if (!hasGuid && guids.length > 0) difference = `${likeness}, with the GUID ${guids[0]}`;
  return { path, disabled: DISABLED.test(path), difference };
}

/** An earlier copy is replaced where it lies. Of two plugins with one GUID, BepInEx would load only one. */
function planOne({ name, image }: Plugin, matches: readonly Match[], pluginsFolder: string): Installation {
  const disabledRivals = matches.filter((each) => each.disabled && each.difference).map(({ path }) => path);
  const copies = matches.filter(({ path }) => !disabledRivals.includes(path));
  if (copies.length > 1) {
    const paths = copies.map(({ path }) => path);
    throw new UserError(`${name} is installed more than once. Keep one:\n  ${paths.join("\n  ")}`);
  }
  const [earlier] = copies;
  if (earlier === undefined)
    return { image, destination: join(pluginsFolder, `${name}.dll`), change: "Added", disabled: false, disabledRivals };
  const { path, disabled, difference } = earlier;
  if (difference) throw new UserError(`${path} is another plugin ${difference}. Remove it first: do not run both.`);
  const change = readFileSync(path).equals(image) ? "Unchanged" : "Replaced";
  return { image, destination: path, change, disabled, disabledRivals };
}

/** Writes by a rename, because a running server has the old file mapped and would crash if it changed. */
export async function install({ image, destination, change }: Installation): Promise<void> {
  if (change === "Unchanged") return;
  const draft = `${destination}.${randomUUID()}`;
  try {
    await mkdir(dirname(destination), { recursive: true });
    await writeFile(draft, image);
    await rename(draft, destination);
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(
      `Could not write ${destination} (${code}). Close the game, and check that you may write there.`,
    );
  }
}

function hasNameOf({ name }: Plugin, path: string): boolean {
  return basename(enabledPath(path)).toLowerCase() === `${name}.dll`.toLowerCase();
}

function enabledPath(path: string): string {
  return path.replace(DISABLED, "");
}

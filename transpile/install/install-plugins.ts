import { existsSync, readFileSync } from "node:fs";
import { copyFile, mkdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { filesIn } from "../toolchain/files";
import { UserError } from "../toolchain/user-error";

export interface Installation {
  readonly source: string;
  readonly destination: string;
  readonly change: "Added" | "Replaced" | "Unchanged";
}

const GAME_DATA_FOLDERS = ["valheim_Data", "valheim_server_Data", "valheim.app"];

/** Every plugin that valheim-ts builds holds the name of its runtime's namespace. */
const OUR_MARK = "ValheimTs\0";

/** A client, a dedicated server and a mod manager's profile all keep BepInEx at their top. */
export function findPluginsFolder(folder: string): string {
  const root = resolve(folder);
  if (!existsSync(root)) throw new UserError(`The folder ${root} does not exist.`);
  if (hasBepInEx(root)) return join(root, "BepInEx", "plugins");

  const above = [dirname(root), dirname(dirname(root))].find(hasBepInEx);
  if (above) throw new UserError(`Give the folder that holds BepInEx, which is ${above}.`);
  if (GAME_DATA_FOLDERS.some((name) => existsSync(join(root, name)))) {
    throw new UserError(
      `BepInEx, which loads plugins, is not installed in ${root}: there is no BepInEx/core/BepInEx.dll.\n` +
        "Install BepInExPack_Valheim from Thunderstore. If you use a mod manager, give its profile folder instead.",
    );
  }
  throw new UserError(
    `${root} is not a Valheim folder or a mod manager's profile: there is no BepInEx/core/BepInEx.dll in it.\n` +
      "In Steam, Manage > Browse local files opens the game's folder. A profile needs BepInExPack_Valheim.",
  );
}

/** Decides where each plugin goes, so that a conflict is found before anything is written. */
export function planInstallation(dlls: readonly string[], pluginsFolder: string): Installation[] {
  const present = filesIn(pluginsFolder, ".dll", { recursive: true });
  return dlls.map((source) => {
    const name = basename(source);
    // An earlier copy is replaced where it lies. With two, BepInEx would load only one.
    const [earlier, ...others] = present.filter((path) => basename(path).toLowerCase() === name.toLowerCase());
    if (earlier === undefined) return { source, destination: join(pluginsFolder, name), change: "Added" };
    if (others.length > 0) {
      throw new UserError(`${name} is installed more than once. Keep one:\n  ${[earlier, ...others].join("\n  ")}`);
    }
    const bytes = readFileSync(earlier);
    if (!bytes.includes(OUR_MARK)) {
      throw new UserError(`${earlier} is another plugin, not built by valheim-ts. Remove it first: do not run both.`);
    }
    return { source, destination: earlier, change: bytes.equals(readFileSync(source)) ? "Unchanged" : "Replaced" };
  });
}

/** Copies by a rename, because a running server has the old file mapped and would crash if it changed. */
export async function install({ source, destination, change }: Installation): Promise<void> {
  if (change === "Unchanged") return;
  const draft = `${destination}.new`;
  try {
    await mkdir(dirname(destination), { recursive: true });
    await copyFile(source, draft);
    await rename(draft, destination);
  } catch (error) {
    if (existsSync(draft)) await rm(draft);
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(
      `Could not write ${destination} (${code}). Close the game, and check that you may write there.`,
    );
  }
}

function hasBepInEx(folder: string): boolean {
  return existsSync(join(folder, "BepInEx", "core", "BepInEx.dll"));
}

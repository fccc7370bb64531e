// Where plugins go in the folder that the user gave, and which game will load them.
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { GameVersion } from "../stubs";
import { GAME_DATA_FOLDERS } from "../stubs/game-folder";
import { versionWith } from "../stubs/game-version";
import { UserError } from "../toolchain/user-error";
import { readAssemblies } from "./read-assemblies";

/** A client, a dedicated server and a mod manager's profile keep BepInEx at their top. A container keeps it to itself. */
export function findPluginsFolder(folder: string): string {
  const root = resolve(folder);
  if (!existsSync(root)) throw new UserError(`The folder ${root} does not exist.`);
  if (hasBepInEx(root)) return join(root, "BepInEx", "plugins");

  const above = [dirname(root), dirname(dirname(root))].find(hasBepInEx);
  if (above) throw new UserError(`Give the folder that holds BepInEx, which is ${above}.`);
  const container = [root, join(root, "bepinex"), join(root, "config", "bepinex")].find(isContainerFolder);
  if (container) return join(container, "plugins");
  if (isContainerFolder(dirname(root))) throw new UserError(`Give the folder above, which is ${dirname(root)}.`);
  if (GAME_DATA_FOLDERS.some((name) => existsSync(join(root, name)))) {
    throw new UserError(
      `BepInEx, which loads plugins, is not installed in ${root}: there is no BepInEx/core/BepInEx.dll.\n` +
        "Install BepInExPack_Valheim from Thunderstore. If you use a mod manager, give its profile folder instead.",
    );
  }
  throw new UserError(
    `${root} is not a Valheim folder, a mod manager's profile or a container's config/bepinex: there is no ` +
      "BepInEx/core/BepInEx.dll in it.\n" +
      "In Steam, Manage > Browse local files opens the game's folder. A profile needs BepInExPack_Valheim.",
  );
}

/** Undefined where the folder does not show it, as a mod manager's profile does not. */
export async function findGameVersion(pluginsFolder: string): Promise<GameVersion | undefined> {
  const loader = dirname(pluginsFolder);
  // The container's usual set-up mounts `data` beside `config`. It holds the game with BepInEx, and without.
  const games = isContainerFolder(loader)
    ? ["bepinex", "server"].map((name) => join(loader, "..", "..", "data", name))
    : [dirname(loader)];
  const assembly = games
    .flatMap((game) => GAME_DATA_FOLDERS.map((name) => join(game, name, "Managed", "assembly_valheim.dll")))
    .find(existsSync);
  const [summary] = await readAssemblies(assembly === undefined ? [] : [assembly]);
  if (summary === undefined || summary.types.length === 0) return undefined;
  return versionWith((name) => summary.types.includes(name));
}

function hasBepInEx(folder: string): boolean {
  return existsSync(join(folder, "BepInEx", "core", "BepInEx.dll"));
}

/** It is BepInEx's config folder with `plugins` inside. It may be mounted under any name, and is empty at first. */
function isContainerFolder(folder: string): boolean {
  const has = (name: string): boolean => existsSync(join(folder, name));
  if (!has(".") || has("core")) return false;
  if (basename(folder).toLowerCase() !== "bepinex") return has("BepInEx.cfg") && has("plugins");
  return has("BepInEx.cfg") || basename(dirname(folder)).toLowerCase() === "config";
}

import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { readUtf8 } from "../toolchain/files";
import { UserError } from "../toolchain/user-error";

export interface GameFolders {
  /** Holds `assembly_valheim.dll` and Unity's modules. */
  readonly managed: string;
  /** Holds `BepInEx.dll` and `0Harmony.dll`, when BepInEx is installed. */
  readonly bepinex: string | undefined;
}

/** Of a client, a dedicated server, and a client on macOS. */
export const GAME_DATA_FOLDERS = ["valheim_Data", "valheim_server_Data", "valheim.app/Contents/Resources/Data"];
const MANAGED_FOLDERS = [...GAME_DATA_FOLDERS.map((name) => `${name}/Managed`), "Managed", "."];

/** Accepts the install folder of a client or a dedicated server, or a folder that holds the assemblies themselves. */
export function findGameFolders(folder: string): GameFolders {
  const root = resolve(folder);
  if (!existsSync(root)) throw new UserError(`The game folder ${root} does not exist.`);
  if (!statSync(root).isDirectory()) throw new UserError(`${root} is a file. Give the game's install folder.`);

  const managed = MANAGED_FOLDERS.map((name) => join(root, name)).find((path) => holds(path, "assembly_valheim.dll"));
  if (managed === undefined) {
    throw new UserError(
      `${root} is not a Valheim folder: there is no assembly_valheim.dll in it, in valheim_Data/Managed or in ` +
        "valheim_server_Data/Managed.\nIn Steam, Manage > Browse local files opens the right one.",
    );
  }
  if (!holds(managed, "UnityEngine.CoreModule.dll")) {
    throw new UserError(`${managed} has no UnityEngine.CoreModule.dll. Give a folder with all the game's assemblies.`);
  }
  const bepinex = [join(root, "BepInEx", "core"), managed].find(
    (path) => holds(path, "BepInEx.dll") && holds(path, "0Harmony.dll"),
  );
  return { managed, bepinex };
}

/** The folder that the project's `package.json` names, as `"valheim-ts": { "game": "..." }`. */
export function namedGame(project: string): string | undefined {
  const file = join(project, "package.json");
  if (!existsSync(file)) return undefined;
  const game = readPackage(file)?.["valheim-ts"]?.game;
  if (game === undefined) return undefined;
  if (typeof game !== "string" || game === "")
    throw new UserError(`In ${file}, "game" under "valheim-ts" must be the path of a folder.`);
  const folder = resolve(project, game.replace(/^~(?=[/\\])/, homedir));
  if (!existsSync(folder)) throw new UserError(`The game folder ${folder}, which ${file} names, does not exist.`);
  return folder;
}

function readPackage(file: string): { "valheim-ts"?: { game?: unknown } } | null {
  try {
    return JSON.parse(readUtf8(file));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new UserError(`${file} is not JSON: ${error.message}. Write a Windows path with / or with \\\\.`);
  }
}

function holds(folder: string, file: string): boolean {
  return existsSync(join(folder, file));
}

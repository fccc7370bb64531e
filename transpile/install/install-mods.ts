import { buildMods } from "../build/mods";
import { UserError } from "../toolchain/user-error";
import { findGameVersion, findPluginsFolder } from "./destination";
import { install, planInstallation } from "./install-plugins";

export interface InstallOptions {
  readonly project: string;
  readonly mods: readonly string[];
  readonly game: string;
  /** The default is the version in `game`, if it shows one. */
  readonly target?: string;
}

/** Builds the mods for the game in the folder, and copies them there. `report` is told of each step. */
export async function installMods(options: InstallOptions, report: (line: string) => void): Promise<void> {
  const { project, mods, game, target } = options;
  const pluginsFolder = findPluginsFolder(game);
  const found = await findGameVersion(pluginsFolder);
  if (found !== undefined && target !== undefined && found !== target)
    throw new UserError(`The game in ${game} is Valheim ${found}, and the target is ${target}. Leave out --target.`);

  const built = await buildMods({ project, mods, target: found ?? target });
  for (const step of await planInstallation(built, pluginsFolder)) {
    await install(step);
    report(`${step.change} ${step.destination}${step.disabled ? ", which is still disabled" : ""}`);
    for (const rival of step.disabledRivals)
      report(`${rival} is another plugin with the same name or GUID. Leave it disabled: do not run both.`);
  }
  const advice = found === undefined && target === undefined ? " If your game is another version, give --target." : "";
  report(`Built for Valheim ${built[0]!.gameVersion}.${advice}`);
}

// What PowerShell and npm can do to a command line on its way here. Going on would do something else than was asked for.
import type { Command, Option } from "commander";
import { UserError } from "../toolchain/user-error";

/**
 * PowerShell can drop the `--` of `npm run build -- --watch`. npm then takes the flag for one of its own settings, and
 * passes it on only in the environment.
 */
export function refuseSwallowedFlags(command: Command): void {
  const flag = command.options.find(
    (option) => isInEnvironment(option) && command.getOptionValue(option.attributeName()) === undefined,
  );
  if (flag === undefined) return;
  throw new UserError(
    `npm kept ${flag.long} for itself, as happens in PowerShell. Run: npx valheim-ts ${command.name()} ${flag.flags}`,
  );
}

/** `--out x` arrives as "true", and `--out=x` as "x". A `target` that is no game version is a setting of node-gyp's. */
function isInEnvironment(option: Option): boolean {
  const value = process.env[`npm_config_${option.name()}`];
  return !!value && (value === "true" || (option.argChoices?.includes(value) ?? true));
}

/** Tab completion ends a folder with `\`. In a path with spaces, Windows then reads the closing quote as part of the path. */
export function refuseSwallowedQuote(words: readonly string[]): void {
  const path = words.find((word) => /\\.*"/.test(word))?.split('"')[0];
  if (path !== undefined) throw new UserError(`Windows misreads a quoted path that ends in \\. Write "${path}".`);
}

import { Localization } from "valheim";

/** Resolves the game's own tokens, such as `$item_wood`. One that the language lacks comes back in square brackets. */
export function localized(text: string): string {
  return Localization.instance?.Localize(text) ?? text;
}

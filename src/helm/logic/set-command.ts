// `$set follow.<name> <value>`.
import type { Setting } from "../../common/settings/setting";
import { type Phrase, phrase } from "../../common/text/phrase";
import { shortened } from "../../common/text/plain";
import { settings } from "../config";
import { likelyMeant } from "./suggestion";

/** Changes a setting, or returns what is wrong with the value. */
export type Save = (setting: Setting, typed: string) => string | undefined;

const PREFIX: string = "follow.";

const usage: Phrase = phrase("helm_set_usage", "To change one, type {0}. The value may be 'default'.");
const noSuchSetting: Phrase = phrase("helm_no_such_setting", "There is no setting '{0}'. {1} lists them.");
const nearMiss: Phrase = phrase("helm_setting_near_miss", "There is no setting '{0}'. Did you mean {1}?");
const explained: Phrase = phrase("helm_setting_explained", "{0} is {1} (default {2}; allowed: {3}). {4}");
const changed: Phrase = phrase("helm_setting_changed", "{0} is now {1}.");
const refused: Phrase = phrase("helm_setting_refused", "{0} stays {1}: '{2}' {3}.");

/** Returns the lines of the answer. */
export function runSet(words: readonly string[], save: Save): string[] {
  const name: string | undefined = words[0];
  if (name === undefined) {
    const values: string[] = settings.map((each: Setting): string => `${each.info.name} ${each.text()}`);
    return [values.join(", "), usage.text("$set follow.name value")];
  }
  const setting: Setting | undefined = settings.find(
    (each: Setting): boolean => fullName(each).toLowerCase() === name.toLowerCase(),
  );
  if (setting === undefined) return [describeUnknown(shortened(name, 40))];
  const value: string = words.slice(words[1] === "=" ? 2 : 1).join(" ");
  if (value === "") return [explain(setting)];
  const problem: string | undefined = save(setting, value.toLowerCase() === "default" ? setting.defaultText : value);
  if (problem === undefined) return [changed.text(fullName(setting), setting.text())];
  return [refused.text(fullName(setting), setting.text(), shortened(value, 40), problem)];
}

function explain(setting: Setting): string {
  const description: string = setting.info.description;
  return explained.text(fullName(setting), setting.text(), setting.defaultText, setting.allowed(), description);
}

function fullName(setting: Setting): string {
  return PREFIX + setting.info.name;
}

function describeUnknown(name: string): string {
  const bare: string = name.toLowerCase().startsWith(PREFIX) ? name.slice(PREFIX.length) : name;
  const meant: string | undefined = likelyMeant(
    bare,
    settings.map((each: Setting): string => each.info.name),
  );
  return meant === undefined ? noSuchSetting.text(name, "$set") : nearMiss.text(name, PREFIX + meant);
}

// Works out which creatures and players a list of names stands for.
import { type Phrase, phrase } from "../../common/text/phrase";
import { shortened } from "../../common/text/plain";
import { fold, wordsOf } from "./spelling";
import { likelyMeant } from "./suggestion";

export interface Species {
  readonly prefabName: string;
  readonly prefabHash: number;
  /** In the player's language. Several prefabs may share one. */
  readonly shownName: string;
  readonly kind: string;
}

export interface Directory {
  readonly species: readonly Species[];
  /** Everybody else who is in the world. */
  readonly players: readonly string[];
  readonly ownName: string;
  /** The folded names of all prefabs. There are thousands, so it is asked only when a name fails. */
  readonly things: () => Set<string>;
}

/** What to follow. It is of use only if there are no problems. */
export class Wanted {
  readonly prefabs: Set<number> = new Set<number>();
  readonly players: string[] = [];
  readonly labels: string[] = [];
  readonly problems: string[] = [];
}

const MAX_LENGTH: number = 500;
const MAX_WORDS_IN_NAME: number = 6;
const MAX_PROBLEMS: number = 5;

const tooLong: Phrase = phrase("helm_too_long", "That list of names is longer than {0} characters.");
const yourself: Phrase = phrase("helm_yourself", "You cannot follow yourself.");
const notACreature: Phrase = phrase("helm_not_a_creature", "'{0}' is not a creature, so it cannot be followed.");
const unknown: Phrase = phrase("helm_unknown_name", "'{0}' is neither a creature nor a player in this world.");
const suggestion: Phrase = phrase("helm_suggestion", "Did you mean {0}?");

/** The longest run of words that is a name wins. A comma or a quote ends a run. */
export function readNames(text: string, directory: Directory): Wanted {
  const wanted: Wanted = new Wanted();
  if (text.length > MAX_LENGTH) {
    wanted.problems.push(tooLong.text(`${MAX_LENGTH}`));
    return wanted;
  }
  const known: Set<string> = new Set<string>(allNames(directory).map((name: string): string => fold(name)));
  for (const run of text.replaceAll('"', ",").split(",")) {
    let words: string[] = wordsOf(run);
    while (words.length > 0 && wanted.problems.length < MAX_PROBLEMS) {
      const count: number = wordsInName(words, known);
      if (count > 0) add(wanted, fold(words.slice(0, count).join(" ")), directory);
      words = words.slice(count > 0 ? count : refuse(wanted, words, directory));
    }
  }
  return wanted;
}

function allNames(directory: Directory): string[] {
  const shown: string[] = directory.species.map((species: Species): string => species.shownName);
  const prefabs: string[] = directory.species.map((species: Species): string => species.prefabName);
  return [...directory.players, ...shown, ...prefabs];
}

function wordsInName(words: readonly string[], known: Set<string>): number {
  let count: number = Math.min(words.length, MAX_WORDS_IN_NAME);
  while (count > 0 && !known.has(fold(words.slice(0, count).join(" ")))) count--;
  return count;
}

function add(wanted: Wanted, name: string, directory: Directory): void {
  for (const species of directory.species) {
    if (fold(species.shownName) !== name && fold(species.prefabName) !== name) continue;
    wanted.prefabs.add(species.prefabHash);
    addOnce(wanted.labels, species.shownName);
  }
  for (const player of directory.players) {
    if (fold(player) !== name) continue;
    addOnce(wanted.players, player);
    addOnce(wanted.labels, player);
  }
}

/** Returns how many words the refused name has. */
function refuse(wanted: Wanted, words: readonly string[], directory: Directory): number {
  const own: number = wordsInName(words, new Set<string>([fold(directory.ownName)]));
  const count: number = own > 0 ? own : wordsInName(words, directory.things());
  const typed: string = shortened(words.slice(0, Math.max(count, 1)).join(" "), 40);
  if (own > 0) addOnce(wanted.problems, yourself.text());
  else if (count > 0) addOnce(wanted.problems, notACreature.text(typed));
  else {
    const meant: string | undefined = likelyMeant(typed, allNames(directory));
    addOnce(wanted.problems, unknown.text(typed) + (meant === undefined ? "" : ` ${suggestion.text(meant)}`));
  }
  return Math.max(count, 1);
}

function addOnce(list: string[], item: string): void {
  if (!list.includes(item)) list.push(item);
}

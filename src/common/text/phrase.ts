// Player-facing text. Nothing here touches the game, so pure logic may use phrases and gets English under Node.
import { readAssignments } from "./assignments";
import { shortened } from "./plain";

/** Every phrase that the mod has declared. */
export const phrases: Phrase[] = [];

const retiredKeys: Set<string> = new Set<string>();

/** The language outlasts every world. */
const language: { translate: ((token: string) => string) | undefined } = { translate: undefined };

export function setTranslator(translate: (token: string) => string): void {
  language.translate = translate;
}

export function hasTranslator(): boolean {
  return language.translate !== undefined;
}

/** Text that players can translate. Declare one with `phrase`. */
export class Phrase {
  readonly key: string;
  /** `$key`, for fields that the game localizes itself, such as a piece's name. */
  readonly token: string;
  readonly english: string;

  constructor(key: string, english: string) {
    this.key = key;
    this.token = `$${key}`;
    this.english = english;
  }

  /** The phrase in the player's language. Values go in after translation, so a `$` or `{1}` in one stays as it is. */
  text(...values: string[]): string {
    return fillIn(language.translate?.(this.token) ?? this.english, values);
  }
}

/** Call at the top level of a module. The key is lower case with underscores; `{0}` to `{9}` mark values. */
export function phrase(key: string, english: string): Phrase {
  const declared: Phrase = new Phrase(key, english);
  phrases.push(declared);
  return declared;
}

/** For keys that an earlier version had, so that translation files which still list them are not complained of. */
export function retirePhrases(keys: readonly string[]): void {
  for (const key of keys) retiredKeys.add(key);
}

function fillIn(template: string, values: readonly string[]): string {
  let result: string = "";
  let copied: number = 0;
  for (let open: number = template.indexOf("{"); open >= 0; open = template.indexOf("{", open + 1)) {
    if (template.charAt(open + 2) !== "}") continue;
    const value: string | undefined = values[template.charCodeAt(open + 1) - 48];
    if (value === undefined) continue;
    result += template.slice(copied, open) + value;
    copied = open + 3;
  }
  return result + template.slice(copied);
}

/** Puts a file's `key = text` lines into `words`, which already holds every known key. Returns the problems. */
export function readTranslation(text: string, words: Map<string, string>): string[] {
  const problems: string[] = [];
  const usedLines: Map<string, number> = new Map<string, number>();
  for (const assignment of readAssignments(text)) {
    const key: string = assignment.name.startsWith("$") ? assignment.name.slice(1) : assignment.name;
    const value: string | undefined = assignment.value;
    const line: string = `line ${assignment.line}`;
    const earlier: number | undefined = usedLines.get(key);
    if (retiredKeys.has(key)) continue;
    if (value === undefined) problems.push(`${line} is not of the form key = text`);
    else if (!words.has(key)) problems.push(`${line}: there is no phrase ${shortened(key, 60)}`);
    else if (value.includes("\ufffd")) problems.push(`${line} is not UTF-8; save the file as UTF-8`);
    else if (value === "") {
      if (earlier === undefined) usedLines.set(key, assignment.line);
      else problems.push(`${line}: ${key} is given twice, and this empty line is ignored`);
    } else {
      if (earlier !== undefined) problems.push(`${line}: ${key} is given twice, and replaces line ${earlier}`);
      for (const mistake of mistakesIn(key, value)) problems.push(`${line}: ${key} ${mistake}`);
      usedLines.set(key, assignment.line);
      words.set(key, value.replaceAll("\\n", "\n"));
    }
  }
  return problems;
}

function mistakesIn(key: string, translated: string): string[] {
  const english: string | undefined = phrases.find((known: Phrase): boolean => known.key === key)?.english;
  if (english === undefined) return [];
  const mistakes: string[] = placeholderMistakes(english, translated);
  if (isQuoted(translated) && !isQuoted(english)) mistakes.push("is in quotes, which players will see");
  if (translated.includes(" # ") && !english.includes("#")) mistakes.push("has a # remark, which players will see");
  return mistakes;
}

function isQuoted(text: string): boolean {
  return text.startsWith('"') && text.endsWith('"');
}

function placeholderMistakes(english: string, translated: string): string[] {
  const wanted: string[] = placeholdersIn(english);
  const given: string[] = placeholdersIn(translated);
  const mistakes: string[] = [];
  for (const mark of given) {
    if (!wanted.includes(mark)) mistakes.push(`has ${shortened(mark, 20)}, which the English does not have`);
  }
  for (const mark of wanted) {
    if (!given.includes(mark)) mistakes.push(`leaves out ${mark}`);
  }
  return mistakes;
}

/** Whatever stands in braces, so that `{ 0 }`, `{name}` and `{{0}}` are noticed too. */
function placeholdersIn(text: string): string[] {
  const marks: Set<string> = new Set<string>();
  let start: number = text.indexOf("{");
  while (start >= 0 && text.includes("}", start)) {
    let end: number = text.indexOf("}", start) + 1;
    while (text.charAt(end) === "}") end++;
    marks.add(text.slice(start, end));
    start = text.indexOf("{", end);
  }
  return [...marks];
}

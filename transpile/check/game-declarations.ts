import type { ts } from "ts-morph";

/** The generated `.d.ts` files of the game. */
export interface GameDeclarations {
  readonly declarations: readonly string[];
  /** Their texts by path, with no more than can be reached through the wanted names. */
  readonly abridge: (isWanted: (name: string) => boolean) => ReadonlyMap<string, string>;
}

const WORD = /[\p{L}_$][\p{L}\d_$]*/gu;

const wordsByFile = new WeakMap<ts.SourceFile, ReadonlySet<string>>();

/** Whether a name is written in these files, or is so like a misspelt one that TypeScript might suggest it. */
export function namesFor(files: readonly ts.SourceFile[], misspelt: readonly string[]): (name: string) => boolean {
  const written = new Set<string>();
  for (const file of files) {
    if (!wordsByFile.has(file)) wordsByFile.set(file, new Set(file.text.match(WORD)));
    for (const word of wordsByFile.get(file)!) written.add(word);
  }
  // A struct's `Modify` is declared as `withModify`, and the refusal for the one names the other.
  return (name) =>
    written.has(name) ||
    written.has(name.replace(/^with/, "")) ||
    misspelt.some(
      (word) => methodOfHook(name) === methodOfHook(word) || isAlike(word.toLowerCase(), name.toLowerCase()),
    );
}

/** The hook of an overload has its parameters' types after the method's name, as in `Set_String_Int`. */
export function methodOfHook(name: string): string {
  return /^((get|set|add|remove|op|RPC)_)?[^_]*/.exec(name)![0];
}

/** The names that TypeScript could not find in a type or a module. */
export function unknownNames(diagnostics: readonly ts.Diagnostic[]): string[] {
  const noSuchMember = [2305, 2339, 2551, 2694, 2724];
  return diagnostics
    .filter(({ code }) => noSuchMember.includes(code))
    .map(({ file, start = 0, length = 0 }) => file?.text.slice(start, start + length) ?? "");
}

/** Whether they have nearly the same letters, in any order. */
function isAlike(a: string, b: string): boolean {
  const allowed = 2 + a.length / 4;
  if (Math.abs(a.length - b.length) > allowed) return false;
  const unmatched = [...a].reduce((rest, letter) => rest.replace(letter, ""), b).length;
  return 2 * unmatched + a.length - b.length <= allowed;
}

// How typed names are compared.

/** The form in which names are compared: lower case, with underscores, commas and quotes as single spaces. */
export function fold(name: string): string {
  return wordsOf(name.toLowerCase().replaceAll("_", " ").replaceAll(",", " ").replaceAll('"', " ")).join(" ");
}

/** A name as one word, which is how the picker writes it. */
export function asOneWord(name: string): string {
  return wordsOf(name.replaceAll(",", " ").replaceAll('"', " ")).join("_");
}

/** Chat lines hold tabs and no-break spaces when they are pasted, and wide spaces when an IME is on. */
export function wordsOf(text: string): string[] {
  const spaced: string = text.replaceAll("\t", " ").replaceAll("\u00a0", " ").replaceAll("\u3000", " ");
  return spaced.split(" ").filter((word: string): boolean => word !== "");
}

/** The names of some bosses carry colour tags. */
export function withoutTags(text: string): string {
  const open: number = text.indexOf("<");
  const close: number = text.indexOf(">", open);
  return open < 0 || close < 0 ? text : text.slice(0, open) + withoutTags(text.slice(close + 1));
}

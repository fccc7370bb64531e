// What the picker lists, and how well an entry matches what has been typed.
import type { Species } from "./names";
import { fold } from "./spelling";

export interface Entry {
  readonly name: string;
  /** A creature's kind, or where a player is. */
  readonly note: string;
  readonly foldedName: string;
  /** The folded name, and those of a creature's prefabs. */
  readonly spellings: string[];
  /** Empty for a player. */
  readonly foldedKind: string;
}

/** From the best to the worst. */
export enum Match {
  WholeName = 0,
  StartOfName = 1,
  PartOfName = 2,
  Kind = 3,
  None = 4,
}

/** One entry for each name that players know, in alphabetical order. */
export function creatureEntries(all: readonly Species[]): Entry[] {
  const byName: Map<string, Entry> = new Map<string, Entry>();
  for (const species of all) {
    const entry: Entry = byName.get(fold(species.shownName)) ?? entryFor(species.shownName, species.kind, species.kind);
    entry.spellings.push(fold(species.prefabName));
    byName.set(entry.foldedName, entry);
  }
  return [...byName.values()].sort(alphabetically);
}

export function playerEntries(names: readonly string[], noteOf: (name: string) => string): Entry[] {
  return names.map((name: string): Entry => entryFor(name, noteOf(name), "")).sort(alphabetically);
}

/** `search` is folded. A kind matches only from the start of one of its words. */
export function matchOf(entry: Entry, search: string): Match {
  if (entry.spellings.includes(search)) return Match.WholeName;
  if (entry.foldedName.startsWith(search)) return Match.StartOfName;
  if (entry.spellings.some((spelling: string): boolean => spelling.includes(search))) return Match.PartOfName;
  return ` ${entry.foldedKind}`.includes(` ${search}`) ? Match.Kind : Match.None;
}

function entryFor(name: string, note: string, kind: string): Entry {
  return { name, note, foldedName: fold(name), spellings: [fold(name)], foldedKind: fold(kind) };
}

function alphabetically(a: Entry, b: Entry): number {
  if (a.foldedName === b.foldedName) return 0;
  return a.foldedName < b.foldedName ? -1 : 1;
}

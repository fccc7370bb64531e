// The picker's two lists, its highlight, and what a pick does to the chat line.
import { clamp } from "../../common/geometry";
import { Steer } from "../../common/screen/steering";
import { FOLLOW } from "./chat-line";
import { type Entry, Match, matchOf } from "./picker-entries";
import { asOneWord, fold } from "./spelling";

export const VISIBLE_ROWS: number = 12;

const MAX_WORDS_IN_SEARCH: number = 4;
const BEST_FIRST: readonly Match[] = [Match.WholeName, Match.StartOfName, Match.PartOfName, Match.Kind];

export class Column {
  all: readonly Entry[] = [];
  matches: Entry[] = [];
  row: number = 0;
  firstShown: number = 0;

  narrow(search: string): void {
    this.matches = [];
    for (const match of BEST_FIRST) {
      for (const entry of this.all) {
        if (matchOf(entry, search) === match) this.matches.push(entry);
      }
    }
  }

  bestMatch(search: string): Match {
    const first: Entry | undefined = this.matches[0];
    return first === undefined ? Match.None : matchOf(first, search);
  }

  highlight(row: number): void {
    this.row = clamp(row, 0, Math.max(this.matches.length - 1, 0));
    this.firstShown = clamp(this.firstShown, Math.max(this.row - VISIBLE_ROWS + 1, 0), this.row);
  }
}

export class Picker {
  readonly creatures: Column = new Column();
  readonly players: Column = new Column();
  active: Column = this.creatures;
  line: string = "";
  /** Where the name that is being typed begins. */
  private searchFrom: number = 0;

  type(line: string): void {
    this.line = line;
    this.searchFrom = this.startOfSearch();
    const search: string = this.search();
    for (const column of [this.creatures, this.players]) {
      column.narrow(search);
      column.highlight(0);
    }
    this.active = this.players.bestMatch(search) < this.creatures.bestMatch(search) ? this.players : this.creatures;
  }

  /** Players come and go while it is open, and the highlight stays on its name. */
  listPlayers(entries: readonly Entry[]): void {
    const highlighted: string | undefined = this.players.matches[this.players.row]?.name;
    this.players.all = entries;
    this.players.narrow(this.search());
    this.players.highlight(this.players.matches.findIndex((entry: Entry): boolean => entry.name === highlighted));
    if (this.players.matches.length === 0) this.active = this.creatures;
  }

  /** Returns whether the key was one of the picker's. */
  steer(steer: Steer): boolean {
    if (steer === Steer.Up) this.move(-1);
    else if (steer === Steer.Down) this.move(1);
    else if (steer === Steer.Left) this.cross(this.creatures);
    else if (steer === Steer.Right) this.cross(this.players);
    else if (steer === Steer.PageUp) this.scroll(-VISIBLE_ROWS);
    else if (steer === Steer.PageDown) this.scroll(VISIBLE_ROWS);
    else return false;
    return true;
  }

  /** Stops at either end. */
  scroll(rows: number): void {
    this.active.highlight(this.active.row + rows);
  }

  cross(to: Column): void {
    if (to.matches.length > 0) this.active = to;
  }

  /** The line with the highlighted name in place of what was being typed. */
  completed(): string {
    const entry: Entry | undefined = this.active.matches[this.active.row];
    if (entry === undefined) return this.line;
    return `${this.line.slice(0, this.searchFrom).trimEnd()} ${asOneWord(entry.name)}`;
  }

  /** Wraps round at either end. */
  private move(rows: number): void {
    const count: number = this.active.matches.length;
    if (count > 0) this.active.highlight((this.active.row + rows + count) % count);
  }

  private search(): string {
    return fold(this.line.slice(this.searchFrom));
  }

  /** The last word, with those before it for as long as together they begin a name, as `greydwarf sh` does. */
  private startOfSearch(): number {
    let start: number = Math.max(this.line.lastIndexOf(" ") + 1, FOLLOW.length);
    if (start >= this.line.length) return this.line.length;
    let earlier: number = start;
    for (let words: number = 1; words < MAX_WORDS_IN_SEARCH && earlier > FOLLOW.length + 1; words++) {
      earlier = this.line.slice(0, earlier - 1).lastIndexOf(" ") + 1;
      if (this.beginsName(fold(this.line.slice(earlier)))) start = earlier;
    }
    return start;
  }

  private beginsName(search: string): boolean {
    return [...this.creatures.all, ...this.players.all].some(
      (entry: Entry): boolean => matchOf(entry, search) <= Match.StartOfName,
    );
  }
}

// Guesses what a misspelt name was meant to be.
import { fold } from "./spelling";

/** From this length on, a name may have two slips. A shorter one may have one. */
const LONG_NAME: number = 6;
const SHORTEST_BEGINNING: number = 3;

/** The name with the fewest slips, or failing that one which begins as typed. */
export function likelyMeant(typed: string, names: readonly string[]): string | undefined {
  const wanted: string = fold(typed);
  let mostSlips: number = wanted.length < LONG_NAME ? 1 : 2;
  let meant: string | undefined;
  for (const name of names) {
    const folded: string = fold(name);
    if (Math.abs(folded.length - wanted.length) > mostSlips) continue;
    const slips: number = slipsBetween(wanted, folded);
    if (slips > mostSlips) continue;
    mostSlips = slips - 1;
    meant = name;
  }
  if (meant !== undefined || wanted.length < SHORTEST_BEGINNING) return meant;
  return names.find((name: string): boolean => fold(name).startsWith(wanted));
}

/**
 * Letters added, dropped, changed, or swapped with a neighbour: the optimal string alignment distance.
 * Each cell of the table holds it for the first `row` letters of `a` and the first `column` of `b`.
 */
function slipsBetween(a: string, b: string): number {
  let twoAbove: number[] = [];
  let above: number[] = [];
  for (let column: number = 0; column <= b.length; column++) above.push(column);
  for (let row: number = 1; row <= a.length; row++) {
    const cells: number[] = [row];
    for (let column: number = 1; column <= b.length; column++) {
      const added: number = cells[column - 1]! + 1;
      const dropped: number = above[column]! + 1;
      const changed: number = above[column - 1]! + (a.charAt(row - 1) === b.charAt(column - 1) ? 0 : 1);
      const swapped: number = endInSwap(a, row, b, column) ? twoAbove[column - 2]! + 1 : Infinity;
      cells.push(Math.min(added, dropped, changed, swapped));
    }
    twoAbove = above;
    above = cells;
  }
  return above[b.length]!;
}

/** Whether the beginnings of these lengths end in the same two letters, in opposite orders. */
function endInSwap(a: string, aLength: number, b: string, bLength: number): boolean {
  if (aLength < 2 || bLength < 2) return false;
  return a.charAt(aLength - 1) === b.charAt(bLength - 2) && a.charAt(aLength - 2) === b.charAt(bLength - 1);
}

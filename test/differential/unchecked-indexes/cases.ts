import { check, opaque, printThrown } from "../check";

// This folder's tsconfig.json switches noUncheckedIndexedAccess off.

const numbers = [4, 0];
const points = [{ x: 1 }];
const table: Record<string, number> = { a: 1 };
const beyond = numbers[9];

function last<T>(items: T[]) {
  return items[items.length - 1];
}
function orNothing(at: number): number | undefined {
  return numbers[at];
}

check("items that are there need no !", () => {
  const grid = [
    [1, 2],
    [3, 4],
  ];
  grid[0][1] += grid[1][0] * numbers[0];
  [numbers[0], numbers[1]] = [numbers[1], numbers[0]];
  numbers.reverse();
  table.a++;
  console.log(grid, points[0].x + table.a, "abc"[1].toUpperCase(), new Uint8Array([7])[0] + 1);
});
check("tests see a missing item", () => {
  console.log(
    numbers[2] === undefined,
    numbers[-1] == null,
    !numbers[2],
    numbers[2] ? 1 : 0,
    typeof numbers[2],
    !points[1],
    table.b !== undefined,
  );
});
check("??, || and ?. see a missing item", () => {
  table.c = (table.c || 0) + 1;
  table.d ??= 5;
  console.log(
    numbers[2] ?? 7,
    numbers[1] ?? 7,
    numbers[2] || 8,
    points[1]?.x,
    points[1]?.x ?? 9,
    points[1] && points[1].x,
    table.c,
    table.d,
    "a"[3] ?? "none",
  );
});
check("printing sees a missing item", () => {
  console.log(
    numbers[2],
    `${numbers[2]}`,
    `${"a"[2]}`,
    String(table.z),
    "n" + numbers[2],
    opaque(true) ? numbers[2] : 1,
  );
});
check("a variable keeps a missing item", () => {
  const first = numbers[5];
  let second = numbers[0];
  second = numbers[5];
  const copy = second;
  const [, , third, fourth = 4] = numbers;
  const point = points[3];
  console.log(first, copy ?? "none", third === undefined, fourth, point?.x, beyond);
});
check("a result keeps a missing item, unless it is declared not to", () => {
  const none = last<number>([]);
  console.log(none, last([1]) + 1, orNothing(7));
});
check("a member of a missing item throws", () => printThrown(() => points[1].x));

class Stack<T> {
  readonly items: T[] = [];

  peek(): T {
    return this.items[this.items.length - 1];
  }
}

check("a missing item on either side of a logical operator, in a comparison, and as a declared result", () => {
  const [sizes, flags] = [[1], [true]];
  console.log(sizes[5] ?? sizes[6] ?? 0, sizes[5] || sizes[6], sizes[5] && 1, flags[3] && true, flags[3] || flags[4]);
  console.log(sizes[3] > 0, sizes[3] <= 0, new Stack<number>().peek(), JSON.stringify({ size: sizes[5] }));
});

class Grid {
  readonly cells = [[1]];

  get spare(): number {
    return this.cells[0][3];
  }

  at(x: number, y: number): number {
    return this.cells[y]?.[x];
  }
}

class Row extends Grid {
  override at(x: number): number {
    return this.cells[0][x];
  }
}

check("a missing item comes through a getter, an optional chain and an override", () => {
  const grid = new Grid();
  const cell = grid.cells[4]?.[0];
  console.log(grid.spare, grid.at(0, 3), grid.at(0, 0) + 1, new Row().at(4), cell);
});
check("a missing flag stays undefined through && and ||", () => {
  const flags: Record<string, boolean> = { off: false, on: true };
  const flagOf = (name: string) => flags[name];
  const copy = flags.other;
  let held = flags.on;
  held &&= flags.other;
  console.log(flags.off || flags.other, flags.other && true, flagOf("on") && flagOf("other"), flags.off || copy, held);
});
check("a missing character is neither less nor greater", () => {
  const text = "12";
  const isLow = (character: string) => character <= "9";
  console.log(text[2] < "a", text[2] >= "", isLow(text[2]), isLow(text[1]));
});
check("a missing object or string can be passed on and stored", () => {
  const xOf = (point: { x: number }) => (point ? point.x : -1);
  const cursor: { word: string } = { word: "" };
  cursor.word = ["a"][2];
  console.log(
    xOf(points[5]),
    cursor.word,
    ["a", "b"].map((_, at) => ["x"][at]),
  );
});
check("missing items can be filtered out of a map", () => {
  const sizes: Record<string, number> = { a: 1, c: 0 };
  const keys = ["a", "b", "c"];
  const known = keys.map((key) => sizes[key]).filter((size) => size !== undefined);
  console.log(known, known[0] + 1, keys.map((key) => sizes[key]).join());
});

import { check, opaque } from "../check";

function omit<T extends object, K extends keyof T>(record: T, key: K): Omit<T, K> {
  const { [key]: _, ...rest } = record;
  return rest;
}

function made<T>(count: number, make: (at: number) => T): T[] {
  const items = new Array<T>(count);
  for (let at = 0; at < count; at++) items[at] = make(at);
  return items;
}

class Options {
  size = 1;
  names: string[] = [];
  label?: string;
  private doubled = 0;

  constructor(given?: Partial<Options>) {
    Object.assign(this, given);
  }

  set half(value: number) {
    this.doubled = value * 2;
  }

  describe(): string {
    return `${this.size} ${this.names} ${this.label} ${this.doubled}`;
  }
}

class Table {
  readonly cells: number[][];

  constructor(rows: number, columns: number) {
    this.cells = new Array(rows);
    for (let row = 0; row < rows; row++) {
      this.cells[row] = new Array(columns);
      for (let column = 0; column < columns; column++) this.cells[row]![column] = row * 10 + column;
    }
  }
}

check("a failed match falls back on an empty array", () => {
  const [, size, unit = "none"] = "12".match(/(\d+)(px)?/) ?? [];
  const [, missing] = /(x)/.exec("y") || [];
  console.log(size, unit, missing, ("aXbX".match(/x/gi) || []).length, ("".match(/\d/g) ?? []).map(Number));
});
check("a pattern takes a computed key", () => {
  const counts: Record<string, number> = { a: 1, b: 2 };
  const { [opaque<string>("a")]: taken, [opaque<string>("z")]: other = 7, ...rest } = counts;
  console.log(taken, other, JSON.stringify([rest, counts, omit({ id: 1, name: "x" }, "id")]));
});
check("Object.assign sets the fields of an instance", () => {
  const options = new Options({ names: ["a"], half: 2, label: "x" });
  const copy = Object.assign(new Options(), options);
  console.log(new Options().describe(), options.describe(), copy.describe(), copy.names === options.names);
});
check("a loop fills a new array", () => {
  const last = opaque<number>(5);
  const steps: number[] = Array(last + 1);
  steps[0] = 0;
  steps[1] = 1;
  for (let at = 2; at <= last; at++) steps[at] = steps[at - 1]! + steps[at - 2]!;
  const flags = new Array<boolean>(2);
  for (let at = 0; at < flags.length; at++) flags[at] = at > 0;
  console.log(steps, flags, made(2, String), new Table(2, 2).cells);
});
check("Array.from takes a length alone", () => console.log(Array.from({ length: 2 }).map((_, at) => at)));
check("an error is made without new", () => {
  const error = RangeError("far");
  console.info(`${Error("near")}`, error instanceof RangeError);
  console.debug(error.message as Lowercase<string>);
});

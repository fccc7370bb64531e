import { check, opaque, traced } from "../check";

interface Point {
  x: number;
  y: number;
}
interface Marker extends Point {
  label: string;
}
interface Options {
  radius: number;
  name: string;
  loud?: boolean;
  limit?: number;
}
interface Tree {
  readonly value: number;
  readonly children: readonly Tree[];
}
type Mood = "calm" | "angry";

const DEFAULTS: Readonly<Options> = { radius: 10, name: "camp", limit: 3 };
const LIMITS = { near: 2, far: { walk: 10, run: 30 } } as const;

function length(point: Point): number {
  return Math.hypot(point.x, point.y);
}
function total(tree: Tree): number {
  return tree.children.reduce((sum, child) => sum + total(child), tree.value);
}
function print(options: Options): void {
  console.log(options.radius, options.name, options.loud, options.limit);
}
function bounds(values: number[]) {
  return { low: Math.min(...values), high: Math.max(...values) };
}

check("records are shared by reference", () => {
  const a: Point = { x: 1, y: 2 };
  const b = a;
  b.x += 2;
  b.y *= 2;
  console.log(length(a), a === b, a === opaque<Point>({ x: 3, y: 4 }));
});
check("shorthand and quoted names", () => {
  const x = 1;
  const record = { x, "two words": 2, "a-b": 3 };
  console.log(record.x, record["two words"], record["a-b"], record["x"]);
});
check("optional fields", () => {
  const options: Options = { radius: 0, name: "" };
  print(options);
  options.loud = false;
  options.limit ??= 0;
  print(options);
});
check("an unannotated literal fits an interface", () => {
  const corner = { y: 4, x: 3 };
  const point: Point = corner;
  corner.x = 0;
  console.log(length(corner), point.x);
});
check("an extended interface passes as its base", () => {
  const marker: Marker = { x: 3, y: 4, label: "camp" };
  const points: Point[] = [marker];
  points[0]!.x = 0;
  console.log(length(marker), points[0] === marker);
});
check("spread copies, and later fields win", () => {
  const copy = { ...DEFAULTS, radius: 20 };
  print(copy);
  print({ loud: true, ...DEFAULTS });
  console.log(DEFAULTS.radius, copy === DEFAULTS);
});
check("spread of a partial keeps what it leaves out", () => {
  const merge = (changes: Partial<Options>): Options => ({ ...DEFAULTS, ...changes });
  print(merge({}));
  print(merge({ radius: 0, loud: false }));
});
check("spread of an optional record", () => {
  print({ ...DEFAULTS, ...opaque<Partial<Options> | undefined>(undefined) });
  print({ ...DEFAULTS, ...(opaque(true) ? { limit: 9 } : {}) });
});
check("spread is shallow", () => {
  const original = { at: { x: 1, y: 1 }, tags: ["a"] };
  const copy = { ...original };
  copy.at.x = 5;
  copy.tags = [];
  console.log(original.at.x, original.tags);
});
check("spread adds fields", () => {
  const point: Point = { x: 1, y: 2 };
  const marker: Marker = { ...point, label: "new" };
  console.log(marker.x, marker.label);
});
check("fields are evaluated as written", () => {
  const point: Point = { y: traced("y", 1), x: traced("x", 2) };
  console.log({ ...traced("spread", point), x: traced("late", point.y++) }.y);
});
check("a recursive record", () =>
  console.log(
    total({
      value: 1,
      children: [
        { value: 2, children: [] },
        { value: 3, children: [{ value: 4, children: [] }] },
      ],
    }),
  ),
);
check("nested constants", () => console.log(LIMITS.near / LIMITS.far.walk, LIMITS.far.run));
check("an inferred result", () => {
  const range: ReturnType<typeof bounds> = bounds([3, 9]);
  console.log(range.high - range.low);
});
check("a record with fixed keys", () => {
  const speeds: Record<Mood, number> = { calm: 1, angry: 3 };
  for (const mood of ["calm", "angry"] as Mood[]) {
    speeds[mood] += 1;
    console.log(speeds[mood]);
  }
  console.log(speeds.calm);
});
check("a field chosen by keyof", () => {
  const read = (point: Point, axis: keyof Point): number => point[axis];
  console.log(read({ x: 1, y: 2 }, "y"));
});
check("Pick and Omit", () => {
  const size: Pick<Options, "radius"> = { radius: 2 };
  const rest: Omit<Options, "radius"> = { name: "n" };
  print({ ...size, ...rest });
});
check("an intersection", () => {
  const timed: Point & { time: number } = { x: 3, y: 4, time: 2 };
  console.log(length(timed) / timed.time);
});
check("satisfies changes nothing", () => console.log(({ x: 6, y: 8 } satisfies Point).x));
check("functions in a record", () => {
  const handlers = {
    start: (n: number) => n + 1,
    stop(n: number): string {
      return `stop ${n}`;
    },
  };
  handlers.start = (n) => n - 1;
  console.log(handlers.start(1), handlers.stop(2));
});
check("literals with different optional fields in one array", () => {
  const rows = [{ id: 1 }, { id: 2, note: "n" }];
  console.log(rows.map((row) => `${row.id}${row.note ?? ""}`));
});

interface Counter {
  count: number;
  bump(): number;
}

check("a copied literal's method uses the copy", () => {
  const make = (count: number): Counter => ({
    count,
    bump() {
      return ++this.count;
    },
  });
  const [a, b] = [make(0), make(10)];
  console.log(a.bump(), b.bump(), a.bump());
});

import { check, opaque } from "../check";

type Direction = "north" | "south" | "east";
interface Circle {
  readonly kind: "circle";
  readonly radius: number;
}
interface Box {
  readonly kind: "box";
  readonly width: number;
  readonly height: number;
}
type Shape = Circle | Box;
type State = { tag: "idle" } | { tag: "walking"; to: number; time: number } | { tag: "waiting"; time: number };
type Reading = { type: "count"; value: number } | { type: "label"; value: string };
type Parsed = { ok: true; value: number } | { ok: false; error: string };
type Expression = { op: "number"; value: number } | { op: "add" | "times"; left: Expression; right: Expression };

class Cat {
  readonly lives = 9;
  speak(): string {
    return "meow";
  }
}
class Dog {
  readonly tricks = 2;
  speak(): string {
    return "woof";
  }
}

function unreachable(value: never): never {
  throw new Error(`unexpected ${value}`);
}

function area(shape: Shape): number {
  switch (shape.kind) {
    case "circle":
      return 3 * shape.radius ** 2;
    case "box":
      return shape.width * shape.height;
    default:
      return unreachable(shape);
  }
}

function step(state: State): State {
  switch (state.tag) {
    case "idle":
      return { tag: "walking", to: 2, time: 0 };
    case "walking":
      return state.time < state.to ? { ...state, time: state.time + 1 } : { tag: "waiting", time: 9 };
    case "waiting":
      return { tag: "idle" };
  }
}

function parse(text: string): Parsed {
  const value = Number(text);
  return Number.isNaN(value) ? { ok: false, error: `bad ${text}` } : { ok: true, value };
}

function evaluate(node: Expression): number {
  if (node.op === "number") return node.value;
  const { left, right } = node;
  return node.op === "add" ? evaluate(left) + evaluate(right) : evaluate(left) * evaluate(right);
}

function isCircle(shape: Shape): shape is Circle {
  return shape.kind === "circle";
}

function kindOf(value: unknown): string {
  if (typeof value === "number") return `number ${value + 1}`;
  if (typeof value === "string") return `text ${value.length}`;
  if (typeof value === "boolean") return `flag ${!value}`;
  return value === null ? "null" : typeof value;
}

const SHAPES: Shape[] = [
  { kind: "circle", radius: 2 },
  { kind: "box", width: 2, height: 3 },
];

check("literal unions are text", () => {
  const direction = opaque<Direction>("south");
  console.log(direction === "south", direction.toUpperCase(), `${direction}ward`);
});
check("unions of number literals are numbers", () => {
  const sign = opaque<1 | -1>(-1);
  console.log(sign / 2, sign === 1);
});
check("an exhaustive switch", () => console.log(SHAPES.map(area)));
check("a state machine", () => {
  let state: State = { tag: "idle" };
  for (let i = 0; i < 5; i++) {
    state = step(state);
    console.log(state.tag, state.tag === "idle" ? "-" : state.time);
  }
});
check("changing a narrowed member", () => {
  const state = opaque<State>({ tag: "waiting", time: 1 });
  if (state.tag !== "idle") console.log(++state.time, state.time);
});
check("one field with a type for each member", () => {
  const readings: Reading[] = [
    { type: "count", value: 2 },
    { type: "label", value: "ab" },
  ];
  for (const reading of readings)
    console.log(reading.value, reading.type === "count" ? reading.value / 4 : reading.value.length);
});
check("a boolean tag", () => {
  for (const result of ["4", "x"].map(parse)) console.log(result.ok ? result.value : result.error);
});
check("a recursive union", () =>
  console.log(
    evaluate({
      op: "times",
      left: { op: "number", value: 3 },
      right: { op: "add", left: { op: "number", value: 1 }, right: { op: "number", value: 4 } },
    }),
  ),
);
check("a member keeps its identity in the union", () => {
  const circle: Circle = { kind: "circle", radius: 1 };
  const shape = opaque<Shape>(circle);
  console.log(shape === circle, area(circle), isCircle(shape) && shape.radius);
});
check("filtering by a type guard", () =>
  console.log(
    SHAPES.filter(isCircle).map((circle) => circle.radius),
    SHAPES.find((shape) => shape.kind === "box")?.width,
  ),
);
check("Extract picks a member", () => {
  const walking: Extract<State, { tag: "walking" }> = { tag: "walking", to: 0, time: 0 };
  console.log(step(walking).tag);
});
check("text or number", () => {
  for (const value of [3, "abc"])
    console.log(typeof value === "string" ? value.toUpperCase() : value.toFixed(1), value === 3, `${value}`);
});
check("a variable changes its member", () => {
  let value: string | number = 1;
  value += 1;
  console.log(value / 4);
  value = "two";
  value += 1;
  console.log(value.length);
});
check("number or false", () => {
  const find = (n: number): number | false => n > 0 && n;
  console.log(find(2), find(0), find(0) === false, find(3) || "none");
});
check("a union of classes", () => {
  for (const pet of [new Cat(), new Dog()]) console.log(pet.speak(), pet instanceof Cat ? pet.lives : pet.tricks);
});
check("typeof on unknown", () => {
  for (const value of [1, "ab", true, null, undefined, 2n, [1], () => 1, new Cat()]) console.log(kindOf(value));
});
check("a value or a function that makes it", () => {
  const resolve = (source: number | (() => number)): number => (typeof source === "function" ? source() : source);
  console.log(
    resolve(1),
    resolve(() => 2),
  );
});
check("unknown values compare strictly", () => {
  const values: unknown[] = [0, -0, "0", false, null, undefined, NaN, 0n];
  for (const a of values) console.log(values.map((b) => (a === b ? 1 : 0)).join(""));
});
check("a mixed union in arithmetic after a cast", () => {
  const value = opaque<string | number>(3);
  console.log((value as number) / 2, opaque<number | undefined>(4)! / 8, (opaque<unknown>("ab") as string).length);
});
check("comparing text with numbers in a mixed list", () =>
  console.log(
    [1, "1", 2].filter((value) => value === 1).length,
    [1, "1"].map((value) => value + "!"),
  ),
);

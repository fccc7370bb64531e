import { check } from "../check";

interface Stop {
  x: number;
  tags: string[];
  next: Stop[];
  view?: { far: boolean };
  rank: number | null;
}

function parsed(text: string): unknown {
  return JSON.parse(text);
}

function isStop(value: unknown): value is Stop {
  const stop = value as Stop;
  return (
    typeof stop === "object" &&
    stop !== null &&
    typeof stop.x === "number" &&
    Array.isArray(stop.tags) &&
    stop.tags.every((tag) => typeof tag === "string")
  );
}

check("JSON that passes a type guard is used and changed as its type", () => {
  const value = parsed('{"x":1,"tags":["a"],"next":[{"x":2,"tags":[],"next":[],"rank":3}],"rank":null}');
  if (!isStop(value)) return;
  value.tags.push("b");
  value.next[0]!.x += 1;
  console.log(value.rank, value.view?.far, value.next[0]!.x, JSON.stringify(value));
});
check("a type guard turns other JSON away", () => {
  const texts = ['{"x":"1"}', '{"x":1,"tags":3}', '{"x":1,"tags":[1]}', "null", "[1]", "3"];
  console.log(texts.map((text) => isStop(parsed(text))));
});
check("literals of a type that JSON is cast to work as before", () => {
  const stop: Stop = { x: 1, tags: ["q"], next: [], rank: null };
  stop.x *= 3;
  stop.tags = [];
  stop.tags.push("r");
  stop.next.push({ ...stop, next: [] });
  console.log(JSON.stringify(stop), stop.rank === null, stop.view === undefined);
});
check("parsed JSON is cast to a table and to tuples", () => {
  const counts = parsed('{"a":1,"b":2}') as Record<string, number>;
  counts.c = counts.a! + 4;
  const pairs = parsed('[["a",1],["b",null]]') as [string, number | null][];
  console.log(JSON.stringify(counts), pairs, new Map(pairs).get("a"));
});
check("JSON that is spread over defaults may leave fields out", () => {
  const defaults = { size: 1, name: "x" };
  const settings: typeof defaults = { ...defaults, ...JSON.parse('{"size":5}') };
  console.log(settings.size, settings.name);
});

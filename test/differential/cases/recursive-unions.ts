import { check } from "../check";

type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
type Nested<T> = T | Nested<T>[];
type Sum = number | ["+" | "*", Sum, Sum];
type Outline = string | Outline[];
type Notes = string | Notes[];

function copied(json: Json): Json {
  if (Array.isArray(json)) return json.map(copied);
  if (json === null || typeof json !== "object") return json;
  const copy: { [key: string]: Json } = {};
  for (const [key, value] of Object.entries(json)) copy[key] = copied(value);
  return copy;
}

function flattened<T>(items: Nested<T>[]): T[] {
  const flat: T[] = [];
  for (const item of items) {
    if (Array.isArray(item)) flat.push(...flattened(item));
    else flat.push(item);
  }
  return flat;
}

function evaluate(sum: Sum): number {
  if (typeof sum === "number") return sum;
  const [operator, left, right] = sum;
  return operator === "+" ? evaluate(left) + evaluate(right) : evaluate(left) * evaluate(right);
}

check("a Json type holds literals and parsed text", () => {
  const written: Json = { a: [1, "x", null, [{ b: true }]] };
  const read: Json = JSON.parse('{"a":[1,{"b":null}],"c":"x"}');
  console.log(JSON.stringify(copied(written)), JSON.stringify(copied(read)));
});
check("a union is text once its objects are ruled out, and a record passes as Json", () => {
  const shown = (json: Json): string =>
    typeof json !== "object" || json === null ? `${json}${String(json)}` : Object.values(json).map(shown).join();
  const stop = { x: 1, view: { far: null }, next: [{ x: 2 }] };
  console.log(shown(stop), shown([stop.view, true]), [1, "a"].map(String));
});
check("generic nested arrays and recursive tuples", () => {
  console.log(flattened<number>([1, [2, [3]], 4]), evaluate(["+", 1, ["*", 2, 3]]));
});
check("a recursive union passes as its twin, and prints", () => {
  const outline: Outline = ["a", ["b", []]];
  const notes: Notes = outline;
  console.log(notes, `${outline}`);
});

import { check } from "../check";

function letters(): Map<string, number> {
  return new Map([
    ["a", 1],
    ["b", 2],
    ["c", 3],
  ]);
}

check("get, has, set and delete", () => {
  const map = letters();
  console.log(
    map.get("a"),
    map.get("z"),
    map.has("b"),
    map.delete("b"),
    map.delete("b"),
    map.set("d", 0).size,
    map.get("d"),
  );
});
check("a new key goes last, even after a deletion", () => {
  const map = letters();
  map.delete("a");
  console.log([...map.set("d", 4).set("a", 5).keys()]);
});
check("overwriting keeps the place", () => console.log([...letters().set("a", 9)]));
check("number keys", () => {
  const map = new Map<number, string>()
    .set(NaN, "nan")
    .set(-0, "zero")
    .set(0.5, "half")
    .set(2 ** 40, "big");
  console.log(map.get(0 / 0), map.get(0), map.get(1 / 2), map.get(2 ** 40), map.get(1), [...map.keys()]);
});
check("text keys are exact", () => console.log(new Set(["i", "I", "ı", "é", "e\u0301", "", "i"]).size));
check("object keys go by identity", () => {
  const home = { x: 1 };
  const names = new Map([[home, "home"]]);
  home.x = 2;
  console.log(names.get(home), names.get({ x: 2 }));
});
check("tuple keys go by identity", () => {
  const cell: [number, number] = [1, 2];
  const seen = new Set([cell]);
  console.log(seen.has(cell), seen.has([1, 2]));
});
check("keys of mixed types", () =>
  console.log([...new Set<string | number | boolean>([1, "1", true, 1, "1", NaN, NaN])]),
);
check("undefined as a key and a value", () => {
  const map = new Map<string | undefined, number | undefined>([
    [undefined, 1],
    ["none", undefined],
  ]);
  console.log(map.get(undefined), map.get("none"), map.has("none"), map.has("other"));
});
check("boolean keys and values", () => {
  const map = new Map([[true, false]]);
  console.log(map.get(true), map.get(false), map.get(true) ?? "none", map.get(false) === false, !map.get(false));
});
check("counting", () => {
  const counts = new Map<string, number>();
  for (const word of "a b a c a".split(" ")) counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const [word, count] of counts) console.log(word, count);
});
check("grouping", () => {
  const groups: Map<number, string[]> = new Map();
  for (const word of ["ox", "elk", "ax"]) {
    let group = groups.get(word.length);
    if (!group) groups.set(word.length, (group = []));
    group.push(word);
  }
  console.log([...groups.values()]);
});
check("every way to loop over a map", () => {
  const map = letters();
  for (const key of map.keys()) console.log(key);
  for (const value of map.values()) console.log(value);
  for (const entry of map.entries()) console.log(entry[0], entry[1]);
  map.forEach((value, key, same) => console.log(key, value, same === map));
});
check("every way to loop over a set", () => {
  const set = new Set([2, 1]);
  for (const value of set) console.log(value);
  set.forEach((value, again) => console.log(value, again));
  console.log([...set.keys()], [...set.values()], [...set.entries()]);
});
check("deleting while looping", () => {
  const map = letters();
  for (const [key] of map) console.log(key, map.delete(key), map.delete("b"));
  console.log(map.size);
});
check("adding while looping", () => {
  const set = new Set([1]);
  for (const n of set) if (n < 40) set.add(n + 1);
  console.log([...set].join());
});
check("a loop keeps its place through heavy churn", () => {
  const set = new Set([0, 1, 2]);
  const visited: number[] = [];
  for (const n of set) {
    visited.push(n);
    if (n % 7 !== 0) set.delete(n);
    if (n < 200) set.add(n + 3);
  }
  console.log(visited.join(), [...set].join());
});
check("clearing while looping", () => {
  const map = letters();
  for (const [key, value] of map) {
    console.log(key, value);
    if (key !== "b") continue;
    map.clear();
    map.set("z", 26);
  }
});
check("a loop sees values changed ahead of it", () => {
  const map = letters();
  for (const value of map.values()) console.log(value, map.set("c", value * 10).size);
});
check("copies are independent", () => {
  const map = letters();
  const copy = new Map(map);
  copy.delete("a");
  console.log(map.size, copy.size, new Set(map.keys()).size, new Map([...map].map(([k, v]) => [v, k])).get(2));
});
check("set algebra", () => {
  const a = new Set([1, 2, 3]);
  const b: ReadonlySet<number> = new Set([3, 4]);
  console.log(
    [...new Set([...a, ...b])],
    [...a].filter((n) => b.has(n)),
    a.size / b.size,
    new Set("hello").size,
  );
});
check("evicting the oldest entry", () => {
  const cache = new Map<number, number>();
  for (let n = 0; n < 100; n++) {
    cache.delete((n * n) % 11);
    cache.set((n * n) % 11, n);
    const [oldest] = cache.keys();
    if (cache.size > 4 && oldest !== undefined) cache.delete(oldest);
  }
  console.log([...cache].join(" "));
});
check("maps of maps", () => {
  const zones = new Map<number, Map<number, string>>([[1, new Map([[2, "camp"]])]]);
  console.log(zones.get(1)?.get(2), zones.get(1)?.get(3), zones.get(9)?.get(2), zones.get(9)?.size ?? 0);
});
check("a lookup that is stored and tested later", () => {
  const stock = new Map([["wood", 0]]);
  const before = stock.get("wood");
  const missing = stock.get("iron");
  stock.set("wood", 5).set("iron", 1);
  console.log(before, missing, before === undefined, stock.get("wood") === stock.get("iron"));
});
check("a lookup in a loop's condition and step", () => {
  const parents = new Map([
    ["c", "b"],
    ["b", "a"],
  ]);
  for (let at: string | undefined = "c"; at !== undefined; at = parents.get(at)) console.log(at);
  let root = "c";
  while (parents.get(root) ?? false) root = parents.get(root)!;
  console.log(root);
});
check("null as a key, beside a missing key", () => {
  const names = new Map<string | null, number>([[null, 1]]);
  console.log(names.get(null), names.get("null"), [...names.keys()].map(String));
});

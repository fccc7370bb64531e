import { check, printThrown } from "../check";

interface Stack {
  readonly item: string;
  readonly amount: number;
}

const STACKS: readonly Stack[] = [
  { item: "wood", amount: 30 },
  { item: "stone", amount: 0 },
  { item: "wood", amount: 5 },
];

function isEven(n: number): boolean {
  return n % 2 === 0;
}

function isText(value: string | number): value is string {
  return typeof value === "string";
}

check("map passes the index and the array", () =>
  console.log(
    [5, 6].map((x, i, all) => x + i / all.length),
    [5, 6].map(() => "x"),
  ),
);
check("map to records and back", () => console.log([1, 2].map((id) => ({ id, half: id / 2 })).map(({ half }) => half)));
check("forEach with an early return", () => {
  ["a", "b", "c"].forEach((letter, i) => {
    if (i === 1) return;
    console.log(letter, i);
  });
});
check("forEach drops the callback's result", () => {
  const seen: number[] = [];
  [1, 2].forEach((x) => seen.push(x));
  console.log(seen);
});
check("filter by a named function", () =>
  console.log([1, 2, 3, 4].filter(isEven), [1, 3].some(isEven), [2].every(isEven)),
);
check("filter by truthiness", () =>
  console.log(
    STACKS.filter((s) => s.amount).length,
    ["", "a"].filter((s) => s),
    [NaN, 0, 2].findIndex((n) => n),
  ),
);
check("filter narrows away undefined", () => {
  const known = [1, undefined, 3].filter((x) => x !== undefined);
  console.log(
    known.map((x) => x * 2),
    ["a", null].filter((x): x is string => x !== null).map((x) => x.length),
  );
});
check("filter narrows a union", () =>
  console.log(
    [1, "a", 2, "b"].filter(isText).map((s) => s.toUpperCase()),
    [1, "a"].find(isText)?.length,
  ),
);
check("find tells zero from nothing", () =>
  console.log(
    [0, 1].find((x) => x < 1),
    [0, 1].find((x) => x > 1),
    [false].find((x) => !x),
    STACKS.find((s) => s.amount > 99)?.item,
  ),
);
check("finding from the end", () =>
  console.log(
    STACKS.findLast((s) => s.item === "wood")?.amount,
    [1, 2, 3].findLastIndex(isEven),
    [1].findLastIndex(isEven),
  ),
);
check("some and every stop early", () => {
  let calls = 0;
  console.log(
    [1, 2, 3].some((x) => ++calls && x === 2),
    calls,
    [1, 2, 3].every((x) => ++calls < x),
    calls,
  );
});
check("some and every of nothing", () => {
  const none: number[] = [];
  console.log(none.some(isEven), none.every(isEven));
});
check("reduce to a sum", () =>
  console.log(
    STACKS.reduce((sum, s) => sum + s.amount, 0),
    [1, 2, 3].reduce((a, b, i) => a * b + i),
    [1, 2].reduce((a, b) => a + b, 10),
  ),
);
check("reduce to another type", () => {
  const totals = STACKS.reduce(
    (map, s) => map.set(s.item, (map.get(s.item) ?? 0) + s.amount),
    new Map<string, number>(),
  );
  console.log(
    [...totals],
    [1, 2].reduce<string[]>((all, n) => [...all, `#${n}`], []),
  );
});
check("reduce to the best or nothing", () =>
  console.log(
    STACKS.reduce<Stack | undefined>((best, s) => (!best || s.amount < best.amount ? s : best), undefined)?.item,
  ),
);
check("reduce of nothing throws", () => printThrown(() => [1].slice(1).reduce((a, b) => a + b)));
check("reduceRight", () =>
  console.log(
    ["a", "b", "c"].reduceRight((all, s, i) => all + s + i),
    [1, 2].reduceRight((all, n) => `${all}${n}`, ">"),
  ),
);
check("flatMap", () =>
  console.log(
    [1, 2, 3].flatMap((n, i) => (isEven(n) ? [] : [n, i])),
    ["a b", "c"].flatMap((s) => s.split(" ")),
  ),
);
check("callbacks do not visit added items", () => {
  const xs = [1, 2];
  console.log(
    xs.map((x) => xs.push(x)),
    xs.filter((x) => xs.push(x) > 6),
    xs.length,
  );
});
check("callbacks do not visit removed items", () => {
  const xs = [1, 2, 3, 4];
  xs.forEach((x) => console.log(x, xs.pop()));
});
check("a chain runs stage by stage", () => {
  const steps: string[] = [];
  [1, 2].filter((x) => steps.push(`f${x}`)).map((x) => steps.push(`m${x}`));
  console.log(steps);
});
check("nested callbacks shadow their parameters", () =>
  console.log([[1, 2], [3]].map((x, i) => x.map((x, j) => x * 100 + i * 10 + j))),
);
check("a callback may change its parameters", () =>
  console.log(
    [1, 2].map((x, i) => {
      x *= 2;
      i += 0.5;
      return x + i;
    }),
  ),
);
check("a callback with a default gets the index", () => {
  const scale = (x: number, factor = 10): number => x * factor;
  console.log([1, 2, 3].map(scale), scale(1));
});
check("Array.from calls its mapper while it reads", () => {
  const queue = [1];
  console.log(
    Array.from(queue, (n) => (n < 3 ? queue.push(n + 1) : 0)),
    Array.from({ length: 2.5 }, (_, i) => i),
    Array.from({ length: -1 }, () => 0),
  );
});

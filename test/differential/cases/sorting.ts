import { check, printThrown } from "../check";

interface Ranked {
  readonly rank: number;
  readonly id: number;
}

function shuffled(length: number): Ranked[] {
  return Array.from({ length }, (_, id) => ({ rank: (id * 7919) % 5, id }));
}

function ids(rows: readonly Ranked[]): string {
  return rows.map((row) => row.id).join();
}

check("the default order is by text", () =>
  console.log([10, 9, 1, -2].sort(), ["b", "a", "B", "é", "Z"].sort(), [true, false].sort()),
);
check("sort is stable at every size", () => {
  for (const length of [0, 1, 2, 16, 17, 63, 64, 300])
    console.log(ids(shuffled(length).sort((a, b) => a.rank - b.rank)));
});
check("a comparator's fraction counts", () =>
  console.log(
    [0.3, 0.1, 0.2].sort((a, b) => a - b),
    [1e300, -1e300, 0].sort((a, b) => b - a),
  ),
);
check("a comparator that answers NaN", () =>
  console.log(
    [3, NaN, 1, 2].sort((a, b) => a - b),
    [Infinity, 1, Infinity].sort((a, b) => a - b),
  ),
);
check("a comparator that never answers 0", () =>
  console.log(ids(shuffled(40).sort((a, b) => (a.rank > b.rank ? 1 : -1)))),
);
check("sorting by two keys", () => console.log(ids(shuffled(20).sort((a, b) => b.rank - a.rank || b.id - a.id))));
check("sort changes the array, toSorted does not", () => {
  const xs = [2, 1];
  console.log(
    xs.toSorted((a, b) => a - b),
    xs.join(),
    xs.sort((a, b) => a - b) === xs,
    xs,
  );
});
check("undefined sorts last without being compared", () =>
  console.log(
    [3, undefined, 1].sort((a, b) => (a ?? 0) - (b ?? 0)),
    ["z", undefined, "a"].sort(),
  ),
);
check("null is compared like any item", () =>
  console.log([3, null, 1].sort((a, b) => (a ?? 0) - (b ?? 0)).join(), ["z", null, "a"].sort().join()),
);
check("a comparator that throws leaves the order", () => {
  const xs = [3, 2, 1, 0];
  printThrown(() =>
    xs.sort((a, b) => {
      if (a === 0) throw new Error("no");
      return a - b;
    }),
  );
  console.log(xs);
});
check("a comparator may sort too", () =>
  console.log(
    [
      [9, 4],
      [7, 1],
      [3, 8],
    ].sort((a, b) => a.toSorted()[0]! - b.toSorted()[0]!),
  ),
);
check("sorting the entries of a map", () => {
  const stock = new Map([
    ["wood", 3],
    ["iron", 9],
    ["coal", 3],
  ]);
  console.log([...stock].sort(([, a], [, b]) => b - a).map(([name]) => name));
});
check("toSorted compares null like any item", () =>
  console.log([3, null, 1].toSorted((a, b) => (a ?? 0) - (b ?? 0)).join()),
);

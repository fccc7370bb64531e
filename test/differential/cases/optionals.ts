import { check, opaque, traced } from "../check";

interface Pet {
  name: string;
  level?: number;
  tame?: boolean;
  owner?: { home?: { x: number }; greet?: () => string };
  tricks?: string[];
}

const STRAY: Pet = { name: "" };
const PET: Pet = { name: "Geri", level: 0, tame: false, owner: { home: { x: 0 }, greet: () => "hi" }, tricks: ["sit"] };
const PETS = [STRAY, PET, undefined];

check("truthiness of numbers", () => console.log(...[0, -0, NaN, 1, -0.5, Infinity].map((n) => (n ? "y" : "n"))));
check("truthiness of text", () => console.log(...["", " ", "0", "false"].map((text) => !!text)));
check("empty objects are truthy", () =>
  console.log(
    Boolean([]),
    Boolean(new Map<string, number>()),
    !opaque<number[] | undefined>([]),
    !opaque<Pet | null>(null),
  ),
);
check("truthiness of optionals", () =>
  console.log(...[undefined, 0, NaN, 2].map((n) => !n), ...[undefined, false, true].map((b) => (b ? 1 : 0))),
);
check("or yields an operand", () =>
  console.log(opaque(0) || 5, opaque(NaN) || -0, opaque("") || "none", opaque("a") || "b", opaque(0) || "zero"),
);
check("and yields an operand", () =>
  console.log(opaque(0) && 5, opaque(NaN) && 1, opaque(2) && 3, opaque("") && "x", opaque("a") && 0),
);
check("and guards a read", () => console.log(...PETS.map((pet) => pet && pet.name && pet.name.length)));
check("conditions mix types", () => {
  for (const pet of PETS) if ((pet && pet.name) || !pet?.tricks?.length) console.log("taken", pet?.name);
});
check("?? keeps zero, false and empty text", () =>
  console.log(PET.level ?? 9, PET.tame ?? true, STRAY.name ?? "x", STRAY.level ?? 9, STRAY.tame ?? "unknown"),
);
check("a chain of ??", () =>
  console.log(
    STRAY.level ?? [1][5] ?? traced("last", 3),
    PET.level ?? traced("unseen", 1),
    STRAY.level ?? STRAY.tricks?.length,
  ),
);
check("?. on fields", () => console.log(...PETS.map((pet) => pet?.owner?.home?.x)));
check("?. on calls and items", () =>
  console.log(...PETS.map((pet) => `${pet?.owner?.greet?.()} ${pet?.tricks?.[0]} ${pet?.level?.toFixed(1)}`)),
);
check("?. skips the rest of the chain", () =>
  console.log(...PETS.map((pet) => pet?.name.slice(traced("argument", 1)).length)),
);
check("?. evaluates its receiver once", () => console.log(traced<Pet | undefined>("receiver", PET)?.tricks?.length));
check("?. as a statement", () => {
  const lists: (number[] | undefined)[] = [[], undefined];
  for (const list of lists) list?.push(traced("pushed", 1));
  console.log(lists);
});
check("?. on null gives undefined", () => {
  const pet = opaque<Pet | null>(null);
  console.log(pet?.name, pet?.name === undefined, pet?.name ?? null);
});
check("?. onto a field that may be null", () => {
  const links: ({ next: string | null } | undefined)[] = [{ next: null }, undefined, { next: "n" }];
  for (const link of links) console.log(link?.next, link?.next === null, link?.next === undefined, link?.next ?? "-");
});
check("optional booleans compare strictly", () =>
  console.log(...PETS.map((pet) => `${pet?.tame === false}/${pet?.tame !== true}/${!pet?.tame}`)),
);
check("optional numbers compare strictly", () => {
  const values = [undefined, 0, NaN];
  for (const a of values)
    console.log(
      values.map((b) => a === b),
      a !== 0,
    );
});
check("null and undefined in one type", () => {
  for (const value of [null, undefined, 0])
    console.log(value, value === null, value === undefined, value ?? "none", `${value}`, typeof value);
});
check("null is not undefined", () => {
  const nothing = opaque<string | null>(null);
  const missing = opaque<string | undefined>(undefined);
  console.log(nothing === missing, nothing === undefined, missing === null, typeof nothing, typeof missing);
});
check("a map whose values may be null", () => {
  const owners = new Map<string, string | null>([["wild", null]]);
  console.log(owners.get("wild"), owners.get("other"), owners.get("wild") === null, owners.get("other") === undefined);
});
check("logical assignments", () => {
  const pet: Pet = { name: "" };
  console.log(
    (pet.level ??= 0),
    (pet.level ??= traced("unseen", 1)),
    (pet.level ||= 2),
    (pet.level &&= 3),
    (pet.name ||= "Rex"),
    (pet.name &&= ""),
  );
  (pet.tricks ??= []).push("roll");
  console.log(pet.tricks);
});
check("narrowing after a guard", () => {
  for (const level of [undefined, 3]) {
    if (level === undefined) continue;
    console.log(
      level / 2,
      [level].map(() => level + 1),
    );
  }
});
check("an optional updated after narrowing", () => {
  let timer = opaque<number | undefined>(2);
  while (timer !== undefined) {
    timer -= 0.5;
    timer--;
    console.log(timer);
    if (timer < 0) timer = undefined;
  }
});
check("a conditional with an undefined branch", () =>
  console.log(...[1, -1].map((n) => (n > 0 ? n : undefined)), ...[1, -1].map((n) => (n > 0 ? null : n))),
);
check("loose comparison with null", () =>
  console.log(...[null, undefined, 0].map((value) => value == null), PET.level != null),
);

check("a missing number is not minus zero", () => {
  const missing = opaque<number | undefined>(undefined);
  const minusZero = -0;
  console.log(missing === 0 * -1, missing !== minusZero, opaque<number | undefined>(0) === minusZero);
});

check("&& passes on a null that the checker has narrowed away", () => {
  let count: number | null = 1;
  const clear = (): void => {
    count = null;
  };
  clear();
  console.log(count && 2, (count && 2) ?? 3);
});

interface Settings {
  range?: number;
  name?: string;
}

check("a missing optional field in a template and a sum", () => {
  const settings = opaque<Settings>({});
  console.log(
    `${settings.range}${settings.name}`,
    "r" + settings.range,
    String(settings.name).length,
    Number(settings.range),
  );
});
check("a missing item in text", () => console.log(`${[1][3]}`, "x" + ["a"][2], ["a"][1] + "x", [[1][1]].join("-")));
check("logical assignment on items and maps", () => {
  const counts: number[] = [0];
  const lists: number[][] = [];
  counts[0] ||= 5;
  counts[1] ??= 7;
  (lists[0] ??= []).push(1);
  console.log(counts, lists);
});
check("appending text to an item or an optional", () => {
  const lines = ["a"];
  const settings: Settings = {};
  lines[0] += "b";
  lines[1] += "c";
  settings.name += "!";
  console.log(lines, settings.name);
});
check("a required item of a list of optionals", () => {
  const slots: (string | null)[] = [null, "a"];
  console.log(
    slots[0],
    slots[2],
    slots[1]!.length,
    slots.at(0),
    slots.find((slot) => slot === null),
    slots.includes(null),
    slots.map((slot) => `${slot}`),
  );
});
check("a null assertion that is wrong but only passed on", () => {
  const name = opaque<string | undefined>(undefined)!;
  console.log(name === undefined, name ?? "none");
});

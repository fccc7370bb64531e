import { check, opaque } from "../check";

// TypeScript keeps what it knows of a variable across calls that change it. The value must win over that belief.

let target: string | undefined;
let level: number | null = null;

class Unset {
  size!: number;
  label!: string;
}

class Door {
  state: "open" | "shut" = "shut";
  guest?: { name: string };
  open(): void {
    this.state = "open";
    this.guest = { name: "Ulf" };
  }
  close(): void {
    this.guest = undefined;
  }
}

function forget(): void {
  target = undefined;
}
function learn(): void {
  target = "boar";
  level = 3;
}

check("a variable that a call has emptied", () => {
  target = "deer";
  forget();
  console.log(
    target,
    `${target}`,
    target ?? "none",
    target?.length,
    target ? "y" : "n",
    typeof target,
    target === undefined,
  );
});
check("a variable that a call has filled", () => {
  target = undefined;
  level = null;
  learn();
  console.log(target, level, `${target} ${level}`, target ?? "none", level === null, level || 0);
});
check("a right side that the checker thinks unreachable", () => {
  target = "deer";
  forget();
  console.log(target ?? 4, target || false);
});
check("a local that a callback has filled", () => {
  let best: number | undefined;
  let found = false;
  [4].forEach((n) => {
    best = n;
    found = true;
  });
  console.log(best, best ?? -1, found, found ? 1 : 0, found && "yes");
});
check("a field that a method has changed", () => {
  const door = new Door();
  door.state = "shut";
  door.guest = undefined;
  door.open();
  console.log(door.state, door.guest !== undefined);
  door.guest = { name: "Bo" };
  door.close();
  console.log(door.guest?.name, !door.guest);
});
check("a copy of a variable that a call has emptied", () => {
  target = "deer";
  level = 1;
  forget();
  [0].forEach(() => {
    level = null;
  });
  const kept: number | null = level;
  console.log(kept, [target].length, level ?? "none");
});
check("a mixed variable that a callback has changed", () => {
  let value: string | number = 1;
  [0].forEach(() => {
    value = "one";
  });
  console.log(value, `${value}`, typeof value);
});

class Tracker {
  found: { name: string } | null = null;
  count: number | undefined;
  search(): void {
    this.found = { name: "boar" };
    this.count = 2;
  }
  refound() {
    this.found = null;
    this.search();
    return this.found;
  }
  recounted() {
    this.count = undefined;
    this.search();
    return this.count;
  }
}

function listOf<T>(value: T | undefined) {
  return value && [value];
}

check("a result whose type was inferred from an outdated null", () => {
  const found = opaque<{ name: string } | null>(new Tracker().refound());
  const count: number | undefined = new Tracker().recounted();
  console.log(found?.name, count, new Tracker().recounted() ?? "none");
});
check("an outdated null in a literal, a generic call and a conditional", () => {
  level = null;
  learn();
  const copies = {
    list: [level],
    same: opaque(level),
    chosen: opaque(true) ? level : null,
    fallback: level ?? undefined,
  };
  console.log(copies.list, copies.same, copies.chosen, copies.fallback, level! + 1);
});
check("an outdated left side of || and &&", () => {
  let [yes, no] = [false, true];
  target = undefined;
  [0].forEach(() => {
    [yes, no, target] = [true, false, "elk"];
  });
  const first = yes || 2;
  console.log(first, no && "text", target || 0, target ?? false, listOf(0), listOf(""), listOf(4));
});
check("a never that holds a value", () => {
  const name = (side: "left" | "right"): string => {
    if (side === "left" || side === "right") return side;
    const other: never = side;
    return `no side ${other}`;
  };
  console.log(name(opaque<string>("up") as "left"));
});
check("a variable or a field that is read before it is set", () => {
  let late: number;
  const show = (): void => console.log(late, `${late}`);
  show();
  late = 1;
  show();
  console.log(new Unset().size, `${new Unset().label}`);
});
check("a missing string joins as undefined", () => {
  let text = opaque<string | undefined>(undefined)!;
  console.log(`<${text}>`, text + "1", typeof text, [text][0] ?? "none");
  text += "!";
  console.log(text);
});

interface Crate {
  size?: number;
}

function packed(crate: Crate): void {
  crate.size = 4;
}

check("a mixed union that was given an outdated field, and that a callback then changes", () => {
  const crate: Crate = {};
  crate.size = 3;
  packed(crate);
  let label: string | number = crate.size;
  let weight: number | null = crate.size;
  ["x"].forEach((text) => {
    label = text;
    weight = null;
  });
  console.log([1].shift() && label, opaque(true) ? label : 0, [0].shift() || label, [0].at(4) ?? label);
  console.log([1].shift() && weight, opaque(true) ? weight : 0);
});

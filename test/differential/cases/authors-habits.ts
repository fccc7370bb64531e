import { check, opaque, traced } from "../check";

// Small whole programs of the kind that mods are made of, in which the constructs meet one another.

type Events = { hurt: number; spoke: string };
type Command = { kind: "move"; to: readonly [number, number] } | { kind: "wait"; seconds: number };

interface Vector {
  readonly x: number;
  readonly z: number;
}

const WEIGHTS = { wood: 2, stone: 2.5 } as const;
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;
const HANDLERS: Record<Command["kind"], (command: Command) => string> = {
  move: (command) => (command.kind === "move" ? command.to.join() : ""),
  wait: () => "waiting",
};

class Emitter<T> {
  private handlers: ((event: T) => void)[] = [];
  on(handler: (event: T) => void): () => void {
    this.handlers.push(handler);
    return () => {
      this.handlers = this.handlers.filter((each) => each !== handler);
    };
  }
  emit(event: T): void {
    for (const handler of [...this.handlers]) handler(event);
  }
}

class Heap<T> {
  private readonly items: T[] = [];
  constructor(private readonly before: (a: T, b: T) => boolean) {}
  get size(): number {
    return this.items.length;
  }
  push(item: T): void {
    let at = this.items.push(item) - 1;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!this.before(this.items[at]!, this.items[parent]!)) break;
      [this.items[at], this.items[parent]] = [this.items[parent]!, this.items[at]!];
      at = parent;
    }
  }
  peek(): T | undefined {
    return this.items[0];
  }
}

class Ring {
  static readonly EMPTY = new Ring(0);
  private readonly slots: (number | undefined)[];
  private next = 0;
  constructor(readonly capacity: number) {
    this.slots = new Array<number | undefined>(capacity).fill(undefined);
  }
  add(value: number): number | undefined {
    const old = this.slots[this.next];
    this.slots[this.next++] = value;
    this.next %= this.capacity;
    return old;
  }
}

class Money {
  private constructor(readonly coins: number) {}
  static of(coins: number): Money {
    return new Money(coins);
  }
  static sum(...amounts: Money[]): Money {
    return amounts.reduce((a, b) => a.plus(b), Money.of(0));
  }
  plus({ coins }: Money): Money {
    return new Money(this.coins + coins);
  }
}

function describe(value: number): string;
function describe(value: string, times: number): string;
function describe(value: number | string, times = 1): string {
  return typeof value === "number" ? value.toFixed(1) : value.repeat(times);
}

function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

function partition<T>(items: readonly T[], test: (item: T) => boolean): [T[], T[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}

function guarded<T>(run: () => T): T | undefined {
  try {
    return run();
  } catch {
    return undefined;
  }
}

function once<A extends unknown[]>(run: (...args: A) => void): (...args: A) => void {
  let done = false;
  return (...args) => {
    if (!done) run(...args);
    done = true;
  };
}

check("subscribing and unsubscribing", () => {
  const hurt = new Emitter<Events["hurt"]>();
  const stop = hurt.on((amount) => console.log("first", amount));
  hurt.on(() => console.log("second"));
  hurt.emit(1.5);
  stop();
  hurt.emit(2);
});
check("an event that carries nothing", () => {
  const tick = new Emitter<void>();
  tick.on(() => console.log("tick"));
  tick.emit();
});
check("a binary heap", () => {
  const heap = new Heap<[number, string]>((a, b) => a[0] < b[0]);
  for (const entry of [
    [3, "c"],
    [1, "a"],
    [2, "b"],
  ] satisfies [number, string][])
    heap.push(entry);
  console.log(heap.peek(), heap.size);
});
check("a ring buffer", () => {
  const ring = new Ring(2);
  console.log(
    [1, 2, 3].map((n) => ring.add(n)),
    Ring.EMPTY.capacity,
  );
});
check("a value class with factories", () => console.log(Money.sum(...[1, 2].map(Money.of), Money.of(4)).coins));
check("overloads", () => console.log(describe(1), describe("ab", 2)));
check("grouping by a computed key", () => {
  for (const [odd, numbers] of groupBy([1, 2, 3], (n) => n % 2 === 1)) console.log(odd, numbers);
});
check("partitioning", () => console.log(partition(["a", "", "b"], Boolean)));
check("a guard around any call", () => {
  console.log(
    guarded(() => 1),
    guarded((): number => {
      throw new Error("x");
    }),
  );
  guarded(() => console.log("no result"));
});
check("a wrapper that passes its arguments on", () => {
  const warn = once((text: string, code: number) => console.log(text, code));
  warn("first", 1);
  warn("second", 2);
});
check("a flood fill over text keys", () => {
  const seen = new Set(["0,0"]);
  const queue: Vector[] = [{ x: 0, z: 0 }];
  while (queue.length) {
    const { x, z } = queue.shift()!;
    for (const [dx, dz] of STEPS) {
      const next = { x: x + dx, z: z + dz };
      const key = `${next.x},${next.z}`;
      if (Math.hypot(next.x, next.z) > 1.5 || seen.has(key)) continue;
      seen.add(key);
      queue.push(next);
    }
  }
  console.log([...seen].join(" "));
});
check("a table of handlers", () => {
  const commands: Command[] = [
    { kind: "move", to: [1, 2] },
    { kind: "wait", seconds: 1 },
  ];
  console.log(commands.map((command) => HANDLERS[command.kind](command)));
});
check("keyof typeof a constant", () => {
  const weigh = (item: keyof typeof WEIGHTS, count: number): number => WEIGHTS[item] * count;
  console.log(weigh("stone", 3), weigh(opaque("wood"), 1));
});
check("conditional items and fields", () => {
  const loud = opaque(true);
  const parts = ["a", ...(loud ? ["b"] : []), loud && "c", !loud && "d"].filter(Boolean);
  const options = { size: 1, ...(loud && { volume: 11 }) };
  console.log(parts, options.volume);
});
check("an array that takes its type from its pushes", () => {
  const lines = [];
  for (let i = 0; i < 2; i++) lines.push(`line ${i}`);
  console.log(lines.join());
});
check("the nearest of several", () => {
  let nearest: Vector | undefined;
  let least = Infinity;
  for (const spot of [
    { x: 3, z: 4 },
    { x: 1, z: 1 },
  ]) {
    const distance = spot.x ** 2 + spot.z ** 2;
    if (distance < least) [nearest, least] = [spot, distance];
  }
  console.log(nearest?.x, least);
});
check("a clock as text", () => {
  const seconds = opaque(3725.5);
  console.log(
    [seconds / 3600, (seconds / 60) % 60, seconds % 60]
      .map((part) => String(Math.floor(part)).padStart(2, "0"))
      .join(":"),
  );
});
check("an empty collection as a fallback", () => {
  const none = opaque<Map<string, number[]> | undefined>(undefined);
  for (const n of none?.get("a") ?? []) console.log(n);
  console.log((none ?? new Map<string, number[]>()).size);
});
check("logging through a spread", () => {
  const log = (...parts: unknown[]): void => console.log("[mod]", ...parts);
  log("ready", 1, traced("argument", true));
});
check("variables that take their type from their assignments", () => {
  let best = null;
  let rows = [];
  for (const x of [1, 2]) {
    if (best === null || x > best.x) best = { x };
    rows.push({ x });
  }
  rows = rows.filter((row) => row.x > 1);
  let label;
  if (opaque(false)) label = "set";
  console.log(
    best?.x,
    rows.map((row) => row.x),
    label,
  );
});
check("a rest parameter meets plain ones", () => {
  const all = (first: number, ...others: number[]): string => `${first}/${others}`;
  const two = (a: number, b = 9): string => `${a}/${b}`;
  const shapes: ((...values: [number, ...number[]]) => string)[] = [all, two];
  const late: (a: number, b: number, ...others: number[]) => string = all;
  console.log(
    shapes.map((shape) => shape(1)),
    shapes.map((shape) => shape(1, 2, 3)),
    late(1, 2, 3),
  );
});

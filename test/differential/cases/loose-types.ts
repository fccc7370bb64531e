import { check, opaque } from "../check";

// Values that lie outside their declared types, or reach them through a cast.

type Side = "left" | "right";

check("a key outside its type finds no field", () => {
  const widths: Record<Side, number> = { left: 1, right: 2 };
  const labels: Partial<Record<Side, string>> = { right: "R" };
  for (const word of ["left", "right", "up"]) console.log(widths[word as Side] ?? -1, labels[word as Side]);
});

check("a keyed field can be updated and called", () => {
  const side = opaque<Side>("right");
  const counts: Record<Side, number> = { left: 1, right: 2 };
  const lists: Record<Side, number[] | undefined> = { left: undefined, right: undefined };
  const owners: Record<Side, string | null> = { left: "a", right: null };
  counts[side]++;
  counts[side] *= 3;
  lists[side] ??= [4];
  console.log(counts.right, lists.right, owners[side], { left: () => 1, right: () => 2 }[side]());
});

check("a never parameter keeps the value that reaches it", () => {
  const unexpected = (value: never): string => `unexpected ${value}`;
  const name = (side: Side): string => (side === "left" ? "port" : side === "right" ? "starboard" : unexpected(side));
  console.log(name("right"), name("up" as Side));
});

class Emitter<Events> {
  private readonly handlers = new Map<keyof Events, (payload: never) => void>();

  on<K extends keyof Events>(event: K, handler: (payload: Events[K]) => void): void {
    this.handlers.set(event, handler);
  }

  emit<K extends keyof Events>(event: K, payload: Events[K]): void {
    (this.handlers.get(event) as (payload: Events[K]) => void)(payload);
  }
}

check("an emitter with a payload type for each event", () => {
  const emitter = new Emitter<{ hit: { damage: number }; count: number }>();
  emitter.on("hit", ({ damage }) => console.log(damage));
  emitter.on("count", (count) => console.log(count + 1));
  emitter.emit("hit", { damage: 7 });
  emitter.emit("count", 2);
});

class Coded extends Error {
  readonly exitCode = 3;
}

check("an object comes out of unknown as another type that it fits", () => {
  for (const thrown of [{ exitCode: 4, extra: "x" }, new Coded()] as unknown[]) {
    try {
      throw thrown;
    } catch (error) {
      console.log((error as { exitCode: number }).exitCode);
    }
  }
});

check("a literal's toString is used through unknown", () => {
  const point = { across: 1, toString: () => "a point" };
  console.log(String(opaque<unknown>(point)));
});

check("a member is read through both null and undefined", () => {
  const lengths = (text: string | null | undefined, box: { depth: number } | null | undefined): void =>
    console.log(text?.length, box?.depth, text?.toUpperCase(), text, text ?? "none");
  lengths("ab", { depth: 1 });
  lengths(null, null);
  lengths(undefined, undefined);
});

class Gauge {
  get level(): number {
    console.log("read");
    return 1;
  }
}

check("a getter after ?. runs when only its presence is tested", () => {
  const gauge = opaque<Gauge | null>(new Gauge());
  console.log(gauge?.level == null);
});

check("assigning through a cast changes the variable", () => {
  const next = (count: number): number => {
    (count as number)++;
    return count + (++(count as number) + [...[0]].length);
  };
  console.log(next(1));
});

check("an expression whose every branch is null", () => {
  console.log(opaque(0) || opaque("") || null);
});

function Main(): void {
  console.log("mine");
}

check("a function may be named Main", Main);

check("a string forced with ! prints as it is", () => {
  const names = new Map([["a", "Ask"]]);
  const name = names.get("a")!;
  console.log(name, `${names.get("b")!}`);
});

import { check, opaque, traced } from "../check";

class Registry {
  static readonly all: Registry[] = [];
  static total = 0;
  static get size(): number {
    return Registry.all.length;
  }
  static set size(size: number) {
    Registry.all.length = size;
  }
  static describe(): string {
    return "registry";
  }
  readonly #secret = "base";
  constructor() {
    Registry.all.push(this);
  }
  reveal(): string {
    return this.#secret;
  }
}

class Branch extends Registry {
  readonly #secret = 2;
  static override describe(): string {
    return `${super.describe()} branch`;
  }
  own(): number {
    return this.#secret;
  }
}

class Shape {
  sides = 0;
  get label(): string {
    return "shape";
  }
  area(_scale: number): number {
    return 0;
  }
  find(): number | undefined {
    return undefined;
  }
  act(): void {}
}

class Square extends Shape {
  override sides = 4;
  override get label(): string {
    return `square ${super.label}`;
  }
  override area(): number {
    return this.sides;
  }
  override find(): number {
    return 1;
  }
  override act(): void {
    console.log("acted");
  }
}

class CodedError extends Error {
  override readonly name = "CodedError";
  constructor(readonly code: number) {
    super();
    this.message = `code ${code}`;
  }
  toString(): string {
    return `!${this.message}`;
  }
}

function registryOf(label: string): Registry {
  return traced(label, new Branch());
}

check("a private name belongs to its own class", () => console.log(new Branch().reveal(), new Branch().own()));
check("static accessors and super in a static", () => {
  registryOf("made");
  Registry.size = 1;
  Registry.total += 2;
  console.log(Registry.size, Branch.describe(), Branch.total);
});
check("overrides that take less and give more", () => {
  const shape = opaque<Shape>(new Square());
  shape.act();
  console.log(shape.sides, shape.label, shape.area(traced("unused", 2)), shape.find(), new Square().find() + 1);
});
check("an error with its own name and text", () => {
  try {
    throw new CodedError(4);
  } catch (error) {
    console.log(`${error}`, error instanceof Error && error.name, error instanceof CodedError && error.code);
  }
});
check("errors in a list keep their kinds", () =>
  console.log([new Error("a"), new RangeError("b"), new CodedError(1)].map((error) => error.name)),
);

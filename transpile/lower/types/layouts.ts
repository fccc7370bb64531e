import type { ts } from "ts-morph";
import type { ClassType, RecordType, Type } from "./type";
import { optional, present, UNKNOWN } from "./type";

/** One object type of the source. Shapes that values flow between share a `Layout`. */
export class Shape {
  readonly properties = new Map<string, Type>();
  /** For a union of classes, its members. Such a shape never holds an object literal. */
  classes: readonly ClassType[] = [];
  /** Whether any string is a key, as in `Record<string, T>`. */
  hasIndex = false;
  /** The type that an index signature declares, where the layout knows only what all its shapes hold. */
  indexed: Type | undefined;
  /** Properties that some value brought as a collection with other items, with the type that it has there. */
  readonly misfits = new Map<string, Type>();
  layout: Layout;

  constructor(
    id: number,
    readonly name: string,
    readonly isAnonymous: boolean,
  ) {
    this.layout = { id, shapes: [this], slots: new Map(), implementers: new Map(), traits: new Set() };
  }
}

/** One C# class, with a field for every property of its shapes; also an interface, once class instances flow in. */
export interface Layout {
  readonly id: number;
  readonly shapes: Shape[];
  readonly slots: Map<string, Type>;
  readonly implementers: Map<string, ClassType>;
  readonly traits: Set<LayoutTrait>;
  /** The slots that every object has. Undefined until one is made. */
  certain?: ReadonlySet<string>;
  /** The type of the values under keys that have no slot, if there can be any. */
  entries?: Type;
}

/**
 * An object that `tracksKeys` knows which keys it has, and in what order it got them.
 * `assigned:x` says that `x` is written through the interface, perhaps to an instance whose class lacks it.
 */
export type LayoutTrait = "copied" | "usesThis" | "tracksKeys" | `assigned:${string}`;

/** Something that the program does anywhere, and that other code must then pay for. */
export type Fact =
  | "comparesFunctions"
  | "boxesFunctions"
  | "comparesBoxed"
  | "countsArguments"
  | "fillsAbsentType"
  | "freezesArrays"
  | "listsUnknown"
  | "parsesUnchecked";

/** What a value may be besides what the checker says: absent in one of the two ways, or anything at all. */
export type Surplus = "undefined" | "null" | "unknown";

export function joinSurplus(a: Surplus | undefined, b: Surplus | undefined): Surplus | undefined {
  return a && b && a !== b ? "unknown" : (a ?? b);
}

/** The type that has room for a surplus. */
export function withRoomFor(type: Type, surplus: Surplus | undefined): Type {
  if (!surplus) return type;
  return surplus === "unknown" ? UNKNOWN : optional(type, surplus);
}

/**
 * What the whole program has taught us about how to store its values.
 *
 * TypeScript's types are structural and C#'s are nominal. Copying an object to convert it would break identity and
 * mutation, so instead the two types come to share one representation. That is learnt while lowering, and outdates
 * code lowered earlier; so the program is lowered again until a pass learns nothing.
 */
export class Layouts {
  readonly shapes = new Map<string, Shape>();
  /** The wider type in which a collection or generic class stores items of a type, by that type's key. */
  readonly storage = new Map<string, Type>();
  /** The object types that go into an `unknown`, by key, and those that are cast out of one. */
  readonly storedAsUnknown = new Map<string, RecordType | ClassType>();
  readonly castFromUnknown = new Set<Shape>();
  /** Every type that goes into an `unknown`, by key. */
  readonly heldInUnknown = new Map<string, Type>();
  /** The shape of a JSON object that is parsed with no type to check it against. */
  plainObject: Shape | undefined;
  /** The topmost classes whose instances can list their keys. */
  readonly listedClasses = new Set<ts.Node>();
  /** Those of them that go into `JSON.stringify`, so that what their fields hold must list its keys too. */
  readonly serialisedClasses = new Set<ts.Node>();
  /** The type parameters that JSON is checked against. */
  readonly parsedParameters = new Set<ts.Node>();
  /** The variables, and the functions by their results, that are stored wider than the checker types them. */
  readonly surpluses = new Map<ts.Node, Surplus>();
  private readonly facts = new Set<Fact>();
  private lessons = 0;

  /** Rises whenever something is learnt. */
  get revision(): number {
    return this.lessons;
  }

  noteChange(): void {
    this.lessons++;
  }

  /** Whether the program compares functions, which makes each one pay for an identity. */
  get comparesFunctions(): boolean {
    return this.knows("comparesFunctions") || (this.knows("boxesFunctions") && this.knows("comparesBoxed"));
  }

  knows(fact: Fact): boolean {
    return this.facts.has(fact);
  }

  learn(fact: Fact): void {
    this.addTo(this.facts, fact);
  }

  /** Notes that values of this type are compared by identity. */
  noteCompared(type: Type): void {
    const { kind } = present(type);
    if (kind === "function") this.learn("comparesFunctions");
    else if (kind === "boxed") this.learn("comparesBoxed");
  }

  addSurplus(holder: ts.Node, surplus: Surplus | undefined): void {
    const known = this.surpluses.get(holder);
    const joined = joinSurplus(known, surplus);
    if (!joined || joined === known) return;
    this.surpluses.set(holder, joined);
    this.noteChange();
  }

  /** The type in which a variable, or a function's result, is stored. */
  withSurplus(holder: ts.Node | undefined, checked: Type): Type {
    return withRoomFor(checked, holder && this.surpluses.get(holder));
  }

  addTrait(shape: Shape, trait: LayoutTrait): void {
    this.addTo(shape.layout.traits, trait);
  }

  addTo<T>(set: Set<T>, item: T): void {
    if (!set.has(item)) this.noteChange();
    set.add(item);
  }
}

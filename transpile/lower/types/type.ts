import type { ts } from "ts-morph";
import type { Shape } from "./layouts";

/** How a value is held in C#. The checker says which symbol a name means; this says which CLR type it has. */
export type Type =
  | { readonly kind: "number" | "boolean" | "string" | "bigint" }
  /** A number known to be a 32-bit integer. Arithmetic widens it first, so it never changes a result. */
  | { readonly kind: "int" }
  /** The result of a built-in's callback: any value, reduced to its truthiness. */
  | { readonly kind: "condition" }
  /** The result of a function that returns nothing. */
  | { readonly kind: "void" }
  | AbsentType
  | OptionalType
  | BoxedType
  | CollectionType
  | BuiltinType
  | FunctionType
  | RecordType
  | ClassType
  | ErrorType
  | ClrNamedType
  | ClrArrayType;

/** `either` is for a value whose user cannot tell `null` from `undefined`, such as the left side of `??`. */
export type Absence = "null" | "undefined" | "either";

/** Stored as a boxed value is, because a variable that the checker has narrowed to `null` may hold anything. */
export type AbsentType = { readonly kind: "absent"; readonly absence: Absence };
export type OptionalType = { readonly kind: "optional"; readonly inner: Type; readonly absence: Absence };
/** An `object`: `unknown`, or a union that no one C# type covers. Here alone, `null` and `undefined` differ at run time. */
export type BoxedType = {
  readonly kind: "boxed";
  readonly members: readonly Type[];
  /** For a union that its own members contain. Whatever walks a type must stop here. */
  readonly recursion?: { readonly key: string; readonly name: string };
};
export type CollectionType = { readonly kind: "array" | "map" | "set"; readonly args: readonly Type[] };
/** Any other class of the runtime, such as `RegExp` or `Float64Array`. Its C# name has `Js` before it. */
export type BuiltinType = { readonly kind: "builtin"; readonly name: string; readonly args: readonly Type[] };
export type FunctionType = {
  readonly kind: "function";
  readonly parameters: readonly Type[];
  /** Whether the last parameter is an array that gathers the remaining arguments. */
  readonly hasRest: boolean;
  readonly returns: Type;
};
export type RecordType = { readonly kind: "record"; readonly shape: Shape };
export type ClassType = {
  readonly kind: "class";
  readonly declaration: ts.ClassDeclaration;
  readonly args: readonly Type[];
};
export type ErrorType = { readonly kind: "error"; readonly name: string };
/** A game or framework type, or a primitive that JS lacks, such as `float`. */
export type ClrNamedType = { readonly kind: "clr"; readonly name: string; readonly args: readonly Type[] };
export type ClrArrayType = { readonly kind: "clrArray"; readonly element: Type };

/** What each type parameter in scope stands for. Generic code is compiled once for each of these. */
export type TypeBindings = ReadonlyMap<ts.Node, Type>;

export const NO_BINDINGS: TypeBindings = new Map();

export const NUMBER: Type = { kind: "number" };
export const INT: Type = { kind: "int" };
export const BOOLEAN: Type = { kind: "boolean" };
export const STRING: Type = { kind: "string" };
export const BIGINT: Type = { kind: "bigint" };
export const CONDITION: Type = { kind: "condition" };
export const VOID: Type = { kind: "void" };
export const UNDEFINED: AbsentType = { kind: "absent", absence: "undefined" };
export const NULL: AbsentType = { kind: "absent", absence: "null" };
export const UNKNOWN: BoxedType = { kind: "boxed", members: [] };

export function arrayOf(element: Type): CollectionType {
  return { kind: "array", args: [element] };
}

export function builtin(name: string, ...args: Type[]): BuiltinType {
  return { kind: "builtin", name, args };
}

export function isUnknown(type: Type): boolean {
  return type.kind === "boxed" && type.members.length === 0 && !type.recursion;
}

/** The form in which the runtime passes a value of this type around as an `object`. */
export function boxedForm(type: Type): BoxedType {
  return type.kind === "boxed"
    ? type
    : { kind: "boxed", members: type.kind === "absent" ? [] : [widened(present(type))] };
}

export function functionOf(parameters: readonly Type[], returns: Type): FunctionType {
  return { kind: "function", parameters, hasRest: false, returns };
}

export function clr(name: string, ...args: Type[]): ClrNamedType {
  return { kind: "clr", name, args };
}

export function optional(type: Type, absence: Absence): Type {
  if (type.kind === "boxed") return type;
  if (type.kind === "void") return optional(UNDEFINED, absence);
  if (type.kind !== "optional" && type.kind !== "absent") return { kind: "optional", inner: widened(type), absence };
  if (type.absence === absence) return type;
  if (absence === "either" || type.absence === "either") return { ...type, absence: "either" };
  return { kind: "boxed", members: type.kind === "optional" ? [type.inner] : [] };
}

/** The type without `null` and `undefined`. */
export function present(type: Type): Type {
  if (type.kind === "optional") return type.inner;
  return type.kind === "boxed" && type.members.length === 1 ? type.members[0]! : type;
}

/** What a value may be when it is there: the members of a union, or the one type. */
export function alternatives(type: Type | undefined): readonly Type[] {
  if (!type) return [];
  const inner = present(type);
  return inner.kind === "boxed" ? inner.members : [inner];
}

/** Whether `test` holds for each member. `seen` ends the walk through a union that contains itself. */
export function everyMember(union: BoxedType, seen: Set<Type>, test: (member: Type) => boolean): boolean {
  if (seen.has(union)) return true;
  seen.add(union);
  return union.members.every(test);
}

export function widened(type: Type): Type {
  return type.kind === "int" ? NUMBER : type;
}

export function isNumeric(type: Type): boolean {
  return type.kind === "number" || type.kind === "int";
}

export function mayBeAbsent(type: Type): boolean {
  return type.kind === "optional" || type.kind === "boxed" || type.kind === "absent";
}

export function bindTypeParameters(
  parameters: readonly ts.Node[] | undefined,
  args: readonly Type[],
  outer: TypeBindings = NO_BINDINGS,
): TypeBindings {
  if (!parameters?.length) return outer;
  return new Map([...outer, ...parameters.map((parameter, at) => [parameter, args[at] ?? UNKNOWN] as const)]);
}

/** The type as a message names it. */
export function describe(type: Type): string {
  const applied = (name: string, args: readonly Type[]): string =>
    args.length === 0 ? name : `${name}<${args.map(describe).join(", ")}>`;
  switch (type.kind) {
    case "int":
      return "number";
    case "absent":
      return type.absence === "null" ? "null" : "undefined";
    case "optional":
      return `${describe(type.inner)} | ${describe({ kind: "absent", absence: type.absence })}`;
    case "boxed":
      return type.recursion?.name ?? (type.members.map(describe).join(" | ") || "unknown");
    case "array":
      return applied("Array", type.args);
    case "map":
      return applied("Map", type.args);
    case "set":
      return applied("Set", type.args);
    case "function":
      return `(${type.parameters.map(describe).join(", ")}) => ${describe(type.returns)}`;
    case "record":
      return type.shape.name;
    case "class":
      return applied(type.declaration.name?.text ?? "class", type.args);
    case "error":
      return type.name;
    case "clr":
      return applied(type.name.replace(/`\d+/g, "").replace(/.*\./, "").replaceAll("/", "."), type.args);
    case "clrArray":
      return applied("ClrArray", [type.element]);
    case "builtin":
      return applied(type.name, type.args);
    case "number":
    case "string":
    case "boolean":
    case "bigint":
    case "condition":
    case "void":
      return type.kind;
  }
}

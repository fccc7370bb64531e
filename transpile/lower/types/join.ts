import { isClrObject } from "./game-types";
import { classLineage, commonBase, ownMembers, propertyName, sameClass } from "./hierarchy";
import { familyOf, sameContainer } from "./kinds";
import type { Layout, Shape } from "./layouts";
import {
  type ClassType,
  type FunctionType,
  isNumeric,
  isUnknown,
  NUMBER,
  optional,
  present,
  type Type,
  UNDEFINED,
  UNKNOWN,
} from "./type";
import type { TypeSystem } from "./type-system";

/** A type that can hold the values of both, with no copying. */
export function join(types: TypeSystem, a: Type, b: Type): Type {
  if (a === b || types.meaningKey(a) === types.meaningKey(b)) return a;
  if (a.kind === "void") return optional(b, "undefined");
  if (b.kind === "void") return optional(a, "undefined");
  if (a.kind === "absent") return optional(b, a.absence);
  if (b.kind === "absent") return optional(a, b.absence);
  if (a.kind === "optional") return optional(join(types, a.inner, b), a.absence);
  if (b.kind === "optional") return optional(join(types, a, b.inner), b.absence);
  if ([a, b].some((type) => isUnknown(type) || isClrObject(type))) return UNKNOWN;
  const isRecursive = [a, b].some((type) => type.kind === "boxed" && type.recursion);
  if (!isRecursive) return joinMembers(types, a, b);
  const pair = `${types.meaningKey(a)} ${types.meaningKey(b)}`;
  if (types.joining.has(pair)) return a;
  types.joining.add(pair);
  const joined = joinMembers(types, a, b);
  types.joining.delete(pair);
  return joined;
}

function joinMembers(types: TypeSystem, a: Type, b: Type): Type {
  const members = a.kind === "boxed" ? [...a.members] : [a];
  for (const added of b.kind === "boxed" ? b.members : [b]) absorb(types, members, added);
  const staysBoxed = a.kind === "boxed" || b.kind === "boxed" || members.length > 1;
  return staysBoxed ? { kind: "boxed", members } : members[0]!;
}

/** Joins a type with the first member of a union that is like it, or else makes it a new member. */
function absorb(types: TypeSystem, members: Type[], added: Type): void {
  for (const [at, member] of members.entries()) {
    const joined = joinAlike(types, member, added);
    if (!joined) continue;
    members[at] = joined;
    return;
  }
  members.push(added);
}

/** `null` and `undefined` go in last: alone they join to `unknown`, which would forget what the other types are. */
export function joinAll(types: TypeSystem, all: readonly Type[]): Type {
  const ordered = all.toSorted((a, b) => Number(a.kind === "absent") - Number(b.kind === "absent"));
  return ordered.reduce((a, b) => join(types, a, b), ordered[0] ?? UNDEFINED);
}

function joinAlike(types: TypeSystem, a: Type, b: Type): Type | undefined {
  if (isNumeric(a) && isNumeric(b)) return NUMBER;
  if (a.kind === "record" && b.kind === "record") {
    mergeShapes(types, a.shape, b.shape);
    return a;
  }
  if (a.kind === "class" && b.kind === "record") return joinAlike(types, b, a);
  if (a.kind === "record" && b.kind === "class") {
    addImplementer(types, a.shape, b);
    return a;
  }
  if (a.kind === "function" && b.kind === "function") return joinFunctions(types, a, b);
  if (a.kind === "clr" || b.kind === "clr") return commonBase(types, a, b) ?? joinEnum(types, a, b);
  const isSameContainer = a.kind === "class" ? sameClass(a, b) : sameContainer(a, b);
  if (isSameContainer && "args" in a && "args" in b && shareArguments(types, a, b)) return a;
  return commonBase(types, a, b);
}

function joinEnum(types: TypeSystem, a: Type, b: Type): Type | undefined {
  return [a, b].every((type) => isNumeric(type) || types.game.kindOf(type) === "enum") ? NUMBER : undefined;
}

function joinFunctions(types: TypeSystem, a: FunctionType, b: FunctionType): Type | undefined {
  if ((a.hasRest || b.hasRest) && (a.hasRest !== b.hasRest || a.parameters.length !== b.parameters.length))
    return undefined;
  const [longer, shorter] = a.parameters.length >= b.parameters.length ? [a, b] : [b, a];
  const parameters = longer.parameters.map((type, at) => join(types, type, shorter.parameters[at] ?? type));
  return { ...a, parameters, returns: join(types, a.returns, b.returns) };
}

/** Makes two collections, or two uses of one generic class, the same type in C#. False if their items cannot be. */
export function shareArguments(
  types: TypeSystem,
  a: Type & { args: readonly Type[] },
  b: Type & { args: readonly Type[] },
): boolean {
  const keyOf = (type: Type): string => (a.kind === "class" ? types.meaningKey(type) : types.key(type));
  return a.args.every((arg, at) => {
    const [first, second] = [types.stored(arg), types.stored(b.args[at] ?? UNDEFINED)];
    // Joined for its effect alone: records inside two unions must share a class.
    if (first.kind === "boxed" && second.kind === "boxed") join(types, first, second);
    if (keyOf(first) === keyOf(second)) return true;
    // Widening is program-wide, so it is kept to objects: it must never box all numbers, or cast all strings.
    if ([first, second].some((type) => types.isValueType(type) || type.kind === "absent")) return false;
    const wide = join(types, first, second);
    // Joining two records has merged their layouts, which may be all that was needed.
    if (keyOf(first) === keyOf(second)) return true;
    const isWidenable = (type: Type): boolean => types.same(type, wide) || isWidenedInPlace(present(type));
    if (!isWidenable(first) || !isWidenable(second)) return false;
    for (const narrow of [first, second]) {
      if (keyOf(narrow) === keyOf(wide)) continue;
      types.layouts.storage.set(types.meaningKey(narrow), wide);
      types.layouts.noteChange();
    }
    return true;
  });
}

function isWidenedInPlace(type: Type): boolean {
  return familyOf(type) === "object" || type.kind === "clr" || type.kind === "function";
}

export function mergeShapes(types: TypeSystem, a: Shape, b: Shape): void {
  if (a.layout === b.layout) return;
  const [kept, absorbed]: [Layout, Layout] = a.layout.id < b.layout.id ? [a.layout, b.layout] : [b.layout, a.layout];
  types.layouts.noteChange();
  for (const shape of absorbed.shapes) {
    shape.layout = kept;
    kept.shapes.push(shape);
  }
  for (const trait of absorbed.traits) kept.traits.add(trait);
  for (const [key, implementer] of absorbed.implementers) kept.implementers.set(key, implementer);
  for (const [name, type] of absorbed.slots) addSlot(types, a, name, type);
  if (absorbed.entries) addEntries(types, a, absorbed.entries);
  if (absorbed.certain) noteObjectWith(types, a, absorbed.certain);
}

/** Notes that an object of this shape is made, which may lack every slot but these. */
export function noteObjectWith(types: TypeSystem, shape: Shape, names: Iterable<string>): void {
  const { certain } = shape.layout;
  const kept = new Set([...names].filter((name) => certain?.has(name) ?? true));
  if (kept.size === certain?.size) return;
  shape.layout.certain = kept;
  types.layouts.noteChange();
  for (const [name, type] of [...shape.layout.slots]) addSlot(types, shape, name, type);
}

export function addEntries(types: TypeSystem, shape: Shape, type: Type): void {
  types.layouts.addTrait(shape, "tracksKeys");
  const held = shape.layout.entries;
  const joined = held ? join(types, held, type) : type;
  if (shape.layout.entries !== held) addEntries(types, shape, joined);
  else {
    if (!held || types.meaningKey(held) !== types.meaningKey(joined)) types.layouts.noteChange();
    shape.layout.entries = joined;
  }
}

export function addSlot(types: TypeSystem, shape: Shape, name: string, type: Type): void {
  const held = shape.layout.slots.get(name);
  const both = held ? join(types, held, type) : type;
  // A number or a struct that an object lacks must read as `undefined`, and not as zero.
  const mayLack = shape.layout.certain?.has(name) === false && both.kind !== "optional" && types.isValueType(both);
  const joined = mayLack ? optional(both, "undefined") : both;
  // Joining may merge layouts, this one among them, and so change the slot meanwhile.
  if (shape.layout.slots.get(name) !== held) {
    addSlot(types, shape, name, joined);
    return;
  }
  // A shape that is still being built has no code to outdate.
  const isNews = held ? types.meaningKey(held) !== types.meaningKey(joined) : types.shapeDepth === 0;
  if (isNews) types.layouts.noteChange();
  shape.layout.slots.set(name, joined);
}

export function addImplementer(types: TypeSystem, shape: Shape, type: ClassType): void {
  const key = types.key(type);
  if (shape.layout.implementers.has(key)) return;
  shape.layout.implementers.set(key, type);
  types.layouts.noteChange();
  const members = classLineage(types, type).flatMap((each) => ownMembers(each.declaration));
  noteObjectWith(
    types,
    shape,
    members.map((member) => propertyName(member.name)),
  );
}

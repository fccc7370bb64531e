import { findMember } from "./hierarchy";
import { addImplementer, mergeShapes } from "./join";
import { primitiveName } from "./kinds";
import type { Shape } from "./layouts";
import {
  alternatives,
  type ClassType,
  isUnknown,
  mayBeAbsent,
  present,
  type RecordType,
  type Type,
  UNKNOWN,
} from "./type";
import type { TypeSystem } from "./type-system";

/**
 * `unknown` hides which object types a value flows between, as in `throw { code }` and `error as { code: number }`.
 * So each object type that goes into one shares a layout with each that is cast out of one, if it may fit.
 */
export function noteStoredAsUnknown(types: TypeSystem, type: Type): void {
  if (!primitiveName(type) && !types.layouts.heldInUnknown.has(types.key(type))) {
    types.layouts.heldInUnknown.set(types.key(type), type);
    if (types.layouts.knows("listsUnknown")) types.layouts.noteChange();
  }
  if (type.kind !== "record" && type.kind !== "class") return;
  const { storedAsUnknown, castFromUnknown } = types.layouts;
  // It shares its key with the types that it is cast to, and must not be replaced by one of them.
  const isUnchecked = type.kind === "record" && type.shape === types.layouts.plainObject;
  storedAsUnknown.set(isUnchecked ? "JSON" : types.key(type), type);
  for (const shape of castFromUnknown) connect(types, type, shape);
}

export function noteCastFromUnknown(types: TypeSystem, type: Type, outer: readonly Type[] = []): void {
  if (type.kind === "array" && types.layouts.knows("parsesUnchecked") && !outer.includes(type))
    for (const item of alternatives(types.stored(type.args[0]!))) noteCastFromUnknown(types, item, [...outer, type]);
  if (type.kind !== "record") return;
  const { storedAsUnknown, castFromUnknown } = types.layouts;
  castFromUnknown.add(type.shape);
  for (const stored of storedAsUnknown.values()) connect(types, stored, type.shape);
}

function isPlainData({ classes, properties }: Shape): boolean {
  return classes.length === 0 && [...properties.values()].every((type) => present(type).kind !== "function");
}

function connect(types: TypeSystem, stored: RecordType | ClassType, wanted: Shape): void {
  const isUnchecked = stored.kind === "record" && stored.shape === types.layouts.plainObject;
  if (isUnchecked && types.layouts.knows("parsesUnchecked") && isPlainData(wanted)) {
    mergeShapes(types, stored.shape, wanted);
    return;
  }
  // Nothing has checked what such an object holds, so it fits only a type that does not say either.
  if (isUnchecked && ![...wanted.properties.values(), wanted.layout.entries ?? UNKNOWN].every(isUnknown)) return;
  const has = (name: string): boolean =>
    stored.kind === "class" ? findMember(types, stored, name) !== undefined : stored.shape.layout.slots.has(name);
  // Any object fits a type with only optional fields, which is how a type guard looks for one.
  const names = wanted.layout === types.layouts.plainObject?.layout ? wanted.properties : wanted.layout.slots;
  const mayFit = [...wanted.properties.values()].every(mayBeAbsent) || [...names.keys()].some(has);
  if (!mayFit) return;
  if (stored.kind === "class") addImplementer(types, wanted, stored);
  else mergeShapes(types, stored.shape, wanted);
}

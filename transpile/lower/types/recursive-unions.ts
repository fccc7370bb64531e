// A union that is among the items of its own collections, such as `type Tree = number | Tree[]`.

import { ts } from "ts-morph";
import { Refusal } from "../../diagnostics/refusal";
import type { Mapping } from "./map-type";
import { shapeKey } from "./shapes";
import type { BoxedType, Type } from "./type";

/** Bounds the search, because a generic alias may make a new type at each level. */
const DEEPEST_SEARCH = 8;

export function containsItself(mapping: Mapping, union: ts.UnionType): boolean {
  const partsOf = (type: ts.Type): readonly ts.Type[] => {
    if (type.isUnion()) return type.types;
    if (!(type.flags & ts.TypeFlags.Object)) return [];
    const isOwn = type.symbol?.declarations?.[0]?.getSourceFile().isDeclarationFile === false;
    return isOwn ? [] : mapping.arguments(type);
  };
  const reaches = (type: ts.Type, depth: number): boolean =>
    depth < DEEPEST_SEARCH && partsOf(type).some((part) => part === union || reaches(part, depth + 1));
  return reaches(union, 0);
}

/** It is an `object` in C#, whatever its members, so they can be mapped while it stands for them. */
export function recursiveUnion(mapping: Mapping, union: ts.UnionType, mapMembers: () => Type): BoxedType {
  const { types } = mapping;
  const key = shapeKey(mapping, union);
  const known = types.recursiveUnions.get(key);
  if (known) return known;
  const members: Type[] = [];
  const type: BoxedType = { kind: "boxed", members, recursion: { key, name: types.checker.typeToString(union) } };
  types.recursiveUnions.set(key, type);
  try {
    const mapped = mapMembers();
    if (mapped.kind !== "boxed" || mapped.members.length === 1) throw new Refusal("recursiveType", mapping.site);
    members.push(...mapped.members);
  } catch (error) {
    // Forgotten, so that each pass meets the refusal again.
    types.recursiveUnions.delete(key);
    types.mapped.clear();
    throw error;
  }
  return type;
}

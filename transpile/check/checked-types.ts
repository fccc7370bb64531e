import { ts } from "ts-morph";

export function unionMembers(type: ts.Type): readonly ts.Type[] {
  return type.isUnion() ? type.types : [type];
}

export function includesUndefined(type: ts.Type): boolean {
  return unionMembers(type).some((member) => member.flags & ts.TypeFlags.Undefined);
}

export function isNullable(checker: ts.TypeChecker, type: ts.Type): boolean {
  return checker.getNonNullableType(type) !== type;
}

/** The checker names a property with a symbol for a key `__@<symbol>@<id>`. */
export function iteratorMethod(checker: ts.TypeChecker, type: ts.Type): ts.Symbol | undefined {
  return checker
    .getApparentType(type)
    .getProperties()
    .find((property) => property.name.startsWith("__@iterator"));
}

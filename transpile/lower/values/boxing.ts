// Into and out of `object`, which holds `unknown`, mixed unions and what the game takes as an object.

import type { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { Scope } from "../scope";
import { sameClass, supertypes } from "../types/hierarchy";
import { join } from "../types/join";
import { isBuiltinNamed, isContainer, sameContainer } from "../types/kinds";
import { noteCastFromUnknown, noteStoredAsUnknown } from "../types/through-unknown";
import { type BoxedType, isNumeric, NUMBER, optional, present, type Type, UNKNOWN, widened } from "../types/type";
import { absentValue, BOXED_NULL } from "./absence";
import { convertNumber } from "./clr-values";
import { convert, narrow } from "./convert";
import { reusable, type Value } from "./value";

export function box(scope: Scope, value: Value, target: BoxedType, site: ts.Node): CsExpression {
  const { type } = value;
  if (target.members.length === 0) {
    for (const member of type.kind === "boxed" ? type.members : [present(type)])
      noteStoredAsUnknown(scope.types, member);
  }
  if (type.kind === "boxed") {
    // Records that meet in a union must share a class, or the cast out of it would fail.
    join(scope.types, type, target);
    return value.code;
  }
  const inner = present(type);
  if (isBuiltinNamed(inner, "Iterable") && target.members.length === 0)
    return cs.callStatic(
      "Js",
      "Boxed",
      cs.callStatic(scope.csType(inner), "SourceOf", value.code),
      cs.int(nullDepths(type)),
    );
  const member =
    scope.types.game.kindOf(inner) === "enum" ? NUMBER : (memberFor(scope, inner, target) ?? widened(inner));
  const { code } = convert(scope, value, type.kind === "optional" ? optional(member, type.absence) : member, site);
  if (inner.kind === "function") scope.types.layouts.learn("boxesFunctions");
  const depths = nullDepths(inner);
  const boxed = depths > 0 ? cs.callStatic("Js", "WithNulls", code, cs.int(depths >> 1)) : cs.cast(cs.OBJECT, code);
  return type.kind === "optional" && type.absence === "null" ? cs.binary(boxed, "??", BOXED_NULL) : boxed;
}

/**
 * An array stores `null` and `undefined` alike, so the runtime is told which it holds. Bit 0 says that the value itself
 * is `null` when absent, bit 1 that its items are, and so on.
 */
export function nullDepths(type: Type): number {
  const inner = present(type);
  const own = type.kind === "optional" && type.absence === "null" ? 1 : 0;
  return own | (inner.kind === "array" ? (nullDepths(inner.args[0]!) << 1) & 0x7fffffff : 0);
}

/** The member of a union that a value of this type goes in as. */
function memberFor(scope: Scope, type: Type, union: BoxedType): Type | undefined {
  const { members } = union;
  const isKin = (member: Type): boolean => supertypes(scope.types, type).some((each) => sameClass(each, member));
  return (
    members.find((member) => scope.types.same(member, type)) ??
    members.find(isKin) ??
    members.find((member) => sameContainer(member, type)) ??
    members.find(
      (member) =>
        member.kind === (type.kind === "class" ? "record" : type.kind) &&
        type.kind !== "clr" &&
        type.kind !== "error" &&
        !isContainer(type),
    ) ??
    members.find((member) => isBuiltinNamed(member, "Iterable") && (isContainer(type) || type.kind === "string"))
  );
}

export function unbox(scope: Scope, value: Value, target: Type, site: ts.Node): Value {
  const { type } = value;
  if (type.kind === "boxed" && type.members.length === 0) noteCastFromUnknown(scope.types, target);
  const isNumber = isNumeric(target) || convertNumber(scope, { code: value.code, type: NUMBER }, target) !== undefined;
  if (isNumber && type.kind !== "boxed") {
    return narrow(
      scope,
      { code: cs.callStatic("global::System.Convert", "ToDouble", value.code), type: NUMBER },
      target,
      site,
    );
  }
  const stored = isNumber
    ? NUMBER
    : (type.kind === "boxed" && target.kind !== "class" && memberFor(scope, target, type)) || target;
  const mayBeJson = stored.kind === "array" && scope.types.layouts.knows("parsesUnchecked");
  const code = mayBeJson
    ? cs.call(cs.staticMember("Js", "Unboxed"), [value.code], [scope.csType(stored)])
    : cs.cast(scope.csType(stored), value.code);
  return narrow(scope, { code, type: stored }, target, site);
}

export function asClrObject(scope: Scope, value: Value, site: ts.Node): CsExpression {
  if (isNumeric(present(value.type))) throw new Refusal("numberAsObject", site);
  if (value.type.kind !== "boxed") return cs.cast(cs.OBJECT, value.code);
  const { code } = reusable(scope, value);
  return cs.conditional(cs.binary(code, "==", BOXED_NULL), absentValue(scope, UNKNOWN).code, code);
}

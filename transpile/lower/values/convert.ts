import type { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import { asIteration } from "../iterators/iterator-values";
import type { Scope } from "../scope";
import { isClrObject, NULLABLE } from "../types/game-types";
import { isClrException, sameClass, supertypes } from "../types/hierarchy";
import { mergeShapes } from "../types/join";
import { familyOf, sameContainer } from "../types/kinds";
import { describe, type OptionalType, present, type Type, UNKNOWN } from "../types/type";
import { absentValue, split, unwrap } from "./absence";
import { adaptFunction } from "./adapt-function";
import { asClrObject, box, unbox } from "./boxing";
import { convertNumber, fromGame } from "./clr-values";
import { noteMisfits, shareObject } from "./sharing";
import { isTruthy } from "./truthiness";
import { asOperand, choose, discard, UNDEFINED_VALUE, type Value } from "./value";

export type Coercion = (scope: Scope, value: Value, target: Type, site: ts.Node) => Value;

/** A value flows to a place of another type. It is never copied: what cannot be shared is refused. */
export const convert: Coercion = (scope, value, target, site) => {
  const converted = coerce(scope, value, target, site, convert);
  if (converted) return converted;
  const [from, to] = [present(value.type), present(target)];
  if (from.kind === "record" && scope.types.game.kindOf(to) === "interface")
    throw new Refusal("gameInterface", site, describe(to));
  const isSameKind = from.kind === "class" ? sameClass(from, to) : sameContainer(from, to);
  throw new Refusal(isSameKind ? "sharedContainer" : "conversion", site, describe(value.type), describe(target));
};

/** The checker knows the value to be of this type, though it is stored as a wider one. */
export const narrow: Coercion = (scope, value, target, site) => {
  const converted = coerce(scope, value, target, site, narrow);
  if (converted) return converted;
  const isDowncast = supertypes(scope.types, target).some((each) => scope.types.same(each, value.type));
  // Through `object`, because in one copy of generic code this may be a branch that can never run.
  return {
    code: cs.cast(scope.csType(target), isDowncast ? value.code : cs.cast(cs.OBJECT, value.code)),
    type: target,
  };
};

/** What `convert` and `narrow` have in common. `again` is whichever of them asked, and serves for the parts of a type. */
function coerce(scope: Scope, given: Value, target: Type, site: ts.Node, again: Coercion): Value | undefined {
  if (target.kind === "void") {
    discard(scope, given);
    return UNDEFINED_VALUE;
  }
  if (target.kind === "condition") return { code: isTruthy(scope, given), type: target };
  if (given.type === target && target.kind !== "absent") return given;
  const exact = given.original ?? given;
  if (exact.type.kind === "clr" && target.kind === "clr" && scope.types.same(exact.type, target)) return exact;
  const value = fromGame(scope, asOperand(scope, given));
  const { type } = value;

  if (type.kind === "absent") {
    discard(scope, value);
    return absentValue(scope, target, type.absence);
  }
  if (target.kind === "absent") {
    scope.types.layouts.learn("fillsAbsentType");
    return { code: box(scope, value, UNKNOWN, site), type: target };
  }
  if (isClrObject(target)) return { code: asClrObject(scope, value, site), type: target };
  if (target.kind === "boxed") return { code: box(scope, value, target, site), type: target };
  if (target.kind === "clr" && target.name === NULLABLE) {
    return {
      ...toOptional(scope, value, { kind: "optional", inner: target.args[0]!, absence: "null" }, site, again),
      type: target,
    };
  }
  if (target.kind === "optional") return toOptional(scope, value, target, site, again);
  if (type.kind === "optional") return again(scope, unwrap(scope, value), target, site);
  const mayBeCaught = type.kind === "boxed" || type.kind === "error";
  if (mayBeCaught && (target.kind === "clr" || target.kind === "class") && isClrException(scope.types, target))
    return { code: cs.cast(scope.csType(target), cs.callStatic("Js", "Unwrapped", value.code)), type: target };
  if (type.kind === "boxed" || isClrObject(type)) return unbox(scope, value, target, site);
  if (type.kind === "record" && target.kind === "record") mergeShapes(scope.types, type.shape, target.shape);
  if (again === convert) fitIntoTable(scope, type, target, site);
  if (again === convert) noteMisfits(scope.types, type, target);
  const adapted =
    adaptFunction(scope, value, target, site, again) ??
    (scope.types.same(type, target) ? { code: value.code, type: target } : undefined);
  return (
    adapted ??
    convertNumber(scope, value, target) ??
    asIteration(scope, value, target, site) ??
    shareObject(scope, value, target)
  );
}

/** A record that passes as a `Json` object has its fields read as `Json`, so each must be stored as one. */
function fitIntoTable(scope: Scope, given: Type, target: Type, site: ts.Node): void {
  if (given.kind !== "record" || target.kind !== "record") return;
  const { indexed } = target.shape;
  const { joining } = scope.types;
  const pair = `${scope.types.idOf(given.shape)} into ${scope.types.idOf(target.shape)}`;
  if (indexed?.kind !== "boxed" || !indexed.recursion || joining.has(pair)) return;
  joining.add(pair);
  try {
    for (const type of given.shape.properties.values()) convert(scope.branch(), { code: cs.NULL, type }, indexed, site);
  } finally {
    joining.delete(pair);
  }
}

function toOptional(scope: Scope, value: Value, target: OptionalType, site: ts.Node, again: Coercion): Value {
  const { types } = scope;
  const wrap = (inner: Scope, item: Value): Value => {
    const { code } = again(inner, item, target.inner, site);
    return { code: types.isValueType(target) ? cs.cast(scope.csType(target), code) : code, type: target };
  };
  const isNullable = familyOf(value.type) === "union" || isClrObject(value.type);
  if (!isNullable) return wrap(scope, value);
  if (value.type.kind === "optional") {
    const trial = scope.branch();
    const inner = again(trial, { code: value.code, type: value.type.inner }, target.inner, site);
    const keepsNull =
      inner.code === value.code ||
      (inner.code.kind === "cast" && !types.isValueType(target) && !types.isValueType(value.type));
    if (keepsNull && trial.statements.length === 0) return { code: inner.code, type: target };
  }
  const parts = split(scope, value);
  return choose(
    scope,
    parts.test,
    target,
    (inner) => wrap(inner, parts.value),
    () => absentValue(scope, target),
  );
}

import { ts } from "ts-morph";
import { isConst, unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import { isStaticStorage } from "../declarations/statics";
import { buildArray, itemAs } from "../expressions/array-literal";
import { variableNamedBy } from "../expressions/assignment";
import { indexedPlace } from "../expressions/element";
import { lowerAs, lowerNarrowed, lowerOperand, narrowedAt, narrowedTo } from "../expressions/expression";
import { finishRecord, startRecord } from "../expressions/object-literal";
import { spreadInto } from "../expressions/object-spread";
import { lowerPlace, read } from "../expressions/place";
import { asReceiver, propertyPlace, refuseDetachedMethod } from "../expressions/property";
import { withStaleSurplus } from "../expressions/stale-narrowing";
import { entryPlace, keyText } from "../objects/entries";
import { requireKeys } from "../objects/listing";
import { remember } from "../remember";
import type { Scope } from "../scope";
import { noteObjectWith } from "../types/join";
import { Shape } from "../types/layouts";
import { mayBeAbsent, present, type RecordType, type Type } from "../types/type";
import { split } from "../values/absence";
import { fromGame } from "../values/clr-values";
import { convert, narrow } from "../values/convert";
import { strictlyEqual } from "../values/equality";
import { choose, LENGTH_RANGE, numberValue, pin, reusable, UNDEFINED_VALUE, type Value } from "../values/value";
import { checkedItemType, collectFirstItems, type Item, iterate, iterateValue } from "./iteration";
import { isList, isPattern, type Part, type Pattern, partsOf, type Target } from "./patterns";
import { declaredType, declareVariable, existingVariable } from "./variable-declarations";

export function declarePattern(scope: Scope, pattern: ts.BindingPattern, source: ts.Expression): void {
  bindItem(scope, pattern, lowerSource(scope, pattern, source));
}

export function assignPattern(scope: Scope, pattern: Pattern, source: ts.Expression, isUsed: boolean): Value {
  const value = isUsed ? pin(scope, lowerNarrowed(scope, source)) : undefined;
  bindItem(scope, pattern, value ?? lowerSource(scope, pattern, source));
  return value ?? UNDEFINED_VALUE;
}

export function bindItem(scope: Scope, target: Target, item: Item, fallback?: ts.Expression): void {
  if (isPattern(target)) {
    const whole = fallback ? withFallback(scope, item, fallback, present(scope.typeAt(target))) : item;
    if (isList(target)) bindList(scope, target, whole);
    else bindFields(scope, target, itemValue(scope, whole, scope.typeAt(target), target));
    return;
  }
  const isDeclaration =
    ts.isIdentifier(target) &&
    [ts.isVariableDeclaration, ts.isBindingElement, ts.isParameter].some((is) => is(target.parent));
  const holder = isDeclaration
    ? ts.isParameter(target.parent)
      ? undefined
      : target.parent
    : variableNamedBy(scope, target);
  if (holder && !fallback && !Array.isArray(item)) scope.types.layouts.addSurplus(holder, item.surplus);
  if (isDeclaration) {
    const type = existingVariable(scope, target)?.type ?? declaredType(scope, target);
    const value = fallback ? withFallback(scope, item, fallback, type) : itemValue(scope, item, type, target);
    const keepsOwnType = !existingVariable(scope, target) && !scope.pass.variables.isWritten(target.parent);
    declareVariable(scope, target, keepsOwnType ? value : convert(scope, value, type, target));
    return;
  }
  const place = lowerPlace(scope, target);
  const operands = place.operands.map((operand) => reusable(scope, operand));
  const value = fallback ? withFallback(scope, item, fallback, place.type) : itemValue(scope, item, place.type, target);
  place.write(scope, operands, convert(scope, value, place.type, target));
}

/** A default applies to `undefined` alone, not to `null`. */
function withFallback(scope: Scope, item: Item, fallback: ts.Expression, type: Type): Value {
  if (Array.isArray(item) || !mayBeAbsent(item.type)) return itemValue(scope, item, type, fallback);
  const otherwise = (inner: Scope): Value => lowerAs(inner, fallback, type);
  if (item.type.kind === "optional" && item.type.absence === "undefined") {
    const { test, value } = split(scope, item);
    return choose(scope, test, type, (inner) => narrow(inner, value, type, fallback), otherwise);
  }
  const held = reusable(scope, item);
  const isMissing = strictlyEqual(scope, held, UNDEFINED_VALUE, fallback);
  return choose(scope, isMissing, type, otherwise, (inner) => narrow(inner, held, type, fallback));
}

function itemValue(scope: Scope, item: Item, type: Type, site: ts.Node): Value {
  if (Array.isArray(item)) return itemAs(scope, item, type, site);
  const value = fromGame(scope, item);
  // An array that is shared as one of a base class may hold instances of another subclass.
  const staysAsStored = value.type.kind === "class" && type.kind === "class";
  const isExact = value.type.kind === "int" || value.type.kind === "absent";
  if (
    staysAsStored &&
    ts.isIdentifier(site) &&
    isConst(site.parent) &&
    !isStaticStorage(site.parent) &&
    !existingVariable(scope, site)
  )
    return value;
  return isExact ? value : narrowedTo(scope, value, type, site);
}

/** `[a, b] = [b, a]` needs no array. */
function lowerSource(scope: Scope, pattern: Pattern, source: ts.Expression): Item {
  const inner = unwrapped(source);
  const isPlainList = isList(pattern) && ts.isArrayLiteralExpression(inner) && !inner.elements.some(ts.isSpreadElement);
  const hasLiteral = isPlainList && inner.elements.some((element) => isPattern(element) || ts.isFunctionLike(element));
  if (isPlainList && !hasLiteral && !partsOf(pattern).some((part) => part?.isRest)) {
    return inner.elements.map((element) => {
      const value = lowerOperand(scope, element);
      return pin(scope, value.surplus && ts.isArrayBindingPattern(pattern) ? value : narrowedAt(scope, value, element));
    });
  }
  const checked = scope.types.checkedType(source);
  if (isList(pattern) && !scope.checker.isArrayLikeType(checked) && itemsTakenBy(pattern) > 0)
    return collectFirstItems(
      scope,
      itemsTakenBy(pattern),
      source,
      (visit) => iterate(scope, source, visit),
      checkedItemType(scope, source),
    );
  const annotation = ts.isVariableDeclaration(pattern.parent) ? pattern.parent.type : undefined;
  if (annotation && isPattern(inner)) return lowerAs(scope, source, scope.typeAt(annotation));
  return ts.isArrayLiteralExpression(inner)
    ? buildArray(scope, inner.elements, scope.typeAt(inner))
    : lowerNarrowed(scope, source);
}

function itemsTakenBy(pattern: Pattern): number {
  const parts = partsOf(pattern);
  return parts.some((part) => part?.isRest) ? LENGTH_RANGE[1] : parts.length;
}

function bindList(scope: Scope, pattern: Pattern, source: Item): void {
  const parts = partsOf(pattern);
  const staysApart = Array.isArray(source) && !parts.some((part) => part?.isRest);
  const array = staysApart ? undefined : pin(scope, asList(scope, source, pattern), "items");
  const itemAt = ({ target, isRest }: Part, at: number): Value => {
    if (!array) return (source as Value[])[at] ?? UNDEFINED_VALUE;
    if (isRest) return { code: cs.callMethod(array.code, "Slice", cs.double(at)), type: array.type };
    return read(scope, indexedPlace(scope, array, numberValue(at), target));
  };
  for (const [at, part] of parts.entries()) {
    if (part) bindItem(scope, part.target, itemAt(part, at), part.fallback);
  }
}

function asList(scope: Scope, source: Item, pattern: Pattern): Value {
  if (Array.isArray(source)) return itemAs(scope, source, scope.typeAt(pattern), pattern);
  const value = asReceiver(scope, source, pattern);
  if (value.type.kind === "array" || value.type.kind === "clrArray" || itemsTakenBy(pattern) === 0) return value;
  const each = (visit: (scope: Scope, item: Item) => void): void => iterateValue(scope, value, pattern, visit);
  return collectFirstItems(scope, itemsTakenBy(pattern), pattern, each, checkedItemType(scope, pattern));
}

function bindFields(scope: Scope, pattern: Pattern, source: Value): void {
  const isDeclaration = ts.isObjectBindingPattern(pattern);
  const object = pin(
    scope,
    isDeclaration ? asReceiver(scope, source, pattern) : narrow(scope, source, present(source.type), pattern),
    "source",
  );
  const checked = isDeclaration ? scope.types.checkedType(pattern) : undefined;
  const taken: string[] = [];
  const computedKeys: Value[] = [];
  const fieldFor = ({ key, computed, target, isRest }: Part): Value => {
    if (isRest) return withoutKeys(scope, restOf(scope, object, taken, target, pattern), computedKeys);
    if (computed) {
      if (object.type.kind !== "record" && object.type.kind !== "class")
        throw new Refusal("dynamicKeys", computed, "a computed name");
      computedKeys.push(pin(scope, keyText(scope, lowerOperand(scope, computed), computed), "key"));
      return read(scope, entryPlace(scope, object, computedKeys.at(-1)!, target));
    }
    const layout = object.type.kind === "record" ? object.type.shape.layout : undefined;
    if (layout && !layout.slots.has(key) && !layout.entries) return UNDEFINED_VALUE;
    refuseDetachedMethod(scope, object, key, target);
    const field = checked?.getProperty(key)?.valueDeclaration;
    const value = read(scope, propertyPlace(scope, object, key, field, target));
    return field && ts.isIdentifier(target) ? withStaleSurplus(scope, value, target, field) : value;
  };
  for (const part of partsOf(pattern).filter((each) => each !== undefined)) {
    bindItem(scope, part.target, fieldFor(part), part.fallback);
    if (!part.computed) taken.push(part.key);
  }
}

function withoutKeys(scope: Scope, rest: Value, keys: readonly Value[]): Value {
  for (const key of keys) {
    requireKeys(scope.types, rest.type);
    noteObjectWith(scope.types, (rest.type as RecordType).shape, []);
    scope.emit(cs.evaluate(cs.callStatic("JsObject", "Delete", rest.code, key.code)));
  }
  return rest;
}

function restOf(scope: Scope, object: Value, taken: readonly string[], target: Target, pattern: Pattern): Value {
  const { types } = scope;
  const checked = scope.typeAt(target);
  // A rest that may be empty has the type `{}`, which has no shape.
  const ownShape = (): Shape => new Shape(types.newId(), "rest", true);
  const key = `rest ${types.idOf(target)}`;
  const type: RecordType =
    checked.kind === "record" ? checked : { kind: "record", shape: remember(types.layouts.shapes, key, ownShape) };
  const rest = startRecord(scope, type);
  noteObjectWith(scope.types, type.shape, spreadInto(scope, rest, object, pattern, taken));
  return finishRecord(scope, rest);
}

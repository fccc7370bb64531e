// Keys that are known only at run time: `table[name]`, `in` and `delete`.

import { ts } from "ts-morph";
import { isWritten, unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { recordName } from "../cs-types";
import { propertyType } from "../declarations/class-members";
import { enumKeys } from "../declarations/enums";
import { elementOf } from "../expressions/array-literal";
import { surplusOfItem } from "../expressions/element";
import { lowerOperand } from "../expressions/expression";
import type { Place } from "../expressions/place";
import { lowerReceiver } from "../expressions/property";
import type { Scope } from "../scope";
import { findMember } from "../types/hierarchy";
import { addEntries, addSlot, joinAll, noteObjectWith } from "../types/join";
import { isContainer } from "../types/kinds";
import { noteStoredAsUnknown } from "../types/through-unknown";
import type { BoxedType, RecordType, Type } from "../types/type";
import { alternatives, boxedForm, describe, isNumeric, isUnknown, present, STRING, UNKNOWN } from "../types/type";
import { resultOfTry } from "../values/absence";
import { asText } from "../values/text";
import type { Value } from "../values/value";
import { booleanValue, codes, inOrder, stringValue } from "../values/value";
import { fieldNames, lowerListed, requireKeys, requireKeysThroughout } from "./listing";

/** The field in which an object keeps its keys, and the values of those that have no slot. */
export const OWN_KEYS = "JsOwn";

export function keyText(scope: Scope, key: Value, site: ts.Node): Value {
  return { code: asText(scope, key, site), type: STRING };
}

/** The type of the value under any one key of an object, as the runtime hands it out. */
export function anyValueOf(scope: Scope, object: Type): BoxedType {
  const { types } = scope;
  const held = alternatives(object).flatMap((member) => valueTypes(scope, member));
  const joined = isUnknown(object) ? UNKNOWN : joinAll(types, held);
  if (isUnknown(joined)) for (const type of held.flatMap(alternatives)) noteStoredAsUnknown(types, type);
  // The runtime cannot adapt a function, so all of an object's must have one signature.
  const signature = alternatives(joined).find((type) => type.kind === "function");
  for (const { shape } of alternatives(object).filter((member) => member.kind === "record")) {
    if (!signature) break;
    for (const [name, slot] of [...shape.layout.slots])
      if (present(slot).kind === "function") addSlot(types, shape, name, signature);
    if (shape.layout.entries && present(shape.layout.entries).kind === "function") addEntries(types, shape, signature);
  }
  return boxedForm(joined);
}

function valueTypes(scope: Scope, type: Type): Type[] {
  if (type.kind === "array") return [elementOf(scope, type)];
  if (type.kind === "class")
    return fieldNames(scope.types, type).map((name) => propertyType(scope, findMember(scope.types, type, name)!));
  if (type.kind !== "record") return [type.kind === "string" ? STRING : UNKNOWN];
  const { slots, entries } = type.shape.layout;
  return [...(entries ? [entries] : []), ...slots.values()];
}

export function entryPlace(scope: Scope, object: Value, key: Value, site: ts.Node): Place {
  const { types } = scope;
  requireKeys(types, object.type);
  const shape = object.type.kind === "record" ? object.type.shape : undefined;
  // A mapped type in generic code tells what it holds only where it is used.
  if (shape?.hasIndex && !shape.layout.entries)
    addEntries(types, shape, ts.isExpression(site) ? scope.typeAt(site) : UNKNOWN);
  const surplus = surplusOfItem(scope);
  const operands = [object, key];
  const { entries, slots, implementers } = shape?.layout ?? {};
  if (entries && slots?.size === 0 && implementers?.size === 0) {
    const call = ([held, name]: readonly Value[], method: string, ...more: CsExpression[]): CsExpression =>
      cs.callMethod(cs.member(held!.code, OWN_KEYS), method, name!.code, ...more);
    return {
      type: entries,
      operands,
      read: (inner, held) => ({
        ...resultOfTry(inner, entries, (out) => call(held, "TryGet", out)),
        required: { code: call(held, "Required"), type: entries },
        surplus,
      }),
      write: (inner, held, value) => inner.emit(cs.evaluate(call(held, "Put", value.code))),
    };
  }
  const type = anyValueOf(scope, object.type);
  return {
    type,
    operands,
    read: (_, held) => ({ code: cs.callStatic("JsObject", "Get", ...codes(held)), type, surplus }),
    write: (inner, held, value) =>
      inner.emit(cs.evaluate(cs.callStatic("JsObject", "Set", ...codes(held), value.code))),
  };
}

/** `value.name` after `"name" in value`, where the value is `unknown` and may be any object, an error included. */
export function probedField(scope: Scope, object: Value, node: ts.PropertyAccessExpression): Value | undefined {
  if (!isUnknown(object.type) || isWritten(node)) return undefined;
  // A type guard's `(value as Route).name`, where the JSON may be an array or a string.
  const isGuessed =
    scope.types.layouts.knows("parsesUnchecked") &&
    scope.typeAt(node.expression).kind === "record" &&
    present(scope.typeAt(node)).kind !== "function";
  if (isGuessed) return probedEntry(scope, object, stringValue(node.name.text));
  const checked = scope.types.checkedType(node.expression);
  const field = checked.isIntersection() ? checked.getProperty(node.name.text) : undefined;
  if (!field || field.valueDeclaration || !(scope.checker.getTypeOfSymbol(field).flags & ts.TypeFlags.Unknown))
    return undefined;
  return probedEntry(scope, object, stringValue(node.name.text));
}

export function probedEntry(scope: Scope, object: Value, key: Value): Value {
  requireKeysThroughout(scope, UNKNOWN, undefined);
  return { code: cs.callStatic("JsObject", "Get", object.code, key.code), type: UNKNOWN };
}

export function lowerIn(scope: Scope, node: ts.BinaryExpression): CsExpression {
  if (ts.isPrivateIdentifier(node.left)) throw new Refusal("syntax", node, "`#name in`");
  const fixed = enumKeys(scope, node.right);
  if (fixed) return cs.callMethod(fixed.code, "Includes", asText(scope, lowerOperand(scope, node.left), node.left));
  const [key, object] = inOrder(scope, [
    (inner) => keyText(inner, lowerOperand(inner, node.left), node.left),
    (inner) => lowerListed(inner, node.right),
  ]);
  const hasBuiltinMembers = alternatives(object!.type).find((type) => isContainer(type) || type.kind === "function");
  if (hasBuiltinMembers && !(hasBuiltinMembers.kind === "array" && isNumeric(scope.typeAt(node.left))))
    throw new Refusal("operator", node, "in", describe(hasBuiltinMembers));
  return cs.callStatic("JsObject", "Has", key!.code, object!.code);
}

export function lowerDelete(scope: Scope, node: ts.DeleteExpression): Value {
  const target = unwrapped(node.expression);
  const isAccess = ts.isPropertyAccessExpression(target) || ts.isElementAccessExpression(target);
  if (!isAccess || ts.isOptionalChain(target)) throw new Refusal("syntax", node, "This kind of `delete`");
  const [object, key] = inOrder(scope, [
    (inner) => lowerReceiver(inner, target.expression),
    (inner) =>
      ts.isPropertyAccessExpression(target)
        ? stringValue(target.name.text)
        : keyText(inner, lowerOperand(inner, target.argumentExpression), target),
  ]) as [Value, Value];
  if (object.type.kind === "array") throw new Refusal("arrayHole", node);
  const plain = requirePlainObject(scope, object, "`delete`", node);
  const { shape } = plain.type;
  requireKeys(scope.types, object.type);
  const mayGo = (name: string): boolean => key.code.kind !== "literal" || key.code.value === name;
  noteObjectWith(
    scope.types,
    shape,
    [...(shape.layout.certain ?? shape.layout.slots.keys())].filter((name) => !mayGo(name)),
  );
  return booleanValue(cs.callStatic("JsObject", "Delete", plain.code, key.code));
}

/** An instance's fields are plain C# fields, which cannot be taken away or locked. */
export function requirePlainObject(
  scope: Scope,
  value: Value,
  what: string,
  site: ts.Node,
): Value & { type: RecordType } {
  const type = present(value.type);
  const [instance] = type.kind === "record" ? type.shape.layout.implementers.values() : [type];
  if (type.kind === "record" && !instance) return { code: value.code, type };
  // All that is cast from `unknown` may share a class with JSON, so there an instance is no sign that this is one.
  if (type.kind === "record" && type.shape.layout === scope.types.layouts.plainObject?.layout)
    return { code: cs.cast(cs.named(recordName(scope.pass, type.shape.layout)), value.code), type };
  throw new Refusal("dynamicKeys", site, `${what} on \`${describe(instance ?? type)}\``);
}

import { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import { enumEntries } from "../declarations/enums";
import { arrayTypeFor, elementOf, itemAs, newArray, push } from "../expressions/array-literal";
import { lowerEach, lowerNarrowed, lowerOperand } from "../expressions/expression";
import { finishRecord, startRecord } from "../expressions/object-literal";
import { assignToInstance, spreadInto } from "../expressions/object-spread";
import { anyValueOf, entryPlace, keyText, requirePlainObject } from "../objects/entries";
import { lowerListed, requireKeys } from "../objects/listing";
import type { Scope } from "../scope";
import { iterate, iterateValue } from "../statements/iteration";
import { noteObjectWith } from "../types/join";
import { primitiveName } from "../types/kinds";
import type { RecordType, Type } from "../types/type";
import { arrayOf, describe, isUnknown, present, STRING, UNKNOWN } from "../types/type";
import { narrow } from "../values/convert";
import type { Value } from "../values/value";
import { booleanValue, codes, inOrder, pin, stringValue } from "../values/value";
import { entryParts } from "./collections";

/** `Object.keys` and its like. */
export function lowerObjectStatic(
  scope: Scope,
  node: ts.CallExpression,
  name: string,
  expected: Type | undefined,
): Value {
  const spread = node.arguments.find(ts.isSpreadElement);
  if (spread) throw new Refusal("spreadArgument", spread);
  const [first, second] = node.arguments as readonly ts.Expression[] as [ts.Expression, ts.Expression];
  switch (name) {
    case "keys":
    case "values":
    case "entries":
      return lowerListing(scope, node, name, expected);
    case "hasOwn":
      return lowerHasOwn(scope, first, second);
    case "is": {
      const values = lowerEach(scope, node.arguments, UNKNOWN);
      scope.types.layouts.noteCompared(UNKNOWN);
      return booleanValue(cs.callStatic("JsObject", "Is", ...codes(values)));
    }
    case "assign":
      return lowerAssign(scope, node);
    case "fromEntries":
      return lowerFromEntries(scope, node, expected);
    case "freeze":
      return lowerFreeze(scope, first, expected);
    default:
      throw new Refusal("noImplementation", node, name);
  }
}

export function lowerHasOwn(scope: Scope, object: ts.Expression, key: ts.Expression): Value {
  const args = inOrder(scope, [
    (inner) => lowerListed(inner, object),
    (inner) => keyText(inner, lowerOperand(inner, key), key),
  ]);
  return booleanValue(cs.callStatic("JsObject", "HasOwn", ...codes(args)));
}

function lowerListing(
  scope: Scope,
  node: ts.CallExpression,
  view: "keys" | "values" | "entries",
  expected: Type | undefined,
): Value {
  const source = node.arguments[0]!;
  const type = arrayTypeFor(scope, node, expected);
  const results = pin(scope, newArray(scope, type, []), "results");
  const add = (inner: Scope, key: Value, value: Value): void =>
    push(
      inner,
      results,
      itemAs(inner, { keys: key, values: value, entries: [key, value] }[view], elementOf(scope, type), node),
    );
  const named = scope.declarationOf(source);
  if (named && ts.isEnumDeclaration(named)) {
    for (const [key, value] of enumEntries(scope, named)) add(scope, stringValue(key), value);
    return results;
  }
  const object = pin(scope, lowerListed(scope, source));
  const keys = { code: cs.callStatic("JsObject", "Keys", object.code), type: arrayOf(STRING) };
  iterateValue(scope, keys, source, (inner, item) => {
    const key = pin(inner, item as Value, "key");
    add(
      inner,
      key,
      view === "keys"
        ? key
        : { code: cs.callStatic("JsObject", "Get", object.code, key.code), type: anyValueOf(inner, object.type) },
    );
  });
  return results;
}

function lowerFreeze(scope: Scope, node: ts.Expression, expected: Type | undefined): Value {
  const value = lowerNarrowed(scope, node, expected);
  const type = present(value.type);
  // A `Map` or a function has no fields of its own to lock, so freezing one changes nothing.
  if (primitiveName(type) || type.kind === "map" || type.kind === "set" || type.kind === "function") return value;
  const frozen = type.kind === "array" ? value : requirePlainObject(scope, value, "`Object.freeze`", node);
  if (type.kind === "array") scope.types.layouts.learn("freezesArrays");
  else requireKeys(scope.types, type);
  const code = cs.call(cs.staticMember("JsObject", "Freeze"), [frozen.code], [scope.csType(type)]);
  return { code, type: value.type };
}

function lowerAssign(scope: Scope, node: ts.CallExpression): Value {
  const [target, ...sources] = node.arguments.map((argument) => pin(scope, lowerNarrowed(scope, argument)));
  if (sources.some((source) => isUnknown(source.type))) throw new Refusal("operator", node, "Object.assign", "unknown");
  if (target!.type.kind === "class") {
    for (const [at, source] of sources.entries()) assignToInstance(scope, target!, source, node.arguments[at + 1]!);
    return target!;
  }
  if (target!.type.kind !== "record")
    throw new Refusal("dynamicKeys", node, `\`Object.assign\` on \`${describe(target!.type)}\``);
  const plain = requirePlainObject(scope, target!, "`Object.assign`", node);
  for (const [at, source] of sources.entries()) spreadInto(scope, plain, source, node.arguments[at + 1]!);
  return { code: target!.code, type: plain.type };
}

function lowerFromEntries(scope: Scope, node: ts.CallExpression, expected: Type | undefined): Value {
  const wanted = expected && present(expected);
  const type = wanted?.kind === "record" && wanted.shape.hasIndex ? wanted : (scope.typeAt(node) as RecordType);
  noteObjectWith(scope.types, type.shape, []);
  const record = finishRecord(scope, startRecord(scope, type));
  iterate(scope, node.arguments[0]!, (inner, item) => {
    const [key, value] = entryParts(inner, item, node);
    const place = entryPlace(inner, record, pin(inner, keyText(inner, key!, node)), node);
    place.write(inner, place.operands, narrow(inner, value!, place.type, node));
  });
  return record;
}

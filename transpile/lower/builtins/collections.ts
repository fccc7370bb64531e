import { ts } from "ts-morph";
import { isNullable, iteratorMethod } from "../../check/checked-types";
import { isFilledOrIterated } from "../../check/filled-arrays";
import { unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { arrayTypeFor, buildArray, elementOf, itemAs, newArray, push } from "../expressions/array-literal";
import { indexedPlace } from "../expressions/element";
import { lowerAs, lowerOperand } from "../expressions/expression";
import { read } from "../expressions/place";
import { lengthOf, lowerReceiver, propertyPlace } from "../expressions/property";
import { iteratorFrom } from "../iterators/iterator-values";
import type { Scope } from "../scope";
import { checkedItemType, collectItems, type Item, iterate } from "../statements/iteration";
import { isBuiltinNamed, isContainer } from "../types/kinds";
import { TYPED_ARRAY } from "../types/map-type";
import {
  alternatives,
  arrayOf,
  boxedForm,
  builtin,
  describe,
  functionOf,
  isNumeric,
  isUnknown,
  NUMBER,
  present,
  type Type,
  UNDEFINED,
  UNKNOWN,
} from "../types/type";
import { unwrap } from "../values/absence";
import { convert } from "../values/convert";
import { booleanValue, codes, inOrder, numberValue, type Operand, pin, type Value } from "../values/value";
import { builtinOwner, isBuiltin } from "./builtin-values";
import { retypeNewArray } from "./retype-array";

/** The built-in calls that make or take an iterable. Undefined for all others. */
export function lowerCollectionCall(
  scope: Scope,
  node: ts.CallExpression,
  callee: ts.PropertyAccessExpression,
  expected: Type | undefined,
): Value | undefined {
  const name = callee.name.text;
  const object = unwrapped(callee.expression);
  const isArray = (each: ts.Node): boolean =>
    ts.isIdentifier(each) && each.text === "Array" && isBuiltin(scope.declarationOf(each));
  if (name === "keys" || name === "values" || name === "entries")
    return iteratorFrom(scope, lowerReceiver(scope, callee.expression), checkedItemType(scope, node), node, name);
  if (scope.types.tag(scope.checker.getResolvedSignature(node)?.declaration, "items") !== undefined)
    return lowerConcat(scope, node, callee);
  const owner = builtinOwner(scope, node) ?? "";
  if (TYPED_ARRAY.test(owner)) {
    const numbers =
      name === "of" ? buildArray(scope, node.arguments, arrayOf(NUMBER)) : lowerArrayFrom(scope, node, arrayOf(NUMBER));
    return newTypedArray(scope, builtin(owner), numbers);
  }
  if (isArray(object) && name === "of") return buildArray(scope, node.arguments, arrayTypeFor(scope, node, expected));
  if (isArray(object))
    return name === "from"
      ? lowerArrayFrom(scope, node, arrayTypeFor(scope, node, expected))
      : lowerIsArray(scope, node.arguments[0]!);
  const isMade = ts.isNewExpression(object) || ts.isCallExpression(object);
  if (name !== "fill" || !isMade || !isArray(object.expression) || node.arguments.length !== 1) return undefined;
  const type = arrayTypeFor(scope, node, expected);
  const args = inOrder(scope, [
    (inner) => lowerAs(inner, object.arguments![0]!, NUMBER),
    (inner) => lowerAs(inner, node.arguments[0]!, elementOf(scope, type)),
  ]);
  return { code: cs.callStatic(scope.csType(type), "Filled", ...codes(args)), type };
}

/** `Array(n)` that a loop fills, or that is only iterated over, as in `[...Array(n)]`, which reads holes as `undefined`. */
export function lowerUnfilledArray(scope: Scope, node: ts.CallExpression | ts.NewExpression, type: Type): Value {
  if (!isFilledOrIterated(node)) {
    const length = lowerAs(scope, node.arguments![0]!, NUMBER).code;
    const blank = cs.defaultOf(scope.csType(elementOf(scope, type)));
    return { code: cs.callStatic(scope.csType(type), "Filled", length, blank), type };
  }
  if (node.typeArguments) throw new Refusal("arrayHole", node);
  return undefinedItems(scope, lowerAs(scope, node.arguments![0]!, NUMBER).code);
}

/** `concat` of single items among arrays. */
function lowerConcat(scope: Scope, node: ts.CallExpression, callee: ts.PropertyAccessExpression): Value {
  const array = lowerReceiver(scope, callee.expression);
  const asArray = (inner: Scope, item: ts.Expression): Value => {
    if (ts.isSpreadElement(item)) throw new Refusal("spreadArgument", item);
    const type = scope.typeAt(item);
    if (type.kind === "array") return lowerAs(inner, item, array.type);
    if (isUnknown(type) || alternatives(type).some((member) => member.kind === "array"))
      throw new Refusal("operator", item, "concat", describe(type));
    return buildArray(inner, [item], array.type);
  };
  const [held, ...parts] = inOrder(scope, [
    () => array,
    ...node.arguments.map((item) => (inner: Scope) => asArray(inner, item)),
  ]);
  return { code: cs.callMethod(held!.code, "Concat", ...codes(parts)), type: array.type };
}

export function lowerNewCollection(scope: Scope, node: ts.NewExpression, type: Type): Value {
  if (type.kind === "array")
    return node.arguments?.length ? lowerUnfilledArray(scope, node, type) : newArray(scope, type, []);
  if (!isContainer(type)) throw new Refusal("arrayHole", node);
  if (type.kind === "builtin" && TYPED_ARRAY.test(type.name)) {
    const [given] = node.arguments ?? [];
    const isLength = !given || isNumeric(scope.typeAt(given));
    return newTypedArray(
      scope,
      type,
      isLength ? (given ? lowerAs(scope, given, NUMBER) : numberValue(0)) : collectItems(scope, given, NUMBER),
    );
  }
  const hasValues = type.args.length === 2;
  const created: Value = { code: cs.create(scope.csType(type)), type };
  const source = node.arguments?.[0];
  if (!source) return created;
  const collection = pin(scope, created, hasValues ? "map" : "set");
  const parts = type.args.map((arg) => scope.types.stored(arg));
  const add = (inner: Scope, operands: readonly Operand[]): void => {
    const args = codes(inOrder(inner, operands));
    inner.emit(cs.evaluate(cs.callMethod(collection.code, hasValues ? "Set" : "Add", ...args)));
  };

  const written = writtenItems(unwrapped(source), hasValues);
  if (written) {
    for (const nodes of written)
      add(
        scope,
        nodes.map((each, at) => (inner) => lowerAs(inner, each, parts[at]!)),
      );
    return collection;
  }
  const checked = scope.types.checkedType(source);
  if (isNullable(scope.checker, checked))
    throw new Refusal("operator", source, `new ${node.expression.getText()}`, scope.checker.typeToString(checked));
  iterate(scope, source, (inner, item) => {
    const items = hasValues ? entryParts(inner, item, source) : [item];
    add(
      inner,
      items.map((part, at) => (branch) => itemAs(branch, part, parts[at]!, source)),
    );
  });
  return collection;
}

function newTypedArray(scope: Scope, type: Type, lengthOrItems: Value): Value {
  return { code: cs.callStatic(scope.csType(type), "Create", lengthOrItems.code), type };
}

/** The items of `new Set([a, b])` or `new Map([[a, b]])`, which need no arrays. */
function writtenItems(source: ts.Expression, hasValues: boolean): (readonly ts.Expression[])[] | undefined {
  const isPlainList = (node: ts.Expression): node is ts.ArrayLiteralExpression =>
    ts.isArrayLiteralExpression(node) && !node.elements.some(ts.isSpreadElement);
  if (!isPlainList(source)) return undefined;
  if (!hasValues) return source.elements.map((element) => [element]);
  const entries: readonly ts.Expression[] = source.elements;
  return entries.every(isPlainList) ? entries.map((entry) => entry.elements) : undefined;
}

export function entryParts(scope: Scope, item: Item, site: ts.Node): Value[] {
  if (Array.isArray(item)) return item;
  const entry = pin(scope, unwrap(scope, item), "entry");
  return [0, 1].map((at) => read(scope, indexedPlace(scope, entry, numberValue(at), site)).required!);
}

function lowerArrayFrom(scope: Scope, node: ts.CallExpression, type: Type): Value {
  const [source, mapper] = node.arguments as readonly ts.Expression[] as [ts.Expression, ts.Expression?];
  const isCounted = !iteratorMethod(scope.checker, scope.types.checkedType(source));
  if (!mapper) {
    const isBlank = isCounted && present(scope.typeAt(source)).kind === "record";
    return isBlank
      ? retypeNewArray(scope, blanks(scope, source), type, node)
      : collectItems(scope, source, elementOf(scope, type));
  }
  if (!isCounted && ts.isFunctionLike(mapper)) return mapWhileReading(scope, source, mapper, type);
  const items = isCounted ? blanks(scope, source) : collectItems(scope, source);
  const signature = functionOf([elementOf(scope, items.type), NUMBER, items.type], elementOf(scope, type));
  // The runtime's `Map` passes the array as well, which `Array.from` does not.
  const asMapper = (inner: Scope): Value =>
    convert(
      inner,
      lowerAs(inner, mapper, { ...signature, parameters: signature.parameters.slice(0, 2) }),
      signature,
      mapper,
    );
  const [held, callback] = inOrder(scope, [() => items, asMapper]);
  return { code: cs.call(cs.member(held!.code, "Map"), [callback!.code], [scope.csType(signature.returns)]), type };
}

/** The mapper runs between reads, and may change what is read. Making it before the source has no effect to reorder. */
function mapWhileReading(scope: Scope, source: ts.Expression, mapper: ts.Expression, type: Type): Value {
  const given = checkedItemType(scope, source);
  const returns = elementOf(scope, type);
  const callback = pin(scope, lowerAs(scope, mapper, functionOf([given, NUMBER], returns)), "mapper");
  const results = pin(scope, newArray(scope, type, []), "results");
  iterate(scope, source, (inner, item) => {
    const args = [itemAs(inner, item, given, source).code, lengthOf(results).code];
    push(inner, results, { code: cs.call(callback.code, args), type: returns });
  });
  return results;
}

/** What `{ length: n }` stands for: `n` times `undefined`. */
function blanks(scope: Scope, size: ts.Expression): Value {
  const given = read(scope, propertyPlace(scope, lowerReceiver(scope, size), "length", undefined, size));
  const length = convert(scope, given, NUMBER, size);
  const count = cs.callStatic("JsMath", "Max", cs.callStatic("Js", "ToInt32", length.code), cs.double(0));
  return undefinedItems(scope, count);
}

function undefinedItems(scope: Scope, count: CsExpression): Value {
  const type = arrayOf(UNDEFINED);
  return { code: cs.callStatic(scope.csType(type), "Filled", count, cs.defaultOf(cs.OBJECT)), type };
}

function lowerIsArray(scope: Scope, node: ts.Expression): Value {
  const value = lowerOperand(scope, node);
  const form = isBuiltinNamed(present(value.type), "Iterable") ? UNKNOWN : boxedForm(value.type);
  return booleanValue(cs.is(convert(scope, value, form, node).code, cs.named("IJsArray")));
}

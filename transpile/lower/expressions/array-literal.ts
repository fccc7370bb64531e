import { ts } from "ts-morph";
import { unionMembers } from "../../check/checked-types";
import * as cs from "../../csharp/builders";
import type { Scope } from "../scope";
import { type Item, iterate } from "../statements/iteration";
import { alternatives, arrayOf, present, type Type, UNKNOWN } from "../types/type";
import { narrow } from "../values/convert";
import type { Operand } from "../values/value";
import { codes, inOrder, pin, type Value } from "../values/value";
import { lowerAs } from "./expression";

export function lowerArrayLiteral(scope: Scope, node: ts.ArrayLiteralExpression, expected?: Type): Value {
  return buildArray(scope, node.elements, arrayTypeFor(scope, node, expected));
}

/** The array type in which to build a new array, so that it need not be converted afterwards. */
export function arrayTypeFor(scope: Scope, node: ts.Expression, expected?: Type): Type {
  const choices = alternatives(expected).filter((member) => member.kind === "array");
  if (choices.length === 1) return choices[0]!;
  const given = choices.length > 1 ? scope.checker.getContextualType(node) : undefined;
  // A pattern expects `any`.
  const context = given && given.flags & ts.TypeFlags.Any ? undefined : given;
  // Of a union of arrays that are stored apart, the member that the checker will take this one for.
  const own = scope.types.checkedType(node);
  const fitting = context && unionMembers(context).find((member) => scope.checker.isTypeAssignableTo(own, member));
  const contextual = context && present(scope.mapping(node).of(fitting ?? context));
  return contextual?.kind === "array" ? contextual : scope.typeAt(node);
}

export function elementOf(scope: Scope, array: Type): Type {
  return scope.types.stored(array.kind === "array" ? array.args[0]! : UNKNOWN);
}

export function newArray(scope: Scope, type: Type, items: readonly Value[]): Value {
  const args = items.length > 0 ? [cs.arrayOf(scope.csType(elementOf(scope, type)), codes(items))] : [];
  return { code: cs.create(scope.csType(type), args), type };
}

export function buildArray(
  scope: Scope,
  elements: readonly ts.Expression[],
  type: Type,
  first: readonly Operand[] = [],
): Value {
  const element = elementOf(scope, type);
  const firstSpread = elements.findIndex(ts.isSpreadElement);
  const leading = firstSpread < 0 ? elements : elements.slice(0, firstSpread);
  const start = newArray(
    scope,
    type,
    inOrder(scope, [...first, ...leading.map((node) => (inner: Scope) => lowerAs(inner, node, element))]),
  );
  if (firstSpread < 0) return start;

  const array = pin(scope, start, "items");
  for (const node of elements.slice(firstSpread)) {
    if (ts.isSpreadElement(node))
      iterate(scope, node.expression, (inner, item) => push(inner, array, itemAs(inner, item, element, node)));
    else push(scope, array, lowerAs(scope, node, element));
  }
  return array;
}

export function push(scope: Scope, array: Value, item: Value): void {
  scope.emit(cs.evaluate(cs.callMethod(array.code, "Push", item.code)));
}

/** An item as one value: the key and value of an entry become an array only here. */
export function itemAs(scope: Scope, item: Item, target: Type, site: ts.Node): Value {
  if (!Array.isArray(item)) {
    // The holes of `Array(n)` have the type `never`, which passes for a number, and must not become zeros.
    const isHole = item.type.kind === "absent" && target.kind !== "optional" && scope.types.isValueType(target);
    return narrow(scope, isHole ? { code: item.code, type: UNKNOWN } : item, target, site);
  }
  const type = alternatives(target).find((member) => member.kind === "array") ?? arrayOf(UNKNOWN);
  const parts = inOrder(
    scope,
    item.map((part) => (inner) => narrow(inner, part, elementOf(scope, type), site)),
  );
  return narrow(scope, newArray(scope, type, parts), target, site);
}

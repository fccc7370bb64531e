import { ts } from "ts-morph";
import { unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { warnOfFraction } from "../interop/pitfalls";
import type { Scope } from "../scope";
import { assignPattern } from "../statements/destructuring";
import { BIGINT, mayBeAbsent, NUMBER, present } from "../types/type";
import { isPresent, unwrap } from "../values/absence";
import { fromGame } from "../values/clr-values";
import { convert, narrow } from "../values/convert";
import { isTruthy } from "../values/truthiness";
import { inOrder, isSettled, numberValue, pin, reusable, UNDEFINED_VALUE, type Value } from "../values/value";
import { applyOperator } from "./arithmetic";
import { operatorOf } from "./binary";
import { lowerAs, lowerNarrowed } from "./expression";
import { lowerPlace, type Place } from "./place";
import { lowerText } from "./template";

export function lowerAssignment(scope: Scope, node: ts.BinaryExpression, isUsed: boolean): Value {
  // Without its `=`, and so empty for a plain assignment.
  const operator = operatorOf(node).slice(0, -1);
  const target = unwrapped(node.left);
  if (ts.isArrayLiteralExpression(target) || ts.isObjectLiteralExpression(target))
    return assignPattern(scope, target, node.right, isUsed);
  const place = lowerPlace(scope, target);
  warnOfFraction(scope, node, place.type);
  if (operator === "") return assignValue(scope, place, node.right, isUsed, variableNamedBy(scope, target));
  if (["&&", "||", "??"].includes(operator)) return assignIfNeeded(scope, place, operator, node, isUsed);
  return assignComputed(scope, place, operator, node, isUsed);
}

/** `+=` and its like. C#'s own operator serves where it means the same, and the right side needs no statements. */
function assignComputed(
  scope: Scope,
  place: Place,
  operator: string,
  node: ts.BinaryExpression,
  isUsed: boolean,
): Value {
  const isText = operator === "+" && scope.typeAt(node).kind === "string";
  const later = scope.branch();
  const right = isText ? lowerText(later, node.right) : lowerNarrowed(later, node.right);
  // Text may be appended to a string that is missing, which then reads as "undefined".
  const isNative = ["+", "-", "*", "/"].includes(operator) && place.type.kind === "number" && !isText;
  if (isNative && place.variable && later.statements.length === 0) {
    const code = cs.assign(
      place.variable(place.operands),
      convert(scope, right, place.type, node).code,
      `${operator}=`,
    );
    return finish(scope, { code, type: place.type }, isUsed);
  }
  const operands = place.operands.map((operand) => pin(scope, operand));
  const [before, change] = inOrder(scope, [
    (inner) => currentValue(inner, place, operands, node.left, isText),
    (inner) => {
      inner.emit(...later.statements);
      return right;
    },
  ]);
  return writeBack(scope, place, operands, applyOperator(scope, before!, operator, change!, node), node, isUsed);
}

export function lowerIncrement(
  scope: Scope,
  node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression,
  isUsed: boolean,
): Value {
  const place = lowerPlace(scope, node.operand);
  const operator = ts.tokenToString(node.operator)!;
  const kind = ts.isPrefixUnaryExpression(node) ? "prefix" : "postfix";
  if (place.type.kind === "number" && place.variable) {
    return { code: { kind, operator, operand: place.variable(place.operands) }, type: NUMBER };
  }
  const operands = place.operands.map((operand) => reusable(scope, operand));
  const current = currentValue(scope, place, operands, node.operand);
  const before = isUsed ? pin(scope, current) : current;
  const one: Value =
    before.type.kind === "bigint" ? { code: { kind: "literal", as: "long", value: 1n }, type: BIGINT } : numberValue(1);
  const after = applyOperator(scope, before, operator.charAt(0), one, node);
  const written = writeBack(scope, place, operands, after, node, isUsed && kind === "prefix");
  return isUsed && kind === "postfix" ? before : written;
}

/** The declaration of a variable, whose type may grow. A parameter's is part of its function's signature. */
export function variableNamedBy(scope: Scope, target: ts.Node): ts.Node | undefined {
  const declaration = ts.isIdentifier(target) ? scope.declarationOf(target) : undefined;
  return declaration && (ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration))
    ? declaration
    : undefined;
}

function assignValue(scope: Scope, place: Place, right: ts.Expression, isUsed: boolean, holder?: ts.Node): Value {
  const later = scope.branch();
  // The result is the value given, not what the place has made of it, such as a `float`.
  const isExact = !isUsed || place.type.kind !== "clr";
  const value = isExact ? lowerAs(later, right, place.type, holder) : lowerNarrowed(later, right, place.type);
  const mustPin = later.statements.length > 0 || isUsed;
  const operands = mustPin ? place.operands.map((operand) => pin(scope, operand)) : place.operands;
  scope.emit(...later.statements);
  return writeBack(scope, place, operands, value, right, isUsed);
}

/** `&&=`, `||=` and `??=`. */
function assignIfNeeded(
  scope: Scope,
  place: Place,
  operator: string,
  node: ts.BinaryExpression,
  isUsed: boolean,
): Value {
  const operands = place.operands.map((operand) => pin(scope, operand));
  const first = fromGame(scope, place.read(scope, operands));
  const result = isUsed ? scope.newVariable("result", first.type, first.code) : undefined;
  const test = (operator === "??" ? isPresent : isTruthy)(scope, result ?? first);
  const assignment = scope.collect((inner) => {
    const holder = variableNamedBy(scope, unwrapped(node.left));
    const value = assignValue(inner, { ...place, operands }, node.right, isUsed, holder);
    if (result) inner.emit(cs.store(result.code, convert(inner, value, result.type, node).code));
  });
  scope.emit(cs.when(operator === "&&" ? test : cs.not(test), assignment));
  return result ?? UNDEFINED_VALUE;
}

function currentValue(
  scope: Scope,
  place: Place,
  operands: readonly Value[],
  node: ts.Expression,
  isText = false,
): Value {
  const value = fromGame(scope, place.read(scope, operands));
  if (isText || !mayBeAbsent(value.type)) return value;
  return present(value.type).kind === "boxed"
    ? narrow(scope, value, present(scope.typeAt(node.parent)), node)
    : fromGame(scope, unwrap(scope, value));
}

function writeBack(
  scope: Scope,
  place: Place,
  operands: readonly Value[],
  value: Value,
  site: ts.Node,
  isUsed: boolean,
): Value {
  const held = isUsed ? pin(scope, value) : value;
  const later = scope.branch();
  const converted = convert(later, held, place.type, site);
  const ready =
    later.statements.length > 0 && !isSettled(held.code) ? operands.map((operand) => pin(scope, operand)) : operands;
  scope.emit(...later.statements);
  place.write(scope, ready, converted);
  return isUsed ? held : UNDEFINED_VALUE;
}

function finish(scope: Scope, assignment: Value, isUsed: boolean): Value {
  if (isUsed) return assignment;
  scope.emit(cs.evaluate(assignment.code));
  return UNDEFINED_VALUE;
}

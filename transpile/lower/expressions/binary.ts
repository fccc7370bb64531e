import { ts } from "ts-morph";
import { isAbsentLiteral, isAssignmentOperator, unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { lowerIn } from "../objects/entries";
import type { Scope } from "../scope";
import { primitiveName } from "../types/kinds";
import { BOOLEAN, describe, NUMBER, present, STRING, type Type } from "../types/type";
import { isPresent } from "../values/absence";
import { strictlyEqual } from "../values/equality";
import { asText } from "../values/text";
import { booleanValue, discard, inOrder, pin, type Value } from "../values/value";
import { applyOperator, COMPARISONS } from "./arithmetic";
import { lowerAssignment } from "./assignment";
import {
  lowerCondition,
  lowerEffect,
  lowerExpression,
  lowerLoosely,
  lowerNarrowed,
  lowerOperand,
  narrowedAt,
} from "./expression";
import { lowerInstanceOf } from "./instance-of";
import { lowerLogical } from "./logical";

export function operatorOf(node: ts.BinaryExpression): string {
  return ts.tokenToString(node.operatorToken.kind)!;
}

export function lowerBinary(scope: Scope, node: ts.BinaryExpression, expected?: Type): Value {
  if (isAssignmentOperator(node.operatorToken.kind)) return lowerAssignment(scope, node, true);
  const operator = operatorOf(node);
  switch (operator) {
    case ",":
      lowerEffect(scope, node.left);
      return lowerExpression(scope, node.right, expected);
    case "&&":
    case "||":
    case "??":
      if (operator !== "??" && [node.left, node.right].every((side) => isPlainBoolean(scope, side))) {
        return booleanValue(lowerBinaryCondition(scope, node)!);
      }
      return lowerLogical(scope, node, operator, expected);
    case "in":
      return booleanValue(lowerIn(scope, node));
    case "instanceof":
      return booleanValue(lowerInstanceOf(scope, node));
    case "===":
    case "==":
      return booleanValue(lowerEquality(scope, node));
    case "!==":
    case "!=":
      return booleanValue(cs.not(lowerEquality(scope, node)));
  }
  const isConcatenation = operator === "+" && scope.typeAt(node).kind === "string";
  if (isConcatenation) return lowerConcatenation(scope, node);
  const [left, right] = inOrder(
    scope,
    [node.left, node.right].map(
      (operand) => (inner) => (COMPARISONS.includes(operator) ? lowerCompared : lowerNarrowed)(inner, operand),
    ),
  );
  return applyOperator(scope, left!, operator, right!, node);
}

function isPlainBoolean(scope: Scope, node: ts.Expression): boolean {
  return scope.typeAt(node).kind === "boolean" && (scope.types.program.checksIndexes || isComputedTruth(node));
}

/** Anything that is only read may be a missing item, or a copy of one. */
function isComputedTruth(expression: ts.Expression): boolean {
  const node = unwrapped(expression);
  if (!ts.isBinaryExpression(node)) return ts.isPrefixUnaryExpression(node);
  if (["&&", "||"].includes(operatorOf(node))) return isComputedTruth(node.left) && isComputedTruth(node.right);
  return /^([<>]=?|[!=]==?|in|instanceof)$/.test(operatorOf(node));
}

/** A missing number is neither less nor greater than any other, as `NaN` is. */
function lowerCompared(scope: Scope, node: ts.Expression): Value {
  const value = lowerOperand(scope, node);
  const { type, surplus } = value;
  if (surplus !== "undefined" || type.kind !== "optional") return narrowedAt(scope, value, node);
  if (type.inner.kind === "string") return { code: value.code, type: STRING };
  if (type.inner.kind !== "number") return narrowedAt(scope, value, node);
  return { code: cs.binary(value.code, "??", cs.double(Number.NaN)), type: NUMBER };
}

/** Unlike a template, `+` turns an object into text only once both sides have run. */
function lowerConcatenation(scope: Scope, node: ts.BinaryExpression): Value {
  const left = lowerOperand(scope, node.left);
  const isPrimitive = left.type.kind === "absent" || primitiveName(present(left.type)) !== undefined;
  const text = (inner: Scope, value: Value, site: ts.Node): Value => ({
    code: asText(inner, value, site),
    type: STRING,
  });
  const first = isPrimitive ? undefined : pin(scope, left);
  const second = first && pin(scope, lowerOperand(scope, node.right));
  const [a, b] = inOrder(scope, [
    (inner) => text(inner, first ?? left, node.left),
    (inner) => text(inner, second ?? lowerOperand(inner, node.right), node.right),
  ]);
  return { code: cs.binary(a!.code, "+", b!.code), type: STRING };
}

/** `&&` and `||` where only the truth of the result matters. Undefined for other operators. */
export function lowerBinaryCondition(scope: Scope, node: ts.BinaryExpression): CsExpression | undefined {
  const operator = operatorOf(node);
  if (operator !== "&&" && operator !== "||") return undefined;
  const left = lowerCondition(scope, node.left);
  const later = scope.branch();
  const right = lowerCondition(later, node.right);
  if (later.statements.length === 0) return cs.binary(left, operator, right);
  const { code } = scope.newVariable("holds", BOOLEAN, left);
  scope.emit(cs.when(operator === "&&" ? code : cs.not(code), [...later.statements, cs.store(code, right)]));
  return code;
}

export function lowerBinaryEffect(scope: Scope, node: ts.BinaryExpression): void {
  const operator = operatorOf(node);
  if (isAssignmentOperator(node.operatorToken.kind)) lowerAssignment(scope, node, false);
  else if (operator === ",") for (const operand of [node.left, node.right]) lowerEffect(scope, operand);
  else if (["&&", "||", "??"].includes(operator)) {
    const test =
      operator === "??" ? isPresent(scope, lowerLoosely(scope, node.left)) : lowerCondition(scope, node.left);
    scope.emit(
      cs.when(
        operator === "&&" ? test : cs.not(test),
        scope.collect((inner) => lowerEffect(inner, node.right)),
      ),
    );
  } else discard(scope, lowerBinary(scope, node));
}

function lowerEquality(scope: Scope, node: ts.BinaryExpression): CsExpression {
  const converts = ["==", "!="].includes(operatorOf(node));
  const isLoose = converts && [node.left, node.right].some(isAbsentLiteral);
  if (converts && !isLoose) requireNoConversion(scope, node);
  const lower = isLoose ? lowerLoosely : lowerOperand;
  const [left, right] = inOrder(
    scope,
    [node.left, node.right].map((operand) => (inner) => lower(inner, operand)),
  );
  if (!isLoose) return strictlyEqual(scope, left!, right!, node);

  return cs.not(isPresent(scope, right!.code === cs.NULL ? left! : right!));
}

/** `==` means `===` between values of one primitive type, and between objects, unless `null` can meet `undefined`. */
function requireNoConversion(scope: Scope, node: ts.BinaryExpression): void {
  const types = [node.left, node.right].map((side) => scope.typeAt(side));
  const sorts = types.map((type) => {
    const inner = present(type);
    if (type.kind === "boxed" || inner.kind === "absent") return undefined;
    return scope.types.game.kindOf(inner) === "enum" ? "number" : (primitiveName(inner) ?? "object");
  });
  const absences = new Set(types.flatMap((type) => (type.kind === "optional" ? [type.absence] : [])));
  if (!sorts[0] || sorts[0] !== sorts[1] || absences.size > 1)
    throw new Refusal("looseEquality", node, ...types.map(describe));
}

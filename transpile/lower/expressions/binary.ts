import { ts } from "ts-morph";
import { isAssignmentOperator } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import type { Scope } from "../scope";
import { BOOLEAN, type Type } from "../types/type";
import { isPresent } from "../values/absence";
import { strictlyEqual } from "../values/equality";
import { booleanValue, discard, inOrder, type Value } from "../values/value";
import { applyOperator } from "./arithmetic";
import { lowerAssignment } from "./assignment";
import { lowerCondition, lowerEffect, lowerExpression, lowerLoosely, lowerNarrowed, lowerOperand } from "./expression";
import { lowerInstanceOf } from "./instance-of";
import { lowerLogical } from "./logical";
import { lowerText } from "./template";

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
      if (operator !== "??" && [node.left, node.right].every((side) => scope.typeAt(side).kind === "boolean")) {
        return booleanValue(lowerBinaryCondition(scope, node)!);
      }
      return lowerLogical(scope, node, operator, expected);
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
  const lower = isConcatenation ? lowerText : lowerNarrowed;
  const [left, right] = inOrder(
    scope,
    [node.left, node.right].map((operand) => (inner) => lower(inner, operand)),
  );
  return applyOperator(scope, left!, operator, right!, node);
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
  const isLoose = ["==", "!="].includes(operatorOf(node));
  const lower = isLoose ? lowerLoosely : lowerOperand;
  const [left, right] = inOrder(
    scope,
    [node.left, node.right].map((operand) => (inner) => lower(inner, operand)),
  );
  if (!isLoose) return strictlyEqual(scope, left!, right!, node);
  // The subset check has seen to it that one side is `null` or `undefined`.
  return cs.not(isPresent(scope, right!.code === cs.NULL ? left! : right!));
}

import { ts } from "ts-morph";
import { hasEffects, isAmbient, isAssignmentOperator, unwrapped, walk } from "../../check/syntax";
import { Refusal } from "../../diagnostics/refusal";
import { type FunctionNode, namedFunction } from "../named-functions";
import type { Scope } from "../scope";
import { isClrException } from "../types/hierarchy";
import { present, type Type } from "../types/type";

export const ROLES = ["prefix", "postfix", "finalizer"] as const;
export type Role = (typeof ROLES)[number];

export const PATCH_CALL_TYPES: readonly string[] = ["PatchCall", "PrefixCall", "FinalizerCall"];

/** The function that is written in this place, or named in it. */
export function patchFunction(scope: Scope, given: ts.Expression | ts.MethodDeclaration): FunctionNode {
  const node = ts.isMethodDeclaration(given) ? given : unwrapped(given);
  const declaration = scope.declarationOf(node);
  const isInPlace = ts.isArrowFunction(node) || ts.isFunctionExpression(node) || ts.isMethodDeclaration(node);
  const found = isInPlace ? node : declaration && namedFunction(declaration);
  if (!found || found.asteriskToken) throw new Refusal("patchDefinition", node);
  const [call] = found.parameters;
  if (call && (!ts.isIdentifier(call.name) || call.dotDotDotToken)) throw new Refusal("patchCallEscapes", call);
  return found;
}

/** Such a function is compiled into each patch that names it, and has no C# form of its own. */
export function takesPatchCall(scope: Scope, { parameters: [first] }: FunctionNode): boolean {
  const symbol = first && scope.types.checkedType(first).getSymbol();
  return symbol !== undefined && PATCH_CALL_TYPES.includes(symbol.name) && symbol.declarations!.every(isAmbient);
}

/** In C#, a prefix returns `false` to skip the original, and a postfix may return the new result. Here neither counts. */
export function warnOfReturnedValues(scope: Scope, patch: FunctionNode, role: Role, result: Type): void {
  const isPrefix = role === "prefix";
  for (const returned of returnedBy(patch).map(unwrapped)) {
    const type = scope.types.checkedType(returned);
    const isAssignment = ts.isBinaryExpression(returned) && isAssignmentOperator(returned.operatorToken.kind);
    if (isAssignment || givesNothing(scope, returned)) continue;
    if (isPrefix && scope.checker.getNonNullableType(type).flags & ts.TypeFlags.BooleanLike) {
      // `true` asks for what happens anyway.
      if (returned.kind !== ts.SyntaxKind.TrueKeyword) scope.pass.warn("prefixResult", returned);
    } else if (role === "finalizer" && isNullOrException(scope, returned)) scope.pass.warn("finalizerResult", returned);
    else if (!hasEffects(returned) || (!isPrefix && resembles(present(scope.typeAt(returned)), result)))
      scope.pass.warn("patchResult", returned);
  }
}

/** In C#, a transpiler returns the new instructions. */
export function warnOfReturnedCode(scope: Scope, rewrite: ts.Expression): void {
  const node = unwrapped(rewrite);
  const declaration = scope.declarationOf(node);
  const found =
    ts.isArrowFunction(node) || ts.isFunctionExpression(node) ? node : declaration && namedFunction(declaration);
  if (found?.asteriskToken) scope.pass.warn("transpilerResult", node);
  for (const returned of found ? returnedBy(found).map(unwrapped) : []) {
    const type = present(scope.typeAt(returned));
    const isList = type.kind === "array" || type.kind === "clrArray" || (type.kind === "clr" && type.args.length > 0);
    // The matcher's own list holds the changes already.
    if (isList && !/\.(InstructionEnumeration|Instructions)\(\)$/.test(returned.getText()))
      scope.pass.warn("transpilerResult", returned);
  }
}

/** Also true of `isFull && call.skip()`, which is a statement in all but form. */
function givesNothing(scope: Scope, node: ts.Expression): boolean {
  if (ts.isBinaryExpression(node) && /^(&&|\|\|)$/.test(node.operatorToken.getText()))
    return givesNothing(scope, unwrapped(node.right));
  return (scope.types.checkedType(node).flags & (ts.TypeFlags.VoidLike | ts.TypeFlags.Never)) !== 0;
}

function isNullOrException(scope: Scope, node: ts.Expression): boolean {
  return node.kind === ts.SyntaxKind.NullKeyword || isClrException(scope.types, present(scope.typeAt(node)));
}

function resembles(returned: Type, result: Type): boolean {
  const isNumber = result.kind === "int" || (result.kind === "clr" && result.name === "float");
  if (returned.kind === "number" && isNumber) return true;
  return returned.kind === "clr"
    ? result.kind === "clr" && returned.name === result.name
    : returned.kind === result.kind;
}

function returnedBy(patch: FunctionNode): ts.Expression[] {
  if (!ts.isBlock(patch.body!)) return [patch.body!];
  const values: ts.Expression[] = [];
  walk(patch.body, (node) => {
    if (ts.isReturnStatement(node) && node.expression) values.push(node.expression);
    return !ts.isFunctionLike(node);
  });
  return values;
}

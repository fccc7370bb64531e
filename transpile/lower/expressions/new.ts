import { ts } from "ts-morph";
import { isAmbient } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import { lowerNewCollection } from "../builtins/collections";
import { constructorSignature, factoryName, isInHierarchy } from "../declarations/constructors";
import { lowerGameCall } from "../interop/game-call";
import { lowerInheritedNew } from "../interop/game-constructors";
import { lowerNewRegex } from "../regex/regex-values";
import type { Scope } from "../scope";
import { sameClass } from "../types/hierarchy";
import { isBuiltinNamed, sameContainer } from "../types/kinds";
import { type ErrorType, present, type Type } from "../types/type";
import { codes, type Value } from "../values/value";
import { lowerArguments } from "./arguments";

export function lowerNew(scope: Scope, node: ts.NewExpression, expected?: Type): Value {
  const declaration = scope.declarationOf(node.expression);
  if (!declaration || !(isAmbient(declaration) || ts.isClassDeclaration(declaration))) {
    throw new Refusal("syntax", node.expression, "A class as a value");
  }
  const signature = scope.checker.getResolvedSignature(node)!;
  if (isAmbient(declaration) && ts.isClassDeclaration(declaration)) return lowerGameCall(scope, node, signature);

  const own = scope.typeAt(node);
  if (isBuiltinNamed(own, "RegExp")) return lowerNewRegex(scope, node);
  const wanted = expected && present(expected);
  // Nothing else refers to a new object, so it can be made in the form that its user stores it in.
  const type = wanted && differsOnlyInArguments(own, wanted) ? wanted : own;
  if (type.kind === "error") return newError(scope, node, type);
  if (type.kind !== "class") return lowerNewCollection(scope, node, type);
  const inherited = lowerInheritedNew(scope, node, type);
  if (inherited) return inherited;
  const args = codes(lowerArguments(scope, [], node.arguments ?? [], constructorSignature(scope, type)));
  const created = scope.csType(type);
  return {
    code: isInHierarchy(scope, type) ? cs.callStatic(created, factoryName(scope), ...args) : cs.create(created, args),
    type,
  };
}

/** With `new` or without, which JS treats alike. */
export function newError(scope: Scope, node: ts.CallExpression | ts.NewExpression, type: ErrorType): Value {
  const args = codes(lowerArguments(scope, [], node.arguments ?? [], constructorSignature(scope, type)));
  const created = scope.csType(type);
  return { code: cs.cast(created, cs.callMethod(cs.create(created), "InitError", ...args)), type };
}

function differsOnlyInArguments(own: Type, wanted: Type): boolean {
  return own.kind === "class" ? sameClass(own, wanted) : sameContainer(own, wanted);
}

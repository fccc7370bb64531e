// Functions that .NET calls with a signature of its own choosing, `ref` and `out` included.

import { ts } from "ts-morph";
import { isStatic } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsMethod, CsStatement } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { ApiParameter } from "../../stubs/api";
import { type LoweredFunction, lowerFunction } from "../declarations/functions";
import { staticName } from "../declarations/statics";
import type { FunctionNode } from "../named-functions";
import type { Scope } from "../scope";
import { type FunctionType, functionOf, type Type, VOID } from "../types/type";
import { isCellParameter } from "./cells";
import { acceptingNull } from "./game-members";

/** `prologue` gives each `out` parameter the value that C# demands, and must come before any `try`. */
export function lowerExactFunction(
  scope: Scope,
  node: FunctionNode,
  signature: FunctionType,
  passed: readonly Pick<ApiParameter, "passing">[],
): LoweredFunction & { readonly prologue: CsStatement[] } {
  for (const [at, parameter] of node.parameters.entries()) {
    if (passed[at]!.passing === "value") continue;
    // C# keeps a `ref` parameter out of closures and iterators.
    const escapes = node.asteriskToken || scope.pass.variables.isCaptured(parameter);
    if (escapes || !isCellParameter(scope, parameter) || scope.pass.variables.isWritten(parameter))
      throw new Refusal("cellEscapes", parameter);
  }
  const lowered = lowerFunction(scope, node, signature);
  const parameters = lowered.parameters.map((parameter, at) => {
    const { passing } = passed[at]!;
    return { ...parameter, modifier: passing === "ref" || passing === "out" ? passing : undefined };
  });
  const prologue = parameters
    .filter(({ modifier }) => modifier === "out")
    .map(({ name, type }) => cs.store(cs.variable(name), cs.defaultOf(type)));
  return { ...lowered, parameters, prologue };
}

/** A static method that is meant for `Harmony.Patch`, which goes by the names of its parameters and trusts their types. */
export function isRawPatch(scope: Scope, node: ts.Node): node is ts.MethodDeclaration {
  if (!ts.isMethodDeclaration(node) || !isStatic(node) || node.typeParameters) return false;
  return node.parameters.some((each) => each.name.getText().startsWith("__")) || takesCell(scope, node);
}

export function takesCell(scope: Scope, node: FunctionNode): boolean {
  return node.parameters.some((each) => isCellParameter(scope, each));
}

export function lowerRawPatch(scope: Scope, node: ts.MethodDeclaration): CsMethod {
  const { signature, ...lowered } = lowerAsDeclared(scope.with({ keepsParameterNames: node }), node);
  const returns = scope.csType(signature.returns);
  return { kind: "method", name: staticName(scope, node), modifiers: ["public", "static"], returns, ...lowered };
}

/** With the CLR types that it declares, and each `Cell` as a `ref`. */
export function lowerAsDeclared(scope: Scope, node: FunctionNode): LoweredFunction & { signature: FunctionType } {
  const exact = (type: ts.Type, site: ts.Node): Type => {
    const mapping = scope.mapping(site);
    return type.flags & ts.TypeFlags.Void ? VOID : acceptingNull(scope, mapping.exactOrStored(type));
  };
  const passed = node.parameters.map((each) => ({ passing: isCellParameter(scope, each) ? "ref" : "value" }) as const);
  const signature = functionOf(
    node.parameters.map((each, at) => {
      const type = scope.types.checkedType(each);
      return exact(passed[at]!.passing === "ref" ? scope.mapping(each).arguments(type)[0]! : type, each);
    }),
    exact(scope.checker.getSignatureFromDeclaration(node)!.getReturnType(), node.name ?? node),
  );
  return { signature, ...lowerExactFunction(scope, node, signature, passed) };
}

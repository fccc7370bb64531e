import { ts } from "ts-morph";
import { topLevelStatement } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { pascalCase } from "../../csharp/names";
import type { CsMethod, CsParameter } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { type LoweredFunction, resolveFunction } from "../declarations/functions";
import { isStaticStorage } from "../declarations/statics";
import { lowerAs } from "../expressions/expression";
import { guarded, locationOf, reportedInPassing, sourceAttribute } from "../guards";
import { lowerAsDeclared, takesCell } from "../interop/exact-function";
import { acceptingNull } from "../interop/game-members";
import { type FunctionNode, namedFunction } from "../named-functions";
import { Scope } from "../scope";
import { atSourceLine } from "../statements/statement";
import { clr, type FunctionType, functionOf, type Type, VOID } from "../types/type";
import { forwarder } from "../values/adapt-function";
import { convert } from "../values/convert";
import { codes, type Value } from "../values/value";
import { warnOfReturnedCode } from "./patch-function";
import type { PatchSite } from "./patch-method";
import { METHOD_BASE } from "./patch-target";

const INSTRUCTION: Type = clr("HarmonyLib.CodeInstruction");
const GENERATOR: Type = clr("System.Reflection.Emit.ILGenerator");

/** The method that Harmony calls, and the author's code, which the runtime's `Transpiling` runs for it. */
export function lowerTranspiler(
  { pass, node, target, feature, className, order }: PatchSite,
  code: ts.Expression,
): CsMethod[] {
  const scope = Scope.ofMember(pass);
  const signature = functionOf([clr("HarmonyLib.CodeMatcher"), METHOD_BASE, GENERATOR], VOID);
  const own = signature.parameters.map((type, at) => ({
    name: scope.newName(["matcher", "original", "generator"][at]!),
    type: scope.csType(type),
  }));
  atSourceLine(scope, code, (inner) =>
    inner.emit(cs.evaluate(cs.call(lowerAs(inner, code, signature).code, own.map(cs.argumentFor)))),
  );
  warnOfReturnedCode(scope, code);
  const instructions = cs.named("global::System.Collections.Generic.IEnumerable", scope.csType(INSTRUCTION));
  const parameters: CsParameter[] = [
    { name: "instructions", type: instructions },
    { name: "generator", type: scope.csType(GENERATOR) },
    { name: "original", type: scope.csType(METHOD_BASE) },
  ];
  const transpiling = cs.create(cs.named("Transpiling"), [
    feature,
    cs.typeOf(cs.named(className)),
    locationOf(scope, node),
    cs.constant("Rewrite"),
    cs.bool(target.entry !== undefined),
  ]);
  const shared = { kind: "method", modifiers: ["private", "static"] } as const;
  const run = cs.returns(cs.callMethod(transpiling, "Run", ...parameters.map(cs.argumentFor)));
  return [
    { ...shared, name: "Transpiler", attributes: order, returns: instructions, parameters, body: [run] },
    { ...shared, name: "Rewrite", returns: cs.VOID, parameters: own, body: scope.statements },
  ];
}

/** `callTo(name)`: the instruction that calls a function, through a method with the exact types that it declares. */
export function lowerCallTo(scope: Scope, argument: ts.Expression): Value {
  const { pass } = scope;
  const declaration = scope.declarationOf(argument);
  const node = declaration && isStaticStorage(declaration) ? namedFunction(declaration) : undefined;
  if (!declaration || !node || node.typeParameters || node.parameters.some((each) => each.dotDotDotToken))
    throw new Refusal("callToFunction", argument);
  const key = `call to ${scope.types.idOf(node)}`;
  const className = pass.names.generatedType(key, `CallTo${pascalCase(argument.getText())}`);
  pass.request(key, topLevelStatement(declaration), () => {
    pass.addStaticClass(node.getSourceFile(), className).push(exactCall(Scope.ofMember(pass), declaration, node));
  });
  return { code: cs.callStatic("Transpiling", "CallTo", cs.typeOf(cs.named(className))), type: INSTRUCTION };
}

/** Calls the function's ordinary C# form. */
function forwarded(
  scope: Scope,
  declaration: ts.Node,
  node: FunctionNode,
): LoweredFunction & { signature: FunctionType } {
  const exact = (type: ts.Type, site: ts.Node): Type =>
    type.flags & (ts.TypeFlags.Void | ts.TypeFlags.Never)
      ? VOID
      : acceptingNull(scope, scope.mapping(site).clrArgument(type));
  const outer = functionOf(
    node.parameters.map((each) => exact(scope.types.checkedType(each), each)),
    exact(scope.checker.getSignatureFromDeclaration(node)!.getReturnType(), node.type ?? node),
  );
  const { callee, signature } = resolveFunction(scope, declaration, []);
  const call = forwarder(scope, outer, signature, node, convert, (args) => ({
    code: cs.call(callee, codes(args)),
    type: signature.returns,
  }));
  return { ...call, signature: outer };
}

function exactCall(scope: Scope, declaration: ts.Node, node: FunctionNode): CsMethod {
  const lowered = takesCell(scope, node) ? lowerAsDeclared(scope, node) : forwarded(scope, declaration, node);
  const { parameters, body, comment, signature: outer } = lowered;
  // Most such functions adjust a value that the game has just worked out, which can go on as it was.
  const adjusted = parameters.find(
    ({ modifier }, at) => !modifier && scope.types.same(outer.parameters[at]!, outer.returns),
  );
  const canRecover = adjusted !== undefined || outer.returns.kind === "void";
  return {
    kind: "method",
    name: "Invoke",
    comment,
    modifiers: ["public", "static"],
    attributes: [sourceAttribute(scope, node)],
    returns: scope.csType(outer.returns),
    parameters,
    body: canRecover
      ? [guarded(scope, node, body, [cs.returns(adjusted && cs.argumentFor(adjusted))])]
      : reportedInPassing(scope, node, body),
  };
}

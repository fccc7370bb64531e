import * as cs from "../../csharp/builders";
import { type NamePool, pascalCase } from "../../csharp/names";
import type { CsExpression, CsMember, CsParameter, CsStatement, CsType } from "../../csharp/tree";
import type { ApiMethod } from "../../stubs/api";
import type { Scope } from "../scope";
import { fromClr } from "../types/game-types";
import { clr, describe, type Type } from "../types/type";
import type { Value } from "../values/value";
import { bindingEntry } from "./binding-entry";

const INLINE = {
  type: cs.named("global::System.Runtime.CompilerServices.MethodImpl"),
  args: [cs.staticMember("global::System.Runtime.CompilerServices.MethodImplOptions", "AggressiveInlining")],
};

/** Takes what stands before the dot and the arguments. */
type DirectCall = (self: Value | undefined, args: readonly CsExpression[]) => CsExpression;

/**
 * The static method through which all code calls one game method; it takes the receiver first.
 *
 * Mono fails a whole method that so much as mentions a missing member, so the direct call stands alone in a method of
 * its own. While the game is unchanged Mono inlines both, and what is left is that call.
 */
export function lateBoundCallee(
  scope: Scope,
  method: ApiMethod,
  typeArgs: readonly Type[],
  directCall: DirectCall,
): CsExpression {
  const { pass, types } = scope;
  const holder = pass.names.generatedType(
    `calls of ${method.owner}`,
    `${pascalCase(describe(clr(method.owner)))}Calls`,
  );
  const key = `${method.key}<${typeArgs.map((arg) => types.key(arg))}>`;
  const name = pass.names.generatedMember(holder, key, method.role === "constructor" ? "New" : method.name);
  pass.request(`calls of ${method.owner}`, undefined, () => {
    pass.addStaticClass("GameCalls", holder);
  });
  pass.request(`call of ${key}`, undefined, () => {
    pass.membersOf(holder).push(...callMembers(scope, name, method, typeArgs, directCall));
  });
  return cs.staticMember(holder, name);
}

/** The binding, the method that chooses by it, and the direct and the late call that it chooses between. */
function callMembers(
  scope: Scope,
  name: string,
  method: ApiMethod,
  typeArgs: readonly Type[],
  directCall: DirectCall,
): CsMember[] {
  const locals = scope.pass.names.newLocalPool();
  const owner = scope.csType(clr(method.owner));
  const isConstructor = method.role === "constructor";
  const result = isConstructor ? clr(method.owner) : fromClr(method.returns, [], typeArgs);
  const returns = scope.csType(result);
  const self: CsParameter[] = method.isStatic || isConstructor ? [] : [{ name: locals.take("self"), type: owner }];
  const own = method.parameters.map(
    ({ name: wanted, type, passing }): CsParameter => ({
      name: locals.take(wanted),
      type: scope.csType(fromClr(type, [], typeArgs)),
      modifier: passing === "out" || passing === "ref" ? passing : undefined,
    }),
  );
  const parameters = [...self, ...own];
  const finish = (call: CsExpression): CsStatement[] => [result.kind === "void" ? cs.evaluate(call) : cs.returns(call)];
  const forward = (callee: string): CsStatement[] =>
    finish(cs.call(cs.constant(callee), parameters.map(cs.argumentFor)));
  const receiver = self[0] && cs.constant(self[0].name);

  const helperName = (suffix: string): string => `${name.replace("@", "")}_${suffix}`;
  const [binding, direct, late] = [helperName("Binding"), helperName("Direct"), helperName("Late")];
  const lookUp = cs.member(
    cs.callStatic("GameBinding", "For", cs.string(bindingEntry(scope.types.game.api, method.key))),
    "Late",
  );
  const typeObjects = typeArgs.map((arg) => cs.typeOf(scope.csType(arg)));
  const invoke = (args: CsExpression): CsExpression =>
    cs.callMethod(
      cs.constant(binding),
      "Invoke",
      receiver ?? cs.NULL,
      args,
      typeArgs.length > 0 ? cs.arrayOf(cs.named("global::System.Type"), typeObjects) : cs.NULL,
    );
  const shared = { kind: "method", returns, parameters } as const;
  return [
    {
      kind: "field",
      name: binding,
      modifiers: ["private", "static", "readonly"],
      type: cs.named("LateBinding"),
      value: lookUp,
    },
    {
      ...shared,
      name,
      modifiers: ["public", "static"],
      attributes: [INLINE],
      body: [cs.when(cs.binary(cs.constant(binding), "==", cs.NULL), forward(direct), forward(late))],
    },
    {
      ...shared,
      name: direct,
      modifiers: ["private", "static"],
      attributes: [INLINE],
      body: finish(directCall(receiver && { code: receiver, type: clr(method.owner) }, own.map(cs.argumentFor))),
    },
    {
      ...shared,
      name: late,
      modifiers: ["private", "static"],
      body: lateBody(own, result.kind === "void" ? undefined : returns, locals, invoke),
    },
  ];
}

/** Packs the arguments for reflection, and unpacks what comes back by reference and as the result. */
function lateBody(
  parameters: readonly CsParameter[],
  returns: CsType | undefined,
  locals: NamePool,
  invoke: (args: CsExpression) => CsExpression,
): CsStatement[] {
  const [argumentsName, resultName] = [locals.take("arguments"), locals.take("result")];
  const args = cs.constant(argumentsName);
  const given = parameters.map(({ name, modifier }) => (modifier === "out" ? cs.NULL : cs.constant(name)));
  return [
    cs.declare({ kind: "array", of: cs.OBJECT }, argumentsName, cs.arrayOf(cs.OBJECT, given)),
    cs.declare(cs.OBJECT, resultName, invoke(args)),
    ...parameters.flatMap(({ name, type, modifier }, at) =>
      modifier ? [cs.store(cs.variable(name), cs.cast(type, cs.index(args, cs.int(at))))] : [],
    ),
    ...(returns ? [cs.returns(cs.cast(returns, cs.constant(resultName)))] : []),
  ];
}

import { ts } from "ts-morph";
import { isStatic, unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { escapeKeyword } from "../../csharp/names";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { ApiMethod, ClrType } from "../../stubs/api";
import { nameOf } from "../../stubs/clr-types";
import { changesStruct } from "../../stubs/declarations/own-members";
import { checkedTypeArguments } from "../expressions/arguments";
import { lowerReceiver } from "../expressions/property";
import type { Scope } from "../scope";
import { fromClr } from "../types/game-types";
import { type ClrNamedType, clr, type Type } from "../types/type";
import { asOperand, codes, inOrder, pin, type Value } from "../values/value";
import { mayGainParameters } from "./binding-entry";
import { GameArguments } from "./game-arguments";
import { requireConstraints } from "./game-classes";
import { acceptingNull, accessorName, declaredResult, ownerOf, targetOf, useTaggedMember } from "./game-members";
import { lateBoundCallee } from "./late-binding";
import { mayFindNothing, warnOfPitfalls } from "./pitfalls";

const BINARY_OPERATORS: Readonly<Record<string, string>> = {
  op_Addition: "+",
  op_Subtraction: "-",
  op_Multiply: "*",
  op_Division: "/",
  op_Modulus: "%",
  op_Equality: "==",
  op_Inequality: "!=",
  op_LessThan: "<",
  op_GreaterThan: ">",
  op_LessThanOrEqual: "<=",
  op_GreaterThanOrEqual: ">=",
  op_BitwiseAnd: "&",
  op_BitwiseOr: "|",
  op_ExclusiveOr: "^",
};

const UNARY_OPERATORS: Readonly<Record<string, string>> = {
  op_UnaryNegation: "-",
  op_UnaryPlus: "+",
  op_LogicalNot: "!",
  op_OnesComplement: "~",
};

/** A call of the game. Every argument gets its parameter's exact type, so that C# cannot pick another overload. */
export function lowerGameCall(
  scope: Scope,
  node: ts.CallExpression | ts.NewExpression,
  signature: ts.Signature,
  overridden?: ApiMethod,
): Value {
  const { declaration } = signature;
  const method = overridden ?? useTaggedMember(scope, declaration, "clr");
  if (!method && ts.isNewExpression(node) && scope.types.isValueType(scope.typeAt(node)))
    return { code: cs.defaultOf(scope.csType(scope.typeAt(node))), type: scope.typeAt(node) };
  if (!declaration || method?.kind !== "method")
    throw new Refusal("noImplementation", node, `new ${node.expression.getText()}()`);
  const callee = unwrapped(node.expression);
  const hasReceiver = ts.isCallExpression(node) && !isStatic(declaration) && ts.isPropertyAccessExpression(callee);
  const given = hasReceiver ? lowerReceiver(scope, callee.expression) : undefined;
  const changesCopy = given !== undefined && changesStruct(scope.types.game.api.types.get(method.owner)!, method);
  const receiver = changesCopy ? scope.newVariable("copy", given.type, given.code) : given;
  const isConstructor = method.role === "constructor";
  const owner = ownerOf(scope, method, isConstructor ? scope.typeAt(node) : receiver?.type, node);
  const methodArgs = isConstructor ? [] : methodTypeArguments(scope, node, signature, method);

  requireConstraints(scope.types, method.generics, methodArgs, node);
  const args = new GameArguments(scope, method, (type) => fromClr(type, owner.args, methodArgs), node);
  // Operators and extension methods are static in the CLR, and take what stands before the dot first.
  const self = method.isStatic ? undefined : receiver;
  const operands = args.operands(method.isStatic ? receiver : undefined, node.arguments ?? []);
  const values = changesCopy
    ? [receiver!, ...inOrder(scope, operands)]
    : inOrder(scope, [...(self ? [() => self] : []), ...operands]);
  const exact = isConstructor ? owner : fromClr(method.returns, owner.args, methodArgs);
  const type = mayFindNothing(method) ? acceptingNull(scope, exact) : declaredResult(scope, exact, declaration);
  if (ts.isCallExpression(node)) warnOfPitfalls(scope, node, method, exact);
  const isThroughBase = hasReceiver && callee.expression.kind === ts.SyntaxKind.SuperKeyword;
  const target = (object: Value | undefined): CsExpression =>
    isThroughBase && object ? object.code : targetOf(scope, owner, object);
  const direct = (object: Value | undefined, given: readonly CsExpression[]): CsExpression =>
    directCall(scope, method, owner, target(object), given, methodArgs, type, node);
  const mayBindLate =
    scope.pass.setup.isPlugin && !isThroughBase && !changesCopy && mayGainParameters(scope.types.game.api, method);
  if (isThroughBase && method.dispatch === "abstract" && !overridden)
    throw new Refusal("noImplementation", callee, callee.getText());
  if (isThroughBase || changesCopy) scope.pass.useExactly(method);
  const code = mayBindLate
    ? cs.call(lateBoundCallee(scope, method, methodArgs, direct), codes(values))
    : direct(self && values[0], codes(values.slice(self ? 1 : 0)));
  const result = { code, type };
  if (args.afterwards.length === 0 && !changesCopy) return result;
  const held = pin(scope, asOperand(scope, result), "result");
  for (const copyBack of args.afterwards) copyBack(scope);
  return changesCopy ? receiver! : held;
}

function methodTypeArguments(
  scope: Scope,
  node: ts.CallExpression | ts.NewExpression,
  signature: ts.Signature,
  method: ApiMethod,
): Type[] {
  if (method.typeParameters.length === 0) return [];
  const inferable = method.parameters.some(({ type }) => mentionsMethodTypeParameter(type));
  if (!node.typeArguments && !inferable) throw new Refusal("typeArgument", node, `${method.name}()`);
  return checkedTypeArguments(scope, signature).map((arg, at) => {
    const isDelegate = method.generics[at]!.bounds.some((bound) =>
      /^System\.(Multicast)?Delegate$/.test(nameOf(bound)),
    );
    return (isDelegate && exactDelegate(scope, arg, node)) || scope.mapping(node).clrArgument(arg);
  });
}

/** Such a method reads the delegate's signature, so `Func2<int, int>` must not become a function of doubles. */
function exactDelegate(scope: Scope, type: ts.Type, site: ts.Node): Type | undefined {
  const name = scope.types.tag(type.aliasSymbol?.declarations?.[0], "clr");
  if (!name) return undefined;
  return clr(name, ...(type.aliasTypeArguments ?? []).map((arg) => scope.mapping(site).exactOrStored(arg)));
}

function mentionsMethodTypeParameter(type: ClrType): boolean {
  if (type.kind === "typeParameter") return type.owner === "method";
  return (type.kind === "array" ? [type.element] : type.args).some(mentionsMethodTypeParameter);
}

/** C# does not let accessors, operators and constructors be called by their names in metadata. */
function directCall(
  scope: Scope,
  method: ApiMethod,
  owner: ClrNamedType,
  target: CsExpression,
  args: readonly CsExpression[],
  methodArgs: readonly Type[],
  returns: Type,
  site: ts.Node,
): CsExpression {
  const accessed = (keys: readonly CsExpression[]): CsExpression =>
    keys.length > 0 ? cs.index(target, ...keys) : cs.member(target, accessorName(method));
  switch (method.role) {
    case "constructor":
      return cs.create(scope.csType(owner), args);
    case "getter":
      return accessed(args);
    case "setter":
      return cs.assign(accessed(args.slice(0, -1)), args.at(-1)!);
    case "operator": {
      const [binary, unary] = [BINARY_OPERATORS[method.name], UNARY_OPERATORS[method.name]];
      if (binary) return cs.binary(args[0]!, binary, args[1]!);
      if (unary) return cs.prefix(unary, args[0]!);
      if (method.name === "op_Implicit" || method.name === "op_Explicit")
        return cs.cast(scope.csType(returns), args[0]!);
      throw new Refusal("syntax", site, `The operator ${method.name}`);
    }
    default:
      return cs.call(
        cs.member(target, escapeKeyword(method.name)),
        args,
        methodArgs.map((arg) => scope.csType(arg)),
      );
  }
}

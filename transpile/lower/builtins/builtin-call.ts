import { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { signatureOfFunction } from "../declarations/functions";
import { checkedTypeArguments, fixedOperands } from "../expressions/arguments";
import { arrayTypeFor, buildArray, elementOf } from "../expressions/array-literal";
import { lowerAs, lowerExpression, lowerNarrowed } from "../expressions/expression";
import { newError } from "../expressions/new";
import { lowerReceiver, writable } from "../expressions/property";
import { lowerStep } from "../iterators/iterator-values";
import type { Scope } from "../scope";
import { familyOf, isContainer, primitiveName } from "../types/kinds";
import {
  arrayOf,
  bindTypeParameters,
  boxedForm,
  CONDITION,
  describe,
  type ErrorType,
  type FunctionType,
  INT,
  mayBeAbsent,
  NUMBER,
  optional,
  present,
  STRING,
  type Type,
  type TypeBindings,
  UNKNOWN,
} from "../types/type";
import { resultOfTry } from "../values/absence";
import { convert } from "../values/convert";
import { asText, requireTextForm } from "../values/text";
import { codes, inOrder, LENGTH_RANGE, type Operand, type Value } from "../values/value";
import { builtinOwner, runtimeName, runtimeStatic } from "./builtin-values";
import { lowerCollectionCall, lowerUnfilledArray } from "./collections";
import { requireConsoleForm } from "./console";
import { CONVERSIONS } from "./conversions";
import { lowerJsonCall } from "./json";
import { lowerHasOwn, lowerObjectStatic } from "./object-statics";
import { retypeNewArray } from "./retype-array";

/** The runtime's class with a primitive's methods, which take the receiver first. */
const PRIMITIVE_HELPERS = { string: "JsString", number: "JsNumber", bigint: "JsBigInt", boolean: "JsBoolean" } as const;

const CHANGES_ARRAY: ReadonlySet<string> = new Set("push pop shift unshift splice reverse sort fill".split(" "));

/** A call of something in lib.d.ts. All but a few go by convention to the runtime member of the same name. */
export function lowerBuiltinCall(
  scope: Scope,
  node: ts.CallExpression,
  callee: ts.Expression,
  resolved: ts.Signature,
  expected: Type | undefined,
): Value {
  const conversion = ts.isIdentifier(callee) ? CONVERSIONS.get(callee.text) : undefined;
  const [first] = node.arguments;
  if (conversion) {
    // `BigInt` alone has no form that takes any value.
    const lower = conversion.returns.kind === "bigint" ? lowerNarrowed : lowerExpression;
    return conversion.apply(scope, lower(scope, first!), first!);
  }
  if (ts.isIdentifier(callee) && callee.text === "Array")
    return lowerUnfilledArray(scope, node, arrayTypeFor(scope, node, expected));
  if (ts.isIdentifier(callee) && callee.text.endsWith("Error"))
    return newError(scope, node, scope.typeAt(node) as ErrorType);
  const special = ts.isPropertyAccessExpression(callee) && lowerInPlace(scope, node, callee, expected);
  if (special) return special;

  const declaration = resolved.declaration as ts.SignatureDeclaration;
  const name = declaration.name!.getText();
  const target = runtimeStatic(scope, callee);
  if (!target && !ts.isPropertyAccessExpression(callee)) throw new Refusal("unboundMethod", callee, name);
  const object = target ? undefined : lowerBuiltinReceiver(scope, (callee as ts.PropertyAccessExpression).expression);
  const receiver = object && CHANGES_ARRAY.has(name) ? writable(scope, object) : object;
  if (receiver) checkReceiver(scope, receiver, name, node);
  if (callee.getText().startsWith("console.")) for (const arg of node.arguments) requireConsoleForm(scope, arg);

  const makesArray = declaration.type !== undefined && ts.isArrayTypeNode(declaration.type);
  const newArrayType = makesArray ? arrayTypeFor(scope, node, expected) : undefined;
  const checkedArgs = checkedTypeArguments(scope, resolved).map((arg) => scope.mapping(node).of(arg));
  // `map(() => [])` gives its items no type; the array that it is to fill does.
  const mapsItems = newArrayType && (name === "map" || name === "flatMap");
  const { bindings, typeArgs } = bindGenerics(
    scope,
    declaration,
    mapsItems ? [mappedItem(scope, node, name, elementOf(scope, present(newArrayType)))] : checkedArgs,
    receiver,
  );
  const signature = withConditions(signatureOfFunction(scope, declaration, bindings), declaration);
  const values = inOrder(scope, [
    ...(receiver ? [() => receiver] : []),
    ...builtinOperands(scope, node.arguments, signature),
  ]);
  const primitive = receiver && primitiveName(receiver.type);
  const helper = primitive && PRIMITIVE_HELPERS[primitive];
  const call = (method: string, ...extra: CsExpression[]): CsExpression => {
    const callWith = (member: CsExpression, args: readonly Value[]): CsExpression =>
      cs.call(
        member,
        [...codes(args), ...extra],
        typeArgs.map((arg) => scope.csType(arg)),
      );
    if (target) return callWith(target, values);
    if (helper) return callWith(cs.staticMember(helper, method), values);
    return callWith(cs.member(values[0]!.code, method), values.slice(1));
  };

  // A collection's `get`, `pop`, `find` and the like, whose result may be `undefined`.
  if (receiver && isContainer(receiver.type) && declaration.type?.getText().endsWith("| undefined")) {
    const found = scope.types.stored(receiver.type.args.at(-1) ?? NUMBER);
    return resultOfTry(scope, found, (out) => call(`Try${runtimeName(name)}`, out));
  }
  const sortsNulls = ["sort", "toSorted"].includes(name) && receiver && absenceOfItems(scope, receiver.type) === "null";
  const code = call(scope.types.tag(declaration, "as") ?? runtimeName(name) + (sortsNulls ? "WithNulls" : ""));
  if (scope.types.tag(declaration, "int") !== undefined) return { code, type: INT, range: [-1, LENGTH_RANGE[1]] };
  const result = { code, type: signature.returns };
  return newArrayType && !isSifted(scope, node, name)
    ? retypeNewArray(scope, result, present(newArrayType), node)
    : result;
}

/** `keys.map((key) => table[key]).filter(...)`, in a project where the checker takes every item to be there. */
function isSifted(scope: Scope, { parent }: ts.CallExpression, name: string): boolean {
  if (scope.types.program.checksIndexes || name !== "map" || !ts.isPropertyAccessExpression(parent)) return false;
  if (parent.name.text !== "filter") return parent.name.text === "join";
  // A third parameter would get the array itself.
  const test = ts.isCallExpression(parent.parent) ? parent.parent.arguments[0] : undefined;
  const signatures = test ? scope.types.checkedType(test).getCallSignatures() : [];
  return signatures.every(({ parameters }) => parameters.length < 3);
}

function mappedItem(scope: Scope, node: ts.CallExpression, name: string, item: Type): Type {
  return isSifted(scope, node, name) && scope.types.isValueType(item) && !mayBeAbsent(item)
    ? optional(item, "undefined")
    : item;
}

/** The built-ins that have no twin in the runtime, because their C# depends on the types. Undefined for all others. */
function lowerInPlace(
  scope: Scope,
  node: ts.CallExpression,
  callee: ts.PropertyAccessExpression,
  expected: Type | undefined,
): Value | undefined {
  const name = callee.name.text;
  const owner = builtinOwner(scope, node);
  if (owner === "Object") return lowerObjectStatic(scope, node, name, expected);
  if (owner === "JSON") return lowerJsonCall(scope, node, name);
  if (name === "next" || name === "return" || name === "throw") return lowerStep(scope, node, callee);
  if (name === "toString" && familyOf(present(scope.typeAt(callee.expression))) === "object")
    return errorText(scope, callee.expression);
  if (name === "hasOwnProperty") return lowerHasOwn(scope, callee.expression, node.arguments[0]!);
  return lowerCollectionCall(scope, node, callee, expected);
}

function errorText(scope: Scope, error: ts.Expression): Value {
  const isSuper = error.kind === ts.SyntaxKind.SuperKeyword;
  const code = isSuper
    ? cs.callStatic("JsError", "HeadingOf", cs.THIS)
    : asText(scope, lowerReceiver(scope, error), error);
  return { code, type: STRING };
}

function lowerBuiltinReceiver(scope: Scope, node: ts.Expression): Value {
  const receiver = lowerReceiver(scope, node);
  const isNumber = receiver.type.kind === "int" || scope.types.game.kindOf(receiver.type) === "enum";
  return isNumber ? convert(scope, receiver, NUMBER, node) : receiver;
}

function checkReceiver(scope: Scope, { type }: Value, name: string, node: ts.CallExpression): void {
  if (!primitiveName(type) && !isContainer(type)) throw new Refusal("operator", node, `.${name}`, describe(type));
  if (type.kind !== "array") return;
  const usesText =
    name === "join" || name === "toString" || (["sort", "toSorted"].includes(name) && node.arguments.length === 0);
  if (usesText) requireTextForm(scope, type, node);
  if (["includes", "indexOf", "lastIndexOf"].includes(name)) scope.types.layouts.noteCompared(type.args[0]!);
}

function absenceOfItems(scope: Scope, array: Type): string | undefined {
  const element = elementOf(scope, array);
  return element.kind === "optional" ? element.absence : undefined;
}

function bindGenerics(
  scope: Scope,
  declaration: ts.SignatureDeclaration,
  wanted: readonly Type[],
  receiver: Value | undefined,
): { bindings: TypeBindings; typeArgs: Type[] } {
  const { types } = scope;
  const owner = declaration.parent as ts.InterfaceDeclaration;
  const items = receiver && "args" in receiver.type ? receiver.type.args.map((arg) => types.stored(arg)) : [];
  // The `this` type is a type parameter that the interface itself declares.
  const outer = bindTypeParameters([owner, ...(owner.typeParameters ?? [])], [receiver?.type ?? UNKNOWN, ...items]);
  // A type guard changes nothing at run time, so `filter<S extends T>` is the plain `filter`.
  const isGuard = declaration.typeParameters?.[0]?.constraint !== undefined;
  const typeArgs = isGuard ? [] : wanted.map((arg) => types.stored(arg));
  return { bindings: bindTypeParameters(declaration.typeParameters, isGuard ? items : typeArgs, outer), typeArgs };
}

/** A callback declared to return `unknown` is a test. One that must return a value cannot be `void`. */
function withConditions(signature: FunctionType, declaration: ts.SignatureDeclaration): FunctionType {
  const nodes = declaration.parameters.filter((parameter) => parameter.name.getText() !== "this");
  const parameters = signature.parameters.map((type, at): Type => {
    const node = nodes[at]!.type;
    if (type.kind !== "function" || !node || !ts.isFunctionTypeNode(node)) return type;
    // A replacer gets the groups, and then the position and the whole text.
    if (type.hasRest) return { ...type, parameters: [STRING, arrayOf(UNKNOWN)] };
    if (ts.isUnionTypeNode(node.type)) return { ...type, returns: boxedForm(type.returns) };
    if (node.type.kind === ts.SyntaxKind.UnknownKeyword) return { ...type, returns: CONDITION };
    return type.returns.kind === "void" && node.type.kind !== ts.SyntaxKind.VoidKeyword
      ? { ...type, returns: { kind: "absent", absence: "undefined" } }
      : type;
  });
  return { ...signature, parameters };
}

/** Arguments that are left out stay out, and those of a rest parameter go one by one unless one is spread. */
function builtinOperands(scope: Scope, nodes: readonly ts.Expression[], signature: FunctionType): Operand[] {
  const fixed = signature.hasRest ? signature.parameters.slice(0, -1) : signature.parameters;
  const { operands, remaining } = fixedOperands(scope, nodes, fixed);
  if (!signature.hasRest) return operands;
  const rest = signature.parameters.at(-1)!;
  if (!remaining.some(ts.isSpreadElement)) {
    const items = remaining.map((node) => (inner: Scope) => lowerAs(inner, node, elementOf(scope, rest)));
    return [...operands, ...items];
  }
  const spread: Operand = (inner) => ({
    code: cs.callMethod(buildArray(inner, remaining, rest).code, "ToArray"),
    type: { kind: "clrArray", element: elementOf(scope, rest) },
  });
  return [...operands, spread];
}

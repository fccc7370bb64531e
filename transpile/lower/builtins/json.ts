import { ts } from "ts-morph";
import { includesUndefined, unionMembers } from "../../check/checked-types";
import { topLevelStatement, unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { pascalCase } from "../../csharp/names";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { recordName } from "../cs-types";
import { elementOf } from "../expressions/array-literal";
import { lowerOperand } from "../expressions/expression";
import { requireKeysThroughout } from "../objects/listing";
import { Scope } from "../scope";
import { addEntries, addSlot, noteObjectWith } from "../types/join";
import { Shape } from "../types/layouts";
import { genericKeysOf } from "../types/mapped-types";
import { noteStoredAsUnknown } from "../types/through-unknown";
import type { BoxedType, RecordType, Type, TypeBindings } from "../types/type";
import { boxedForm, describe, isUnknown, present, STRING, UNKNOWN } from "../types/type";
import { BOXED_NULL } from "../values/absence";
import { convert, narrow } from "../values/convert";
import { asText } from "../values/text";
import type { Value } from "../values/value";
import { codes, inOrder } from "../values/value";
import { builtinOwner } from "./builtin-values";

const SHAPES = "JsonShapes";
const JSON_SHAPE = cs.named("JsonShape");

/** A type of the checker, with what its type parameters stand for. */
interface Origin {
  readonly checked: ts.Type;
  readonly bindings: TypeBindings;
}

export function lowerJsonCall(scope: Scope, node: ts.CallExpression, name: string): Value {
  const spread = node.arguments.find(ts.isSpreadElement);
  if (spread) throw new Refusal("spreadArgument", spread);
  // The result of a callback that returns `void` goes nowhere.
  const isUntyped = (type: Type): boolean => isUnknown(type) || type.kind === "absent";
  if (name === "parse")
    return isUntyped(scope.typeAt(node))
      ? parse(scope, node, uncheckedJson(scope), UNKNOWN)
      : parseAs(scope, node, node, node);
  const args = inOrder(
    scope,
    node.arguments.map((argument, at) => (inner) => {
      const value = lowerOperand(inner, argument);
      if (at === 0) requireKeysThroughout(inner, value.type, argument);
      return convert(inner, value, boxedForm(value.type), argument);
    }),
  );
  return { code: cs.callStatic("JsonWriter", "Stringify", ...codes(args)), type: STRING };
}

/** `JSON.parse(text) as T`, which builds a `T` and checks every part of it. Undefined for any other assertion. */
export function lowerCheckedParse(scope: Scope, node: ts.AssertionExpression): Value | undefined {
  let call = unwrapped(node.expression);
  while (ts.isAssertionExpression(call)) call = unwrapped(call.expression);
  if (
    !ts.isCallExpression(call) ||
    builtinOwner(scope, call) !== "JSON" ||
    !call.expression.getText().endsWith("parse")
  )
    return undefined;
  return parseAs(scope, call, node, node.type);
}

/** Parses as the type that the checker gives `typed`. */
function parseAs(scope: Scope, call: ts.CallExpression, typed: ts.Node, site: ts.Node): Value {
  const origin = originOf(scope, scope.types.checkedType(typed), scope.around.bindings);
  const type = scope.typeAt(typed);
  // The checker infers the whole type for `{ ...defaults, ...JSON.parse(text) }`, where any field may be left out.
  const isPart = typed === call && ts.isSpreadAssignment(call.parent) && type.kind === "record";
  const shape = isPart ? recordShape(scope, origin, type, site, true) : jsonShape(scope, origin, site);
  return narrow(scope, parse(scope, call, shape, boxedForm(type)), type, typed);
}

function parse(scope: Scope, call: ts.CallExpression, shape: CsExpression, type: BoxedType): Value {
  return {
    code: cs.callStatic("JsonShape", "Parse", asText(scope, lowerOperand(scope, call.arguments[0]!), call), shape),
    type,
  };
}

/** Looks through a type parameter to what its caller gave, and asks the callers for that if they have not yet said. */
export function originOf(scope: Scope, checked: ts.Type, bindings: TypeBindings): Origin {
  const parameter = checked.flags & ts.TypeFlags.TypeParameter ? checked.symbol.declarations?.[0] : undefined;
  const bound = parameter && bindings.get(parameter);
  if (parameter) scope.types.layouts.addTo(scope.types.layouts.parsedParameters, parameter);
  return (bound && scope.types.origins.get(bound)) ?? { checked, bindings };
}

/** The runtime's description of a type, which checks parsed JSON and builds the value. */
function jsonShape(scope: Scope, given: Origin, site: ts.Node): CsExpression {
  const { checker } = scope;
  const { checked, bindings } = originOf(scope, given.checked, given.bindings);
  const make = (name: string, ...args: CsExpression[]): CsExpression => cs.callStatic(JSON_SHAPE, name, ...args);
  const inner = (part: ts.Type): CsExpression => jsonShape(scope, { checked: part, bindings }, site);
  const refusal = (): Refusal => new Refusal("jsonType", site, checker.typeToString(checked));
  const type = scope.mapping(site, bindings).of(checked);

  if (checked.flags & ts.TypeFlags.Instantiable) throw refusal();
  if (checked.flags & ts.TypeFlags.Unknown) return uncheckedJson(scope);
  if (checked.flags & ts.TypeFlags.Null) return make("Literal", BOXED_NULL);
  if (checked.isStringLiteral()) return make("Literal", cs.string(checked.value));
  if (checked.isNumberLiteral()) return make("Literal", cs.double(checked.value));
  if (checked.flags & ts.TypeFlags.BooleanLiteral)
    return make("Literal", cs.bool(checker.typeToString(checked) === "true"));
  if (checked.isUnion() || type.kind === "absent") {
    const origin = { checked, bindings };
    return type.kind === "boxed" && type.recursion
      ? deferredShape(scope, origin, type, "", site, (own) => unionShape(own, origin, site))
      : unionShape(scope, origin, site);
  }
  if (type.kind === "number" || type.kind === "string") return make("Primitive", cs.string(type.kind));
  if (type.kind === "record" && type.shape.classes.length === 0)
    return recordShape(scope, { checked, bindings }, type, site);
  if (type.kind !== "array") throw refusal();

  const items = checker.getTypeArguments(checked as ts.TypeReference);
  const flags = checker.isTupleType(checked)
    ? (checked as ts.TupleTypeReference).target.elementFlags
    : [ts.ElementFlags.Rest];
  if (flags.slice(0, -1).some((flag) => flag & ts.ElementFlags.Variable)) throw refusal();
  const least = flags.filter((flag) => flag & ts.ElementFlags.Required).length;
  const isOpen = flags.some((flag) => flag & ts.ElementFlags.Variable);
  const args = [cs.int(least), cs.bool(isOpen), ...items.slice(0, flags.length).map(inner)];
  return cs.call(cs.staticMember(JSON_SHAPE, "List"), args, [scope.csType(elementOf(scope, type))]);
}

function unionShape(scope: Scope, { checked, bindings }: Origin, site: ts.Node): CsExpression {
  const members = unionMembers(checked)
    .filter((member) => !(member.flags & (ts.TypeFlags.VoidLike | ts.TypeFlags.Never)))
    .map((member) => jsonShape(scope, { checked: member, bindings }, site));
  return cs.callStatic(JSON_SHAPE, "Union", ...members);
}

/** In a method of its own, which is called when it is first needed, because a type may mention itself. */
function deferredShape(
  { pass, types }: Scope,
  { checked, bindings }: Origin,
  type: Type,
  variant: string,
  site: ts.Node,
  make: (scope: Scope) => CsExpression,
): CsExpression {
  const origins = [...bindings.values()].map((bound) => types.idOf(types.origins.get(bound)?.checked ?? checked));
  const key = `json ${variant}${types.idOf(checked)} ${types.key(type)} ${origins}`;
  const name = pass.names.generatedMember(SHAPES, key, pascalCase(describe(type)));
  pass.request(SHAPES, undefined, () => pass.addStaticClass("Records", SHAPES));
  pass.request(key, topLevelStatement(site), () => {
    const body = [cs.returns(make(Scope.ofMember(pass)))];
    pass
      .membersOf(SHAPES)
      .push({ kind: "method", name, modifiers: ["public", "static"], returns: JSON_SHAPE, parameters: [], body });
  });
  return cs.callStatic(JSON_SHAPE, "Later", cs.staticMember(SHAPES, name));
}

function recordShape(outer: Scope, origin: Origin, type: RecordType, site: ts.Node, isPart = false): CsExpression {
  const { types, checker } = outer;
  const { checked, bindings } = origin;
  return deferredShape(outer, origin, type, isPart ? "part of " : "", site, (scope) => {
    if (genericKeysOf(checked).length > 0) throw new Refusal("jsonType", site, checker.typeToString(checked));
    const inner = (part: ts.Type): CsExpression => jsonShape(scope, { checked: part, bindings }, site);
    const properties = checker.getPropertiesOfType(checked);
    const required = properties.filter(
      (each) => !isPart && !(each.flags & ts.SymbolFlags.Optional) && !includesUndefined(checker.getTypeOfSymbol(each)),
    );
    noteObjectWith(
      types,
      type.shape,
      required.map((each) => each.name),
    );
    const indexed = checked.getStringIndexType() ?? checked.getNumberIndexType();
    // As in JS, the object keeps the keys that its type does not mention.
    if (!indexed) addEntries(types, type.shape, UNKNOWN);
    const fields = properties.map((each) =>
      cs.create(cs.named("JsonField"), [
        cs.string(each.name),
        cs.bool(required.includes(each)),
        inner(checker.getTypeOfSymbol(each)),
      ]),
    );
    return recordMaker(scope, type, "Record", indexed ? inner(indexed) : anyJson(scope), ...fields);
  });
}

function anyJson(scope: Scope): CsExpression {
  const { types } = scope;
  types.layouts.plainObject ??= new Shape(types.newId(), "JSON object", false);
  const shape = types.layouts.plainObject;
  const type: RecordType = { kind: "record", shape };
  addEntries(types, shape, UNKNOWN);
  noteObjectWith(types, shape, []);
  noteStoredAsUnknown(types, type);
  return recordMaker(scope, type, "Anything");
}

/** JSON that the program gets as `unknown`, and may then take for a type of its own, as after a type guard. */
function uncheckedJson(scope: Scope): CsExpression {
  const { types } = scope;
  types.layouts.learn("parsesUnchecked");
  const code = anyJson(scope);
  const shape = types.layouts.plainObject!;
  // Those types share its class, and the text may hold anything under the name of one of their fields.
  for (const [name, slot] of [...shape.layout.slots])
    if (present(slot).kind !== "function") addSlot(types, shape, name, UNKNOWN);
  return code;
}

function recordMaker(scope: Scope, { shape }: RecordType, method: string, ...args: CsExpression[]): CsExpression {
  scope.pass.requestRecord(shape);
  return cs.call(cs.staticMember(JSON_SHAPE, method), args, [cs.named(recordName(scope.pass, shape.layout))]);
}

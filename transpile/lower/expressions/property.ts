import { ts } from "ts-morph";
import { hasEffects, isAmbient, isWritten, ownThis } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import { isBuiltin, runtimeName } from "../builtins/builtin-values";
import { memberName, propertyType } from "../declarations/class-members";
import { isMethodSlot } from "../declarations/records";
import { gameMemberPlace } from "../interop/game-members";
import { entryPlace } from "../objects/entries";
import { matchField } from "../regex/regex-values";
import type { Scope } from "../scope";
import { findMember, isErrorField, ownMember } from "../types/hierarchy";
import { isContainer, primitiveName } from "../types/kinds";
import {
  arrayOf,
  builtin,
  describe,
  INT,
  isUnknown,
  NUMBER,
  present,
  type RecordType,
  STRING,
  type Type,
  UNKNOWN,
} from "../types/type";
import { unwrap } from "../values/absence";
import { narrow } from "../values/convert";
import { LENGTH_RANGE, stringValue, type Value } from "../values/value";
import { inLiveBranch, lowerOperand, narrowedTo } from "./expression";
import { fieldPlace, type Place, readonlyPlace } from "./place";

/** The object before a dot or a bracket. */
export function lowerReceiver(scope: Scope, node: ts.Expression): Value {
  return asReceiver(scope, lowerOperand(scope, node), node);
}

export function asReceiver(scope: Scope, value: Value, node: ts.Node): Value {
  const isExact = primitiveName(value.type) !== undefined || isContainer(value.type) || value.type.kind === "function";
  if (isExact) return inLiveBranch(scope, value, node);
  if (
    (node.kind === ts.SyntaxKind.ThisKeyword && value.type.kind === "record") ||
    node.kind === ts.SyntaxKind.SuperKeyword
  )
    return value;
  const access =
    ts.isPropertyAccessExpression(node.parent) && node.parent.expression === node ? node.parent : undefined;
  const held = present(value.type);
  // A member of the class that the value is stored as needs no cast, which could fail where JS goes on.
  if (
    access &&
    held.kind === "class" &&
    ts.isIdentifier(access.name) &&
    findMember(scope.types, held, access.name.text)
  )
    return checkedInTurn(scope, value, node);

  const checked = present(scope.typeAt(node));
  // A type guard's test of the items, which cannot yet be taken for the type that it is checking for.
  if (isUnknown(value.type) && checked.kind === "array" && access?.name.text === "every")
    return { code: cs.callStatic("JsAnyArray", "Items", value.code), type: arrayOf(UNKNOWN) };
  if (isUnknown(value.type) && checked.kind === "array" && isUnknown(checked.args[0]!)) {
    // The array may store its items in any way. Its length and items are read in place, and a method works on a copy.
    const readsInPlace =
      access?.name.text === "length" || (ts.isElementAccessExpression(node.parent) && !isWritten(node.parent));
    if (readsInPlace && !(access && isWritten(access)))
      return { code: cs.create(cs.named("JsAnyArray"), [value.code]), type: builtin("AnyArray") };
    if (scope.checker.typeToString(scope.types.checkedType(node)).includes("readonly unknown[]"))
      return { code: cs.callStatic("JsAnyArray", "Items", value.code), type: checked };
  }
  // `a!.b` on a variable that the checker believes to be null can only fail, but must still compile.
  if (value.type.kind === "absent") return narrow(scope, value, checked, node);
  if (scope.types.same(held, checked) && held.kind !== "boxed") return checkedInTurn(scope, value, node);
  return unwrap(scope, narrowedTo(scope, value, checked, node));
}

/** For a missing object, JS throws after the right side of an assignment has run, but before the arguments of a call. */
function checkedInTurn(scope: Scope, value: Value, node: ts.Node): Value {
  const access = node.parent;
  const isAccess = ts.isPropertyAccessExpression(access) || ts.isElementAccessExpression(access);
  if (!isAccess || value.type.kind !== "optional" || scope.types.isValueType(value.type)) return unwrap(scope, value);
  const user = access.parent;
  const type = value.type.inner;
  if (
    ts.isBinaryExpression(user) &&
    user.left === access &&
    user.operatorToken.kind === ts.SyntaxKind.EqualsToken &&
    hasEffects(user.right)
  )
    return { code: value.code, type };
  const mayRunFirst = ts.isCallExpression(user) && user.expression === access && user.arguments.some(hasEffects);
  const isUnchecked = ts.isNonNullExpression(node) && !value.required;
  return mayRunFirst && isUnchecked ? { code: cs.callStatic("Js", "Present", value.code), type } : unwrap(scope, value);
}

/** What JS and C# call the number of items. */
function lengthNames(type: Type): readonly [js: string, clr: string] | undefined {
  if (type.kind === "map" || type.kind === "set") return ["size", "Size"];
  if (type.kind === "clrArray") return ["Length", "Length"];
  const isList = type.kind === "array" || (type.kind === "builtin" && type.name.endsWith("Array"));
  return isList || type.kind === "string" ? ["length", "Length"] : undefined;
}

export function lengthOf(object: Value): Value {
  return { code: cs.member(object.code, lengthNames(object.type)![1]), type: INT, range: LENGTH_RANGE };
}

/** The array, for code that is about to change it. Only a program that freezes arrays pays for the test. */
export function writable(scope: Scope, array: Value): Value {
  const mayBeFrozen = array.type.kind === "array" && scope.types.layouts.knows("freezesArrays");
  return mayBeFrozen ? { code: cs.callMethod(array.code, "Writable"), type: array.type } : array;
}

export function propertyPlace(
  scope: Scope,
  object: Value,
  name: string,
  declaration: ts.Declaration | undefined,
  site: ts.Node,
): Place {
  const { types } = scope;
  const { type } = object;
  if (lengthNames(type)?.[0] === name) {
    return {
      type: NUMBER,
      operands: [object],
      read: (_, [held]) => lengthOf(held!),
      write: (inner, [held], value) =>
        inner.emit(cs.evaluate(cs.callMethod(writable(inner, held!).code, "SetLength", value.code))),
    };
  }
  if (type.kind === "record") return slotPlace(scope, object, type, name, site);
  const builtinField = isBuiltin(declaration) && ts.isPropertySignature(declaration!) ? declaration : undefined;
  if (builtinField && type.kind === "array") return readonlyPlace(matchField(scope, object, builtinField), site);
  if (builtinField && type.kind === "builtin")
    return fieldPlace(object, runtimeName(name), scope.typeAt(builtinField.name));
  const member = findMember(types, type, name);
  if (isErrorField(types, type, name)) return fieldPlace(object, name, STRING);
  if (member && !ts.isMethodDeclaration(member.declaration)) {
    const place = fieldPlace(object, memberName(scope, member), propertyType(scope, member));
    const surplus = types.layouts.surpluses.get(member.declaration);
    return surplus ? { ...place, read: (inner, held) => ({ ...place.read(inner, held), surplus }) } : place;
  }
  const gameMember = declaration && isAmbient(declaration) && gameMemberPlace(scope, object, declaration, site);
  if (gameMember) return gameMember;
  if (member || (declaration && ts.isFunctionLike(declaration))) throw new Refusal("unboundMethod", site, name);
  throw new Refusal("operator", site, `.${name}`, describe(type));
}

function slotPlace(scope: Scope, object: Value, type: RecordType, name: string, site: ts.Node): Place {
  const { layout } = type.shape;
  const slot = layout.slots.get(name);
  if (!slot && (layout.entries || type.shape.hasIndex)) return entryPlace(scope, object, stringValue(name), site);
  if (!slot) throw new Refusal("operator", site, `.${name}`, describe(type));
  const misfit = type.shape.misfits.get(name);
  if (misfit && slot.kind === "boxed")
    throw new Refusal("sharedContainer", site, describe(misfit), describe(type.shape.properties.get(name)!));
  const place = fieldPlace(object, scope.pass.names.member(name), slot);
  if (isMethodSlot(scope.types, layout, name)) {
    return readonlyPlace({ code: cs.cast(scope.csType(slot), place.variable!([object])), type: slot }, site);
  }
  if (slot.kind === "function" && layout.traits.has("usesThis") && !ts.isCallExpression(site)) {
    throw new Refusal("unboundMethod", site, name);
  }
  return {
    ...place,
    write(inner, operands, value) {
      if (layout.implementers.size > 0) inner.types.layouts.addTrait(type.shape, `assigned:${name}`);
      place.write(inner, operands, value);
    },
  };
}

/** A class's method that is taken from an interface would keep its object, where JS takes `this` from the next call. */
export function refuseDetachedMethod(scope: Scope, { type }: Value, name: string, site: ts.Node): void {
  if (type.kind !== "record") return;
  for (const implementer of type.shape.layout.implementers.values()) {
    const member = findMember(scope.types, implementer, name);
    if (!member || !ts.isMethodDeclaration(member.declaration)) continue;
    const overrides = scope.types.subclassesOf(member.owner.declaration).map((subclass) => ownMember(subclass, name));
    if ([member.declaration, ...overrides].some((method) => method && ownThis(method)))
      throw new Refusal("unboundMethod", site, name);
  }
}

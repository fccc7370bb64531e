import { ts } from "ts-morph";
import { includesUndefined } from "../../check/checked-types";
import { ownThis } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { recordName } from "../cs-types";
import { lowerFunctionValue } from "../declarations/functions";
import { slotFieldName } from "../declarations/records";
import type { Scope } from "../scope";
import { propertyName } from "../types/hierarchy";
import { addSlot, mergeShapes } from "../types/join";
import type { Shape } from "../types/layouts";
import { alternatives, isNumeric, present, type RecordType, type Type, widened } from "../types/type";
import { convert } from "../values/convert";
import { inOrder, type Value } from "../values/value";
import { lowerAs, lowerNarrowed } from "./expression";
import { spreadInto } from "./object-spread";

type Field = ts.PropertyAssignment | ts.ShorthandPropertyAssignment | ts.MethodDeclaration;

export function lowerObjectLiteral(scope: Scope, node: ts.ObjectLiteralExpression, expected?: Type): Value {
  const type = recordTypeFor(scope, node, expected);
  const { shape } = type;
  const fields = node.properties.filter((property): property is Field => !ts.isSpreadAssignment(property));
  const usesThis = fields.some(mentionsThis);
  if (usesThis) scope.types.layouts.addTrait(shape, "usesThis");
  if (!usesThis && fields.length === node.properties.length) {
    const values = inOrder(
      scope,
      fields.map((field) => (inner) => lowerField(inner, shape, field, undefined)),
    );
    return newRecord(
      scope,
      type,
      fields.map((field, at) => [fieldName(scope, field.name), values[at]!]),
    );
  }
  return buildInSteps(scope, node, type);
}

/** For a literal with a spread, or with methods that name the object before it is complete. */
function buildInSteps(scope: Scope, node: ts.ObjectLiteralExpression, type: RecordType): Value {
  const { shape } = type;
  const [first] = node.properties;
  const source = first && ts.isSpreadAssignment(first) ? lowerNarrowed(scope, first.expression) : undefined;
  const copy = source && copyOf(scope, source, type);
  const name = scope.newName("record");
  const self: Value = { code: cs.constant(name), type };
  scope.pass.requestRecord(shape);
  const start = copy ?? cs.create(cs.named(recordName(scope.pass, shape.layout)));
  scope.emit(cs.declare(cs.named(recordName(scope.pass, shape.layout)), name, start));
  for (const property of node.properties.slice(copy ? 1 : 0)) {
    if (ts.isSpreadAssignment(property)) {
      const spread = property === first ? source! : lowerNarrowed(scope, property.expression);
      spreadInto(scope, self, spread, property.expression);
    } else storeSlot(scope, self, fieldName(scope, property.name!), lowerField(scope, shape, property as Field, self));
  }
  return shape.layout.implementers.size > 0 ? { code: cs.cast(scope.csType(type), self.code), type } : self;
}

export function fieldName(scope: Scope, name: ts.PropertyName): string {
  if (!ts.isComputedPropertyName(name)) return propertyName(name);
  const key = scope.types.checkedType(name.expression);
  if (!key.isStringLiteral() && !key.isNumberLiteral())
    throw new Refusal("dynamicKeys", name, "a computed name that is not a constant");
  return String(key.value);
}

export function newRecord(scope: Scope, type: RecordType, fields: readonly (readonly [string, Value])[]): Value {
  const { layout } = type.shape;
  const declared = scope.csType(type);
  const values = fields.map(([name, value]) => ({ name: slotFieldName(scope.pass, layout, name), value: value.code }));
  const code = cs.create(cs.named(recordName(scope.pass, layout)), [], values);
  return { code: layout.implementers.size > 0 ? cs.cast(declared, code) : code, type };
}

/** Sets a field of a record that is still being built, and so has its own class for a type. */
export function storeSlot(scope: Scope, record: Value, name: string, value: Value): void {
  const { layout } = (record.type as RecordType).shape;
  scope.emit(cs.store(cs.member(record.code, slotFieldName(scope.pass, layout, name)), value.code));
}

export function noteUndefinedField(scope: Scope, shape: Shape, name: string, value: ts.Node): void {
  if (includesUndefined(scope.types.checkedType(value))) scope.types.layouts.addTrait(shape, `undefined:${name}`);
}

function recordTypeFor(scope: Scope, node: ts.ObjectLiteralExpression, expected?: Type): RecordType {
  const type = alternatives(expected).find((member) => member.kind === "record") ?? scope.typeAt(node);
  if (type.kind !== "record")
    throw new Refusal("unsupportedType", node, scope.checker.typeToString(scope.types.checkedType(node)));
  return type;
}

/** A spread at the start copies every field, those that the source's type does not mention included, as in JS. */
function copyOf(scope: Scope, source: Value, type: RecordType): CsExpression | undefined {
  if (source.type.kind !== "record") return undefined;
  mergeShapes(scope.types, source.type.shape, type.shape);
  const { layout } = type.shape;
  if (layout.implementers.size > 0 || layout.traits.has("usesThis")) return undefined;
  scope.types.layouts.addTrait(type.shape, "copied");
  return cs.callMethod(source.code, "ShallowCopy");
}

function lowerField(scope: Scope, shape: Shape, field: Field, self: Value | undefined): Value {
  const name = fieldName(scope, field.name);
  const value = ts.isPropertyAssignment(field) ? field.initializer : ts.isMethodDeclaration(field) ? field : field.name;
  const slot = slotFor(scope, shape, name, () => scope.typeAt(value));
  if (ts.isMethodDeclaration(value) || ts.isFunctionExpression(value)) {
    return convert(scope, lowerFunctionValue(scope, value, slot, self), slot, field);
  }
  noteUndefinedField(scope, shape, name, value);
  return lowerAs(scope, value, slot);
}

/**
 * A literal may have more fields than the type that it is given to, and they stay with it.
 * `typeOfValue` is asked only then, because mapping a type can refuse it, or teach the layouts something.
 */
export function slotFor(scope: Scope, shape: Shape, name: string, typeOfValue: () => Type): Type {
  const slot = shape.layout.slots.get(name);
  if (slot && shape.properties.has(name)) return slot;
  const own = typeOfValue();
  const isAbsenceNew = own.kind === "optional" || own.kind === "absent";
  const fits = slot && (slot.kind === "boxed" || (!isAbsenceNew && familyOf(slot) === familyOf(own)));
  if (!fits) addSlot(scope.types, shape, name, widened(own));
  return shape.layout.slots.get(name)!;
}

/** Values of one family can share a slot without being boxed. */
function familyOf(type: Type): string {
  const inner = present(type);
  if (isNumeric(inner)) return "number";
  return ["class", "record", "error"].includes(inner.kind) ? "object" : inner.kind;
}

function mentionsThis(field: Field): boolean {
  const method = ts.isPropertyAssignment(field) ? field.initializer : field;
  return (ts.isMethodDeclaration(method) || ts.isFunctionExpression(method)) && ownThis(method) !== undefined;
}

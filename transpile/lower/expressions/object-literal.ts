import { ts } from "ts-morph";
import { isIteratorKey, ownThis } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { recordName } from "../cs-types";
import { lowerFunctionValue } from "../declarations/functions";
import { slotFieldName } from "../declarations/records";
import { entryPlace, keyText } from "../objects/entries";
import type { Scope } from "../scope";
import { ITERATOR_NAME, propertyName } from "../types/hierarchy";
import { addEntries, addSlot, mergeShapes, noteObjectWith } from "../types/join";
import { familyOf, isContainer, sameContainer } from "../types/kinds";
import type { Shape } from "../types/layouts";
import { alternatives, present, type RecordType, type Type, widened } from "../types/type";
import { convert } from "../values/convert";
import { inOrder, pin, stringValue, type Value } from "../values/value";
import { declaredForm, lowerAs, lowerNarrowed, lowerOperand, valueAs } from "./expression";
import { spreadInto } from "./object-spread";

type Field = ts.PropertyAssignment | ts.ShorthandPropertyAssignment | ts.MethodDeclaration;

export function lowerObjectLiteral(scope: Scope, node: ts.ObjectLiteralExpression, expected?: Type): Value {
  const type = recordTypeFor(scope, node, expected);
  const { shape } = type;
  const fields = node.properties.filter((property): property is Field => !ts.isSpreadAssignment(property));
  const usesThis = fields.some(mentionsThis);
  if (usesThis) scope.types.layouts.addTrait(shape, "usesThis");
  if (!usesThis && fields.length === node.properties.length && !fields.some((field) => isEntry(scope, shape, field))) {
    noteObjectWith(
      scope.types,
      shape,
      fields.map((field) => fieldName(scope, field.name)),
    );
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
  const self = startRecord(scope, type, copy);
  const certain = copy ? [...(shape.layout.certain ?? shape.layout.slots.keys())] : [];
  for (const property of node.properties.slice(copy ? 1 : 0)) {
    if (ts.isSpreadAssignment(property)) {
      const spread = property === first ? source! : lowerNarrowed(scope, property.expression);
      certain.push(...spreadInto(scope, self, spread, property.expression));
    } else if (isEntry(scope, shape, property as Field)) storeEntry(scope, self, property as Field);
    else {
      const name = fieldName(scope, property.name!);
      certain.push(name);
      storeSlot(scope, self, name, lowerField(scope, shape, property as Field, self));
    }
  }
  noteObjectWith(scope.types, shape, certain);
  return finishRecord(scope, self);
}

/** A record that is still being built, and so has its own class for a type, and not the interface. */
export function startRecord(scope: Scope, type: RecordType, copy?: CsExpression): Value {
  const name = scope.newName("record");
  const own = cs.named(recordName(scope.pass, type.shape.layout));
  scope.pass.requestRecord(type.shape);
  scope.emit(cs.declare(own, name, copy ?? cs.create(own)));
  return { code: cs.constant(name), type };
}

export function finishRecord(scope: Scope, { code, type }: Value): Value {
  return {
    code: (type as RecordType).shape.layout.implementers.size > 0 ? cs.cast(scope.csType(type), code) : code,
    type,
  };
}

/** Whether the field goes under a key that has no slot. */
function isEntry(scope: Scope, shape: Shape, { name }: Field): boolean {
  if (propertyName(name) === ITERATOR_NAME) return false;
  if (ts.isComputedPropertyName(name) && !isConstantKey(scope.types.checkedType(name.expression))) return true;
  return shape.hasIndex && !shape.layout.slots.has(fieldName(scope, name));
}

function isConstantKey(key: ts.Type): key is ts.StringLiteralType | ts.NumberLiteralType {
  return key.isStringLiteral() || key.isNumberLiteral();
}

function storeEntry(scope: Scope, record: Value, field: Field): void {
  const { name } = field;
  const { shape } = record.type as RecordType;
  const value = valueOfField(field);
  const key = ts.isComputedPropertyName(name)
    ? pin(scope, keyText(scope, lowerOperand(scope, name.expression), name))
    : stringValue(propertyName(name));
  if (!shape.hasIndex || !shape.layout.entries) addEntries(scope.types, shape, scope.typeAt(value));
  const place = entryPlace(scope, record, key, field);
  const isFunction = ts.isMethodDeclaration(value) || ts.isFunctionExpression(value);
  place.write(
    scope,
    place.operands,
    isFunction
      ? convert(scope, lowerFunctionValue(scope, value, place.type), place.type, field)
      : lowerAs(scope, value, place.type),
  );
}

function valueOfField(field: Field): ts.Expression | ts.MethodDeclaration {
  return ts.isPropertyAssignment(field) ? field.initializer : ts.isMethodDeclaration(field) ? field : field.name;
}

export function fieldName(scope: Scope, name: ts.PropertyName): string {
  if (!ts.isComputedPropertyName(name) || isIteratorKey(name.expression)) return propertyName(name);
  const key = scope.types.checkedType(name.expression);
  if (!isConstantKey(key)) throw new Refusal("dynamicKeys", name, "a computed name that is not a constant");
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
  if (layout.implementers.size > 0 || layout.traits.has("usesThis") || layout.traits.has("tracksKeys"))
    return undefined;
  scope.types.layouts.addTrait(type.shape, "copied");
  return cs.callMethod(source.code, "ShallowCopy");
}

function lowerField(scope: Scope, shape: Shape, field: Field, self: Value | undefined): Value {
  const name = fieldName(scope, field.name);
  const value = valueOfField(field);
  const slot = slotFor(scope, shape, name, () => scope.typeAt(value));
  if (ts.isMethodDeclaration(value) || ts.isFunctionExpression(value)) {
    return convert(scope, lowerFunctionValue(scope, value, slot, self), slot, field);
  }
  // A field whose type is inferred grows, as a variable does.
  if (!shape.isAnonymous || slot.kind === "void" || declaredForm(scope, value, slot))
    return lowerAs(scope, value, slot);
  const given = lowerOperand(scope, value, slot);
  if (given.surplus) addSlot(scope.types, shape, name, given.type);
  return valueAs(scope, given, value, shape.layout.slots.get(name)!);
}

/**
 * A literal may have more fields than the type that it is given to, and they stay with it.
 * `typeOfValue` is asked only then, because mapping a type can refuse it, or teach the layouts something.
 */
function slotFor(scope: Scope, shape: Shape, name: string, typeOfValue: () => Type): Type {
  const slot = shape.layout.slots.get(name);
  if (slot && shape.properties.has(name)) return slot;
  const own = typeOfValue();
  const isAbsenceNew = own.kind === "optional" || own.kind === "absent";
  const fits = slot && (slot.kind === "boxed" || (!isAbsenceNew && sharesSlot(present(slot), present(own))));
  if (!fits) addSlot(scope.types, shape, name, widened(own));
  return shape.layout.slots.get(name)!;
}

/** Values of one family can share a slot without being boxed. */
function sharesSlot(a: Type, b: Type): boolean {
  return isContainer(a) ? sameContainer(a, b) : familyOf(a) === familyOf(b);
}

function mentionsThis(field: Field): boolean {
  const method = ts.isPropertyAssignment(field) ? field.initializer : field;
  return (ts.isMethodDeclaration(method) || ts.isFunctionExpression(method)) && ownThis(method) !== undefined;
}

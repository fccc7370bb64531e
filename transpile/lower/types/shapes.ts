import { ts } from "ts-morph";
import { Refusal } from "../../diagnostics/refusal";
import { ITERATOR_NAME } from "./hierarchy";
import { addEntries, addSlot } from "./join";
import { Shape } from "./layouts";
import type { Mapping } from "./map-type";
import { describeGenericMapped, genericKeysOf } from "./mapped-types";
import type { Type } from "./type";
import { optional } from "./type";
import type { TypeSystem } from "./type-system";

const DEEPEST_SHAPE = 100;

/** The shape of an object type, made on first sight. */
export function shapeOf(mapping: Mapping, type: ts.Type): Shape {
  const { types } = mapping;
  const key = shapeKey(mapping, type);
  const known = types.layouts.shapes.get(key);
  if (known) return known;
  if (types.shapeDepth > DEEPEST_SHAPE) throw new Refusal("endlessGeneric", mapping.site);

  const properties = types.checker.getPropertiesOfType(type).filter(isPublic);
  const declaredName =
    type.aliasSymbol?.name ?? (type.symbol?.flags & ts.SymbolFlags.Interface ? type.symbol.name : undefined);
  const firstFields = properties.slice(0, 3).map((property) => property.name);
  // `Partial<T>` and its like would give many shapes one name.
  const isLibraryAlias = type.aliasSymbol?.declarations?.[0]?.getSourceFile().isDeclarationFile === true;
  const isAnonymous = declaredName === undefined || isLibraryAlias;
  const shape = new Shape(types.newId(), declaredName ?? `{ ${firstFields.join(", ")} }`, isAnonymous);
  // Registered first, because a type may mention itself.
  types.layouts.shapes.set(key, shape);
  types.shapeDepth++;
  try {
    for (const property of properties) {
      const declared = mapping.of(types.checker.getTypeOfSymbol(property));
      // A field that only a pattern's default makes optional has no `undefined` in its type.
      const propertyType = property.flags & ts.SymbolFlags.Optional ? optional(declared, "undefined") : declared;
      addProperty(types, shape, property.name.startsWith("__@iterator") ? ITERATOR_NAME : property.name, propertyType);
    }
    const indexed = [type.getStringIndexType(), type.getNumberIndexType()].filter((each) => each !== undefined);
    shape.hasIndex = indexed.length > 0;
    for (const each of indexed) {
      shape.indexed = mapping.of(each);
      addEntries(types, shape, shape.indexed);
    }
    describeGenericMapped(mapping, type, shape);
  } catch (error) {
    // Forgotten, so that each pass meets the refusal again.
    types.layouts.shapes.delete(key);
    types.mapped.clear();
    throw error;
  } finally {
    types.shapeDepth--;
  }
  return shape;
}

export function addProperty(types: TypeSystem, shape: Shape, name: string, type: Type): void {
  shape.properties.set(name, type);
  addSlot(types, shape, name, type);
}

function isPublic(property: ts.Symbol): boolean {
  const flags = property.valueDeclaration ? ts.getCombinedModifierFlags(property.valueDeclaration) : 0;
  return !(flags & ts.ModifierFlags.NonPublicAccessibilityModifier) && !property.name.startsWith("#");
}

export function shapeKey(mapping: Mapping, type: ts.Type): string {
  const { types, bindings } = mapping;
  const generic = genericOrigin(mapping, type);
  if (generic)
    return `${types.idOf(generic.origin)}<${generic.args.map((arg) => (arg.flags & ts.TypeFlags.Any ? "any" : types.meaningKey(mapping.of(arg))))}>`;
  if (bindings.size === 0 || !mentionsTypeParameter(mapping, type, new Set())) return `${types.idOf(type)}`;
  return `${types.idOf(type)}[${[...bindings].map(([node, bound]) => `${types.idOf(node)}=${types.meaningKey(bound)}`)}]`;
}

/** The checker makes new types for `Box<U>` in each generic method without end; keyed by their arguments, they close. */
function genericOrigin(mapping: Mapping, type: ts.Type): { origin: object; args: readonly ts.Type[] } | undefined {
  const alias = type.aliasSymbol?.declarations?.[0];
  if (type.aliasTypeArguments && alias && ts.isTypeAliasDeclaration(alias) && ts.isTypeLiteralNode(alias.type)) {
    return { origin: alias, args: type.aliasTypeArguments };
  }
  const target = mapping.arguments(type).length > 0 ? (type as ts.TypeReference).target : undefined;
  return target && { origin: target, args: mapping.arguments(type).slice(0, target.typeParameters?.length ?? 0) };
}

function mentionsTypeParameter(mapping: Mapping, type: ts.Type, seen: Set<ts.Type>): boolean {
  if (type.flags & ts.TypeFlags.Instantiable) return true;
  if (seen.has(type) || !(type.flags & ts.TypeFlags.StructuredType)) return false;
  seen.add(type);
  return partsOf(mapping, type).some((part) => mentionsTypeParameter(mapping, part, seen));
}

function partsOf(mapping: Mapping, type: ts.Type): readonly ts.Type[] {
  const { checker } = mapping.types;
  if (type.isUnionOrIntersection()) return type.types;
  if (type.aliasTypeArguments) return type.aliasTypeArguments;
  if ((type as ts.ObjectType).objectFlags & (ts.ObjectFlags.Reference | ts.ObjectFlags.ClassOrInterface))
    return mapping.arguments(type);
  const signatures = type.getCallSignatures();
  const symbols = [...type.getProperties(), ...signatures.flatMap((signature) => signature.parameters)];
  return [
    ...checker.getIndexInfosOfType(type).map((index) => index.type),
    ...genericKeysOf(type),
    ...symbols.map((symbol) => checker.getTypeOfSymbol(symbol)),
    ...signatures.map((each) => each.getReturnType()),
  ];
}

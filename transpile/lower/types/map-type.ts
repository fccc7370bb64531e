import { ts } from "ts-morph";
import { isAmbient } from "../../check/syntax";
import { Refusal } from "../../diagnostics/refusal";
import { requireConstraints } from "../interop/game-classes";
import { iteratorOver } from "../iterators/iterator-values";
import { PATCH_CALL_TYPES } from "../patches/patch-function";
import { remember } from "../remember";
import { clrPrimitive } from "./game-types";
import { commonBase, findMember, lineage } from "./hierarchy";
import { addImplementer, joinAll } from "./join";
import { isContainer } from "./kinds";
import { sourceOfReadonly } from "./mapped-types";
import { containsItself, recursiveUnion } from "./recursive-unions";
import { shapeOf } from "./shapes";
import {
  type AbsentType,
  alternatives,
  arrayOf,
  BIGINT,
  BOOLEAN,
  builtin,
  type ClassType,
  clr,
  describe,
  type FunctionType,
  NULL,
  NUMBER,
  optional,
  present,
  STRING,
  type Type,
  type TypeBindings,
  UNDEFINED,
  UNKNOWN,
  VOID,
} from "./type";
import type { TypeSystem } from "./type-system";

type FlaggedType = readonly [ts.TypeFlags, Type];

const PRIMITIVES: readonly FlaggedType[] = [
  [ts.TypeFlags.NumberLike, NUMBER],
  [ts.TypeFlags.StringLike | ts.TypeFlags.Index, STRING],
  [ts.TypeFlags.BooleanLike, BOOLEAN],
  [ts.TypeFlags.BigIntLike, BIGINT],
  [ts.TypeFlags.Null, NULL],
  [ts.TypeFlags.VoidLike | ts.TypeFlags.Never, UNDEFINED],
];

const KNOWN_BY_FLAGS: readonly FlaggedType[] = [
  ...PRIMITIVES,
  [ts.TypeFlags.Unknown | ts.TypeFlags.NonPrimitive | ts.TypeFlags.Conditional, UNKNOWN],
];

const COLLECTIONS: ReadonlyMap<string, "array" | "map" | "set"> = new Map([
  ["Array", "array"],
  ["ReadonlyArray", "array"],
  ["Map", "map"],
  ["ReadonlyMap", "map"],
  ["Set", "set"],
  ["ReadonlySet", "set"],
]);

export const TYPED_ARRAY = /^((Ui|I)nt(8|16|32)|Uint8Clamped|Float(32|64))Array$/;

/** Deeper than the nesting limit lets anyone write, so only a type that contains itself gets here. */
const DEEPEST_TYPE = 500;

/** The most that `Func` and `Action` take. */
const MOST_PARAMETERS = 16;

/** How values of a TypeScript type are held. `site` is blamed when they cannot be. */
export function mapType(types: TypeSystem, type: ts.Type, bindings: TypeBindings, site: ts.Node): Type {
  return new Mapping(types, bindings, site).of(type);
}

export class Mapping {
  private readonly checker: ts.TypeChecker;
  private depth = 0;

  constructor(
    readonly types: TypeSystem,
    readonly bindings: TypeBindings,
    readonly site: ts.Node,
  ) {
    this.checker = types.checker;
  }

  of(type: ts.Type): Type {
    if (this.depth > DEEPEST_TYPE) throw new Refusal("recursiveType", this.site);
    this.depth++;
    try {
      return this.bindings.size > 0 ? this.afresh(type) : remember(this.types.mapped, type, () => this.afresh(type));
    } finally {
      this.depth--;
    }
  }

  private afresh(type: ts.Type): Type {
    if (type.flags & ts.TypeFlags.Any) throw new Refusal("any", this.site);
    if (type.flags & ts.TypeFlags.EnumLike) {
      const declaration = ts.findAncestor(type.symbol.declarations?.[0], ts.isEnumDeclaration);
      const name = this.types.tag(declaration, "clr");
      if (name) return clr(name);
    }
    if (type.flags & ts.TypeFlags.IndexedAccess) return this.lookup(type as ts.IndexedAccessType);
    const known = KNOWN_BY_FLAGS.find(([flags]) => type.flags & flags);
    if (known) return known[1];
    if (type.flags & ts.TypeFlags.TypeParameter) return this.typeParameter(type);
    if (type.flags & ts.TypeFlags.Substitution) return this.of((type as ts.SubstitutionType).baseType);
    if (type.isUnion())
      return containsItself(this, type) ? recursiveUnion(this, type, () => this.union(type)) : this.union(type);
    if (type.isIntersection()) return this.intersection(type);
    if (type.flags & ts.TypeFlags.Object) return this.object(type as ts.ObjectType);
    throw this.unsupported(type);
  }

  signature(signature: ts.Signature): FunctionType {
    const declarations = signature.parameters.map(
      (symbol) => symbol.valueDeclaration as ts.ParameterDeclaration | undefined,
    );
    const parameters = signature.parameters.map((symbol, at) => {
      const checked = this.checker.getTypeOfSymbol(symbol);
      // A `never` parameter does get values: in `assertNever(x)`, and in a list of handlers of unlike events.
      const type = checked.flags & ts.TypeFlags.Never ? UNKNOWN : this.of(checked);
      return declarations[at]?.initializer ? optional(type, "undefined") : type;
    });
    const result = this.checker.getReturnTypeOfSignature(signature);
    const returns = this.types.layouts.withSurplus(signature.declaration, this.of(result));
    // A result that is only inferred to be `undefined` may come from a variable that a call has since filled.
    const givesNothing =
      returns === UNDEFINED && !(result.flags & (ts.TypeFlags.Undefined | ts.TypeFlags.TypeParameter));
    const hasRest = declarations.at(-1)?.dotDotDotToken !== undefined;
    if (parameters.length > MOST_PARAMETERS)
      throw new Refusal("syntax", this.site, `A function with over ${MOST_PARAMETERS} parameters`);
    return { kind: "function", parameters, hasRest, returns: givesNothing ? VOID : returns };
  }

  /** The type argument of a CLR generic, where a number must say which CLR number it is. */
  clrArgument(type: ts.Type): Type {
    const exact = this.checker.getNonNullableType(type);
    const named = this.namedNumber(exact);
    if (named) return named;
    if (type.flags & ts.TypeFlags.Unknown) return clr("object");
    const mapped = present(this.of(type));
    if (mapped.kind === "number" || mapped.kind === "boxed") {
      const isGenericNumber =
        mapped.kind === "number" && exact.flags & (ts.TypeFlags.TypeParameter | ts.TypeFlags.Intersection);
      throw new Refusal(
        exact.flags & ts.TypeFlags.EnumLike ? "ownEnum" : isGenericNumber ? "genericNumber" : "typeArgument",
        this.site,
        this.checker.typeToString(type),
      );
    }
    return mapped;
  }

  /** The CLR number that `int` and its like name, directly or as the argument of a generic function. */
  namedNumber(type: ts.Type): Type | undefined {
    const brand = type.isIntersection() ? type.getProperty("clrNumber") : undefined;
    const name = brand && this.checker.getNonNullableType(this.checker.getTypeOfSymbol(brand));
    if (name?.isStringLiteral()) return clrPrimitive(name.value);
    const parameter = (type.isIntersection() ? type.types : [type]).find((part) => part.isTypeParameter());
    const origin = parameter && this.types.origins.get(this.typeParameter(parameter));
    return origin && new Mapping(this.types, origin.bindings, this.site).namedNumber(origin.checked);
  }

  /** For a signature that .NET reads, where a number that names no CLR type stays a `double`. */
  exactOrStored(type: ts.Type): Type {
    return this.namedNumber(type) ?? (type.flags & ts.TypeFlags.Unknown ? clr("object") : this.of(type));
  }

  unsupported(type: ts.Type): Refusal {
    return new Refusal("unsupportedType", this.site, this.checker.typeToString(type));
  }

  /** `Table[K]` in generic code, which is known as far as all the values of the table are alike. */
  private lookup(type: ts.IndexedAccessType): Type {
    const table = present(this.of(type.objectType));
    if (table.kind === "array" && type.indexType.flags & ts.TypeFlags.NumberLike) return table.args[0]!;
    if (table.kind === "record" && type.objectType.aliasSymbol?.name === "Record")
      return this.of(type.objectType.aliasTypeArguments![1]!);
    const constraint = this.checker.getBaseConstraintOfType(type);
    const isTable = table.kind === "record" && table.shape.hasIndex;
    const isKnown = constraint && constraint !== type && (isTable || this.checker.isArrayType(constraint));
    return isKnown ? this.of(constraint) : UNKNOWN;
  }

  /** A parameter that nothing binds belongs to code compiled once for all types, such as a virtual generic method. */
  private typeParameter(type: ts.Type): Type {
    const declaration = type.symbol?.declarations?.[0];
    const bound = declaration && this.bindings.get(declaration);
    if (bound) return bound;
    const constraint = this.checker.getBaseConstraintOfType(type);
    return constraint && constraint !== type ? this.of(constraint) : UNKNOWN;
  }

  private union(type: ts.UnionType): Type {
    // `[]` takes on the item type of whatever it stands beside.
    const isEmptyArray = (member: ts.Type): boolean => this.isEmptyArray(member);
    const hasOtherArray = type.types.some((member) => this.checker.isArrayLikeType(member) && !isEmptyArray(member));
    const possible = type.types.filter(
      (member) => !(hasOtherArray && isEmptyArray(member)) && !this.isImpossible(member),
    );
    const members = possible.map((member) => this.of(member));
    const classes = members.filter((member) => member.kind === "class");
    const others = members.filter((member) => member.kind !== "class");
    const parts =
      classes.length > 1 && others.every((other) => other.kind === "absent")
        ? [this.classUnion(type, classes), ...others]
        : members;
    return joinAll(this.types, parts);
  }

  /** `[]` is a `never[]`, or beside a tuple or a match an empty tuple, which a pattern pads with optional items. */
  private isEmptyArray(type: ts.Type): boolean {
    if (this.checker.isArrayType(type)) return (this.arguments(type)[0]!.flags & ts.TypeFlags.Never) !== 0;
    if (!this.checker.isTupleType(type)) return false;
    const items = this.arguments(type);
    return (type as ts.TupleTypeReference).target.elementFlags.every(
      (flags, at) =>
        flags & ts.ElementFlags.Optional && items[at]!.flags & (ts.TypeFlags.Never | ts.TypeFlags.Undefined),
    );
  }

  /** Narrowing `T` leaves members such as `T & null`, which are empty in a copy where `T` cannot be null. */
  private isImpossible(member: ts.Type): boolean {
    if (
      !member.isIntersection() ||
      !member.types.some((part) => part.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined))
    )
      return false;
    const { absence } = this.of(member) as AbsentType;
    const admits = (type: Type): boolean => type.kind === "boxed" || ("absence" in type && type.absence === absence);
    return !member.types.every((part) => admits(this.of(part)));
  }

  private classUnion(union: ts.UnionType, classes: readonly ClassType[]): Type {
    const type = this.checker.getNonNullableType(union);
    const base = classes.reduce<Type | undefined>((a, b) => a && commonBase(this.types, a, b), classes[0]);
    const isForeign = base && lineage(this.types, base).at(-1)!.kind !== "class";
    const isOnBase = (property: ts.Symbol): boolean =>
      (isForeign && property.declarations?.some(isAmbient)) ||
      findMember(this.types, base!, property.name) !== undefined;
    if (base && this.checker.getPropertiesOfType(type).every(isOnBase)) return base;
    const shape = shapeOf(this, type);
    shape.classes = classes;
    for (const member of classes) addImplementer(this.types, shape, member);
    return { kind: "record", shape };
  }

  private intersection(type: ts.IntersectionType): Type {
    const primitive = type.types.find((part) => PRIMITIVES.some(([flags]) => part.flags & flags));
    if (primitive) return this.of(primitive);
    const parts = type.types.map((part) => present(this.of(part))).filter((part) => part.kind !== "boxed");
    const nominal = parts.filter((part) => part.kind !== "record");
    // `Array.isArray` narrows a `T` to both, in the copy for a class too, where the branch never runs.
    if (nominal.length > 1 && isContainer(nominal.at(-1)!)) return nominal.at(-1)!;
    if (nominal.length > 0)
      return nominal.reduce((a, b) => (lineage(this.types, a).length > lineage(this.types, b).length ? a : b));
    return parts.length > 1 ? { kind: "record", shape: shapeOf(this, type) } : (parts[0] ?? UNKNOWN);
  }

  private object(type: ts.ObjectType): Type {
    if (this.checker.isTupleType(type)) return this.tuple(type);
    const declaration = type.symbol?.declarations?.find(
      (each) => ts.isClassDeclaration(each) || ts.isInterfaceDeclaration(each),
    );
    const isInstance = type.objectFlags & (ts.ObjectFlags.ClassOrInterface | ts.ObjectFlags.Reference);
    if (declaration && isInstance && isAmbient(declaration)) return this.ambient(type, declaration);
    if (declaration && isInstance && ts.isClassDeclaration(declaration)) {
      const args = this.arguments(type).slice(0, declaration.typeParameters?.length ?? 0);
      // `instanceof Box` narrows to `Box<any>`.
      return {
        kind: "class",
        declaration,
        args: args.map((arg) => (arg.flags & ts.TypeFlags.Any ? UNKNOWN : this.of(arg))),
      };
    }

    const readonlySource = sourceOfReadonly(type);
    if (readonlySource) return this.of(readonlySource);
    const signatures = type.getCallSignatures();
    const hasProperties = type.getProperties().length > 0;
    if (signatures.length === 1 && !hasProperties) return this.signature(signatures[0]!);
    const isNamespace = type.symbol?.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Enum | ts.SymbolFlags.Module);
    if (signatures.length > 0 || isNamespace || type.getConstructSignatures().length > 0) throw this.unsupported(type);
    const hasIndex = this.checker.getIndexInfosOfType(type).length > 0;
    const isWrittenOut =
      hasIndex || type.symbol?.flags & ts.SymbolFlags.ObjectLiteral || type.objectFlags & ts.ObjectFlags.Mapped;
    // `{}` stands for any value that is not null or undefined.
    return hasProperties || declaration || isWrittenOut ? { kind: "record", shape: shapeOf(this, type) } : UNKNOWN;
  }

  private tuple(type: ts.Type): Type {
    const length = (type as ts.TupleTypeReference).target.elementFlags.length;
    const elements = this.arguments(type)
      .slice(0, length)
      .map((element) => this.of(element));
    return arrayOf(joinAll(this.types, elements));
  }

  private ambient(type: ts.ObjectType, declaration: ts.ClassDeclaration | ts.InterfaceDeclaration): Type {
    const args = this.arguments(type).slice(0, declaration.typeParameters?.length ?? 0);
    const clrName = this.types.tag(declaration, "clr");
    if (clrName) {
      const exact = args.map((arg) => this.clrArgument(arg));
      const declared = this.types.game.api.types.get(clrName);
      requireConstraints(this.types, declared?.generics, exact, this.site);
      // A static class has no values, so it can only be named.
      const isNamed = ts.isCallExpression(this.site) && /\btypeOf$/.test(this.site.expression.getText());
      const isBase = ts.isExpressionWithTypeArguments(this.site);
      if (declared?.isAbstract && declared.isSealed && !isNamed && !isBase) throw this.unsupported(type);
      return clr(clrName, ...exact);
    }
    const { name } = type.symbol;
    const collection = COLLECTIONS.get(name);
    if (collection) {
      const items = args.map((arg) => this.of(arg));
      if (collection !== "array") this.types.layouts.noteCompared(items[0]!);
      return { kind: collection, args: items };
    }
    if (name.endsWith("Error")) return { kind: "error", name };
    if (name === "ClrArray") return { kind: "clrArray", element: this.clrArgument(args[0]!) };
    if (name === "UnfilledArray") return arrayOf(UNDEFINED);
    if (name === "Cell") throw new Refusal("cellEscapes", this.site);
    if (PATCH_CALL_TYPES.includes(name)) throw new Refusal("patchCallEscapes", this.site);
    if (name === "ClrEvent") throw new Refusal("notSubscribable", this.site);
    if (name === "RegExp" || name === "TypedArray" || TYPED_ARRAY.test(name)) return builtin(name);
    if (name === "RegExpMatchArray" || name === "RegExpExecArray") return arrayOf(STRING);
    if (name === "WeakMap" || name === "WeakSet") return this.weakCollection(name, args);
    if (name === "Iterable") return builtin(name, this.of(args[0]!));
    if (name === "Iterator" || name === "IterableIterator" || name === "Generator")
      return iteratorOver(this.of(args[0]!));
    if (name === "IteratorYieldResult" || name === "IteratorEnd") return { kind: "record", shape: shapeOf(this, type) };
    throw this.unsupported(type);
  }

  private weakCollection(name: string, args: readonly ts.Type[]): Type {
    const items = args.map((arg) => this.of(arg));
    // A struct is copied, and a function is wrapped, so neither is one object that an entry could live as long as.
    const key = alternatives(items[0]).find((each) => each.kind === "function" || this.types.isValueType(each));
    if (key) throw new Refusal("operator", this.site, `new ${name}`, describe(key));
    return builtin(name, ...items);
  }

  arguments(type: ts.Type): readonly ts.Type[] {
    const isReference = (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
    return isReference ? this.checker.getTypeArguments(type as ts.TypeReference) : [];
  }
}

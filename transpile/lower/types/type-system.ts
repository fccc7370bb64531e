import { ts } from "ts-morph";
import type { CheckedProgram } from "../../check/check-program";
import type { Api } from "../../stubs/api";
import { remember } from "../remember";
import { GameTypes } from "./game-types";
import { primitiveName } from "./kinds";
import { Layouts } from "./layouts";
import type { BoxedType, ClassType, Type, TypeBindings } from "./type";

/** The state that outlives a lowering pass, and the identity of types under it. */
export class TypeSystem {
  readonly checker: ts.TypeChecker;
  readonly game: GameTypes;
  readonly layouts = new Layouts();
  /** How many shapes are being built inside one another. */
  shapeDepth = 0;
  private readonly checkedTypes = new Map<ts.Node, ts.Type>();
  private readonly directSubclasses = new Map<ts.Node, ts.ClassDeclaration[]>();
  private spellings = { revision: 0, plain: new WeakMap<Type, string>(), withAbsence: new WeakMap<Type, string>() };
  /** What each type that is outside generic code maps to. */
  readonly mapped = new Map<ts.Type, Type>();
  /** The checker's type behind a type argument that JSON is checked against, which needs more than how it is stored. */
  readonly origins = new WeakMap<Type, { readonly checked: ts.Type; readonly bindings: TypeBindings }>();
  readonly recursiveUnions = new Map<string, BoxedType>();
  /** The pairs of types that are being fitted together, at which a walk through such a union ends. */
  readonly joining = new Set<string>();
  private readonly comments = new Map<ts.Node, RegExpExecArray[]>();
  private readonly ids = new Map<object, number>();

  constructor(
    readonly program: CheckedProgram,
    api: Api,
  ) {
    this.checker = program.checker;
    this.game = new GameTypes(api);
    for (const subclass of program.modules.flatMap((file) => file.statements.filter(ts.isClassDeclaration))) {
      const base = subclass.heritageClauses?.find((clause) => clause.token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
      const declaration = base && this.checkedType(base).symbol?.valueDeclaration;
      if (declaration) remember(this.directSubclasses, declaration, () => []).push(subclass);
    }
  }

  /** Every class of the program that extends this one, directly or not. */
  subclassesOf(declaration: ts.ClassDeclaration): ts.ClassDeclaration[] {
    return (
      this.directSubclasses.get(declaration)?.flatMap((subclass) => [subclass, ...this.subclassesOf(subclass)]) ?? []
    );
  }

  /** The checker's type at a node, with narrowing. The checker would work it out again for every pass. */
  checkedType(node: ts.Node): ts.Type {
    return remember(this.checkedTypes, node, () => this.checker.getTypeAtLocation(node));
  }

  idOf(thing: object): number {
    return remember(this.ids, thing, () => this.ids.size);
  }

  newId(): number {
    return this.idOf({});
  }

  /** The type in which a collection or a generic class holds items of this type. */
  stored(type: Type): Type {
    let current = type;
    const seen = new Set<string>();
    for (let key = this.meaningKey(current); !seen.has(key); key = this.meaningKey(current)) {
      seen.add(key);
      current = this.layouts.storage.get(key) ?? current;
    }
    return current;
  }

  isValueType(type: Type): boolean {
    if (type.kind === "optional") return this.isValueType(type.inner);
    if (type.kind === "clr") return this.game.kindOf(type) === "struct" || this.game.kindOf(type) === "enum";
    return primitiveName(type) !== undefined && type.kind !== "string";
  }

  /** Equal for types that are the same type in C#. */
  key(type: Type): string {
    return this.spell(type, false);
  }

  /** Like `key`, but tells `T`, `T | null` and `T | undefined` apart, which generic code must. */
  meaningKey(type: Type): string {
    return this.spell(type, true);
  }

  same(a: Type, b: Type): boolean {
    return a === b || this.key(a) === this.key(b);
  }

  classArguments(type: ClassType): Type[] {
    return type.args.map((arg) => this.stored(arg));
  }

  /** The text of a JSDoc tag, by which generated declarations point into the API. */
  tag(declaration: ts.Node | undefined, name: string): string | undefined {
    if (!declaration?.getSourceFile().isDeclarationFile) return undefined;
    // TypeScript's own JSDoc parser takes the backtick in a generic type's name for the start of a code span.
    const tags = remember(this.comments, declaration, () => [
      ...declaration
        .getSourceFile()
        .text.slice(declaration.pos, declaration.getStart())
        .matchAll(/@(\w+) ([^\s*]*)/g),
    ]);
    return tags.find((match) => match[1] === name)?.[2];
  }

  /** Remembered until the layouts change, or nested collections would take exponential time. */
  private spell(type: Type, withAbsence: boolean): string {
    if (this.spellings.revision !== this.layouts.revision) {
      this.spellings = { revision: this.layouts.revision, plain: new WeakMap(), withAbsence: new WeakMap() };
    }
    const known = withAbsence ? this.spellings.withAbsence : this.spellings.plain;
    if (!known.has(type)) known.set(type, this.spellAfresh(type, withAbsence));
    return known.get(type)!;
  }

  private spellAfresh(type: Type, withAbsence: boolean): string {
    const list = (types: readonly Type[]): string => types.map((each) => this.spell(each, withAbsence)).join();
    switch (type.kind) {
      case "condition":
        return "boolean";
      case "absent":
        return withAbsence ? type.absence : "object";
      case "boxed":
        return withAbsence ? `boxed(${type.recursion?.key ?? list(type.members)})` : "object";
      case "optional":
        if (withAbsence) return `${list([type.inner])}|${type.absence}`;
        return list([type.inner]) + (this.isValueType(type) ? "?" : "");
      case "array":
      case "map":
      case "set":
        return `${type.kind}<${list(type.args.map((arg) => this.stored(arg)))}>`;
      case "builtin":
        return `${type.name}<${list(type.args.map((arg) => this.stored(arg)))}>`;
      case "function":
        return `(${list(type.parameters)}${type.hasRest ? "..." : ""})=>${list([type.returns])}`;
      case "record":
        return `record${type.shape.layout.id}`;
      case "class":
        return `class${this.idOf(type.declaration)}<${this.classArguments(type).map((arg) => this.meaningKey(arg))}>`;
      case "error":
        return type.name;
      case "clr":
        return `${type.name}<${type.args.map((arg) => this.key(arg))}>`;
      case "clrArray":
        return `${this.key(type.element)}[]`;
      case "number":
      case "int":
      case "string":
      case "boolean":
      case "bigint":
      case "void":
        return type.kind;
    }
  }
}

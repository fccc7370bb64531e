import type { ApiParameter, ClrType } from "../api";
import { BIGINT_TYPES, NUMBER_TYPES, nameOf, typeText } from "../clr-types";
import { lineage, type Model, type ModelMethod, methodNamed, simpleName, typeNamed } from "../model";
import { requiredCount } from "./type-printer";

/** A method with the parameters that TypeScript sees: no receiver, and the type arguments of a base class filled in. */
export interface Overload {
  readonly method: ModelMethod;
  readonly parameters: readonly ApiParameter[];
}

const TWO_WORD_NAMES = new Map([
  ["sbyte", "SByte"],
  ["ushort", "UShort"],
  ["uint", "UInt"],
  ["ulong", "ULong"],
]);

/** A type as part of a name: `Int`, `ByteArray`, `ListZDO`. */
export function typeWord(type: ClrType): string {
  if (type.kind === "array") return `${typeWord(type.element)}Array`;
  if (type.kind === "typeParameter") return "T";
  const name = simpleName(type.name);
  const word = TWO_WORD_NAMES.get(name) ?? name;
  return word[0]!.toUpperCase() + word.slice(1) + type.args.map(typeWord).join("");
}

/** For each overload, the suffix that sets it apart from those TypeScript would confuse it with, or "". */
export function overloadSuffixes(model: Model, overloads: readonly Overload[]): string[] {
  const brief = overloads.map((overload) => {
    const positions = new Set(overloads.flatMap((other) => confusedPositions(model, overload, other)));
    const words = [...positions].sort((a, b) => a - b).map((index) => typeWord(typeAt(overload, index)));
    return new Set(words).size === 1 ? words[0]! : words.join("");
  });
  return overloads.map((overload, index) => {
    const isStillConfused = overloads.some(
      (other, otherIndex) => brief[otherIndex] === brief[index] && confusedPositions(model, overload, other).length > 0,
    );
    return isStillConfused ? overload.parameters.map(({ type }) => typeWord(type)).join("") : brief[index]!;
  });
}

/** TypeScript takes the first overload that fits, so the narrowest must come first. */
export function narrowestFirst(model: Model, left: Overload, right: Overload): number {
  const count = (overload: Overload, test: (parameter: ApiParameter) => boolean): number =>
    overload.parameters.filter(test).length;
  // Compared in turn: parameters that take anything, variadic ones, all of them, how derived their types are, generics.
  const breadth = (overload: Overload): number[] => [
    count(overload, ({ type, passing }) => typeText(type) === (passing === "params" ? "object[]" : "object")),
    count(overload, ({ passing }) => passing === "params"),
    overload.parameters.length,
    -overload.parameters.reduce((sum, { type }) => sum + depth(model, overload.method, type), 0),
    overload.method.generics.length,
  ];
  const rightBreadth = breadth(right);
  return breadth(left).reduce((order, value, index) => order || value - rightBreadth[index]!, 0);
}

/** A constrained `T` counts as narrower than its bound, so `Instantiate(prefab)` keeps the prefab's type. */
function depth(model: Model, method: ModelMethod, type: ClrType): number {
  if (type.kind !== "typeParameter") return lineage(model, typeNamed(model, type)).length || 1;
  const bound = type.owner === "method" ? method.generics[type.index]?.bounds[0] : undefined;
  return lineage(model, typeNamed(model, bound)).length + 0.5;
}

/** The positions at which `own` needs a suffix: some call fits both overloads, though their CLR types differ there. */
function confusedPositions(model: Model, own: Overload, other: Overload): number[] {
  if (own === other || own.method.generics.length !== other.method.generics.length) return [];
  const longest = Math.max(own.parameters.length, other.parameters.length);
  const most = Math.min(
    ...[own, other].map((overload) => (isVariadic(overload) ? longest : overload.parameters.length)),
  );
  const fewest = Math.max(requiredCount(own.parameters), requiredCount(other.parameters));
  let fitting = 0;
  while (fitting < most && appearance(model, own, fitting) === appearance(model, other, fitting)) fitting++;
  if (fitting < fewest) return [];

  return [...Array(fitting).keys()].filter((index) => {
    const [mine, theirs] = [typeAt(own, index), typeAt(other, index)];
    // Of two callbacks, the one whose result is ignored is the ordinary one, and keeps the plain name.
    return typeText(mine) !== typeText(theirs) && !(returnsNothing(model, mine) && !returnsNothing(model, theirs));
  });
}

/** Equal for two parameters that accept the same argument. An enum and a number are assignable to each other. */
function appearance(model: Model, overload: Overload, index: number): string {
  const type = typeAt(overload, index);
  const declared = typeNamed(model, type);
  const cell = ["ref", "out"].includes(parameterAt(overload, index).passing) ? "&" : "";
  if (NUMBER_TYPES.has(nameOf(type)) || declared?.kind === "enum") return `number${cell}`;
  if (BIGINT_TYPES.has(nameOf(type))) return `bigint${cell}`;
  if (declared?.kind === "delegate") return `function of ${methodNamed(declared, "Invoke")?.parameters.length}${cell}`;
  return typeText(type) + cell;
}

function returnsNothing(model: Model, type: ClrType): boolean {
  const invoke = methodNamed(typeNamed(model, type), "Invoke");
  return invoke !== undefined && nameOf(invoke.returns) === "void";
}

function isVariadic(overload: Overload): boolean {
  return overload.parameters.at(-1)?.passing === "params";
}

function parameterAt(overload: Overload, index: number): ApiParameter {
  return overload.parameters[index] ?? overload.parameters.at(-1)!;
}

function typeAt(overload: Overload, index: number): ClrType {
  const { type, passing } = parameterAt(overload, index);
  return passing === "params" && type.kind === "array" ? type.element : type;
}

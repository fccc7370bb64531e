import { ts } from "ts-morph";
import { isCollection, publicMembers, typeArgumentsOf } from "./inputs";

const DEEPEST = 3;

/** Sines and the like may differ in their last bits, which the language page lists. */
const ROUNDED = "function rounded(x: number): string { return String(Math.round(x * 1e7) / 1e7); }";

/** Writes source text that prints values. Each object type gets one function, which keeps the program small. */
export class Outputs {
  readonly declarations = [ROUNDED];
  private readonly printers = new Map<ts.Type, string>();

  constructor(private readonly checker: ts.TypeChecker) {}

  /** `annotation` is a way to write the type. In generic code there is none, and the printing is written in place. */
  print(type: ts.Type, annotation: string | undefined, value: string): string {
    const isPrimitive = !(type.flags & ts.TypeFlags.StructuredType) || type.flags & ts.TypeFlags.Boolean;
    if (annotation === undefined || isPrimitive) return `console.log(${shown(this.checker, type, value)});`;
    if (!this.printers.has(type)) {
      const name = `print${this.printers.size}`;
      this.printers.set(type, name);
      this.declarations.push(
        `function ${name}(value: ${annotation}): void { ${this.print(type, undefined, "value")} }`,
      );
    }
    return `${this.printers.get(type)}(${value});`;
  }
}

/** Source text that turns `value` into a string which shows all that it holds. */
function shown(checker: ts.TypeChecker, type: ts.Type, value: string, depth = 0): string {
  const inner = (each: ts.Type, part: string) => shown(checker, each, part, depth + 1);
  const item = `item${depth}`;
  const present = checker.getNonNullableType(type);
  const members = present.isUnion() ? present.types : [present];
  const isObject = members.every((member) => member.flags & ts.TypeFlags.StructuredType);
  if (present !== type && (isObject || present.flags & ts.TypeFlags.Number)) {
    return `[${value}].map((${item}) => (${item} == null ? "none" : ${inner(present, item)})).join()`;
  }
  if (type.flags & ts.TypeFlags.Number) return `rounded(${value})`;
  if (members.every((member) => !(member.flags & ts.TypeFlags.StructuredOrInstantiable))) return `String(${value})`;
  if (!isObject || depth > DEEPEST || type.getCallSignatures().length > 0) return `typeof ${value}`;

  const [first, second] = typeArgumentsOf(checker, type);
  if (checker.isTupleType(type))
    return `[${typeArgumentsOf(checker, type).map((each, at) => inner(each, `${value}[${at}]`))}].join()`;
  if (checker.isArrayType(type) || isCollection(type, "Set"))
    return `[...${value}].map((${item}) => ${inner(first!, item)}).join(";")`;
  if (isCollection(type, "Map")) {
    return `[...${value}].map((${item}) => ${inner(first!, `${item}[0]`)} + ":" + ${inner(second!, `${item}[1]`)}).join(";")`;
  }
  const fields = publicMembers(type).filter((member) => !(member.flags & ts.SymbolFlags.Method));
  return `["{", ${fields.map((field) => inner(checker.getTypeOfSymbol(field), `${value}[${JSON.stringify(field.name)}]`))}].join()`;
}

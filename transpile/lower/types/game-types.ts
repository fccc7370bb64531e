import type { Api, ApiMember, ApiMethod, ApiType, ClrType } from "../../stubs/api";
import {
  BIGINT,
  BOOLEAN,
  type ClrNamedType,
  clr,
  type FunctionType,
  functionOf,
  INT,
  NUMBER,
  STRING,
  type Type,
  UNKNOWN,
  VOID,
} from "./type";

const SHARED_PRIMITIVES: ReadonlyMap<string, Type> = new Map([
  ["double", NUMBER],
  ["int", INT],
  ["long", BIGINT],
  ["bool", BOOLEAN],
  ["string", STRING],
  ["void", VOID],
]);

/** The CLR's other numbers, and the name of each in the runtime's checked conversions. */
export const CLR_NUMBERS: ReadonlyMap<string, string> = new Map([
  ["float", "Single"],
  ["uint", "UInt32"],
  ["short", "Int16"],
  ["ushort", "UInt16"],
  ["byte", "Byte"],
  ["sbyte", "SByte"],
  ["char", "Char"],
  ["ulong", "UInt64"],
]);

export const CLR_OBJECT: ClrNamedType = clr("object");
export const NULLABLE = "System.Nullable`1";

export function isClrObject(type: Type): boolean {
  return type.kind === "clr" && type.name === "object";
}

export function clrPrimitive(name: string): Type {
  return SHARED_PRIMITIVES.get(name) ?? clr(name);
}

export function fromClr(type: ClrType, typeArgs: readonly Type[] = [], methodArgs: readonly Type[] = []): Type {
  switch (type.kind) {
    case "typeParameter":
      return (type.owner === "type" ? typeArgs : methodArgs)[type.index] ?? UNKNOWN;
    case "array":
      return { kind: "clrArray", element: fromClr(type.element, typeArgs, methodArgs) };
    case "named": {
      const args = type.args.map((arg) => fromClr(arg, typeArgs, methodArgs));
      return SHARED_PRIMITIVES.get(type.name) ?? clr(type.name, ...args);
    }
  }
}

/** Questions about the game's and the framework's types. */
export class GameTypes {
  constructor(readonly api: Api) {}

  kindOf(type: Type): ApiType["kind"] | undefined {
    if (type.kind !== "clr") return undefined;
    if (type.name === NULLABLE || CLR_NUMBERS.has(type.name)) return "struct";
    return this.api.types.get(type.name)?.kind ?? "class";
  }

  base(type: ClrNamedType): Type | undefined {
    const base = this.api.types.get(type.name)?.base;
    return base && fromClr(base, type.args);
  }

  interfaces(type: ClrNamedType): Type[] {
    return this.api.types.get(type.name)?.interfaces.map((each) => fromClr(each, type.args)) ?? [];
  }

  members(type: ClrNamedType): readonly ApiMember[] {
    return this.api.types.get(type.name)?.members ?? [];
  }

  method(type: ClrNamedType, name: string): ApiMethod | undefined {
    return this.members(type).find((member): member is ApiMethod => member.kind === "method" && member.name === name);
  }

  /** The signature of a delegate type. */
  invocation(type: Type): FunctionType | undefined {
    if (type.kind !== "clr") return undefined;
    const framework = /^System\.(Action|Func)\b/.exec(type.name)?.[1];
    if (framework === "Action") return functionOf(type.args, VOID);
    if (framework) return functionOf(type.args.slice(0, -1), type.args.at(-1)!);
    const invoke = this.kindOf(type) === "delegate" ? this.method(type, "Invoke") : undefined;
    if (!invoke) return undefined;
    const parameters = invoke.parameters.map((parameter) => fromClr(parameter.type, type.args));
    return functionOf(parameters, fromClr(invoke.returns, type.args));
  }
}

import type { ts } from "ts-morph";
import { Refusal } from "../../diagnostics/refusal";
import type { Scope } from "../scope";
import { primitiveName } from "../types/kinds";
import { describe, everyMember, type Type } from "../types/type";

/** Node prints an object field by field, and an error with its stack. The runtime prints primitives and arrays. */
export function requireConsoleForm(scope: Scope, argument: ts.Expression): void {
  const type = scope.typeAt(argument);
  if (!isPrintable(scope, type)) throw new Refusal("objectAsText", argument, describe(type));
}

function isPrintable(scope: Scope, type: Type, seen = new Set<Type>()): boolean {
  switch (type.kind) {
    case "optional":
      return isPrintable(scope, type.inner, seen);
    case "boxed":
      return everyMember(type, seen, (member) => isPrintable(scope, member, seen));
    case "array":
      return isPrintable(scope, type.args[0]!, seen);
    case "builtin":
      return type.name === "RegExp" || type.name.endsWith("Array");
    default:
      return primitiveName(type) !== undefined || type.kind === "absent" || scope.types.game.kindOf(type) === "enum";
  }
}

import { ts } from "ts-morph";
import { isAmbient } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { literalToString } from "../declarations/records";
import type { Scope } from "../scope";
import { findMember, lineage } from "../types/hierarchy";
import { primitiveName } from "../types/kinds";
import { describe, everyMember, NUMBER, present, type Type, UNKNOWN } from "../types/type";
import { convert } from "./convert";
import { asOperand, type Value } from "./value";

/** JS's `String(value)`. C#'s own formatting depends on the player's culture, so it is never used for numbers. */
export function asText(scope: Scope, operand: Value, site: ts.Node): CsExpression {
  const value = asOperand(scope, operand);
  const { code, type } = value;
  // A string that was taken to be there may be missing after all, and C# would join that as "".
  if (type.kind === "string") return isMadeText(code) ? code : cs.binary(code, "??", cs.string("undefined"));
  if (type.kind === "optional" && type.inner.kind === "string") {
    return cs.binary(code, "??", cs.string(type.absence === "null" ? "null" : "undefined"));
  }
  // The union may hold objects, where the checker has ruled them out.
  const variable =
    type.kind === "boxed" &&
    (ts.isIdentifier(site) || ts.isPropertyAccessExpression(site)) &&
    scope.declarationOf(site);
  const isNarrowed = variable && !isAmbient(variable);
  requireTextForm(scope, isNarrowed ? scope.typeAt(site) : type, site);
  if (primitiveName(type)) return cs.callStatic("Js", "Text", code);
  const target = scope.types.game.kindOf(type) === "enum" ? NUMBER : UNKNOWN;
  return cs.callStatic("Js", "Text", convert(scope, value, target, site).code);
}

function isMadeText(code: CsExpression): boolean {
  if (code.kind === "binary") return code.operator === "+" || (code.operator === "??" && isMadeText(code.right));
  const callee = code.kind === "call" && code.callee.kind === "member" ? code.callee : undefined;
  return callee ? callee.target.kind === "type" && callee.name === "Text" : code.kind === "literal";
}

/** `[object Object]` is never what the author meant, and a function's text is its source. */
export function requireTextForm(scope: Scope, type: Type, site: ts.Node): void {
  if (!hasTextForm(scope, present(type))) throw new Refusal("objectAsText", site, describe(type));
}

function hasTextForm(scope: Scope, type: Type, seen = new Set<Type>()): boolean {
  switch (type.kind) {
    case "array":
      return hasTextForm(scope, present(type.args[0]!), seen);
    case "boxed":
      return everyMember(type, seen, (member) => hasTextForm(scope, member, seen));
    case "class":
      return (
        findMember(scope.types, type, "toString") !== undefined || lineage(scope.types, type).at(-1)!.kind !== "class"
      );
    case "record":
      if (literalToString(type.shape.layout) && type.shape.properties.has("toString")) return true;
      return type.shape.classes.length > 0 && type.shape.classes.every((member) => hasTextForm(scope, member));
    case "builtin":
      return type.name === "RegExp" || type.name.endsWith("Array");
    case "map":
    case "set":
    case "function":
    case "clrArray":
      return false;
    case "number":
    case "int":
    case "string":
    case "boolean":
    case "bigint":
    case "condition":
    case "void":
    case "absent":
    case "optional":
    case "error":
    case "clr":
      return true;
  }
}

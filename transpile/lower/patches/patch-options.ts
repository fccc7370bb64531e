import { ts } from "ts-morph";
import { isConst, unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsAttribute } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { Scope } from "../scope";
import { constantTexts, fieldsOf } from "./mod-syntax";
import { harmonyType } from "./patch-target";

const ORDERINGS = { before: "HarmonyBefore", after: "HarmonyAfter" } as const;

/** The attributes by which Harmony orders a patch among those of other mods. */
export function orderAttributes(scope: Scope, options: ts.Expression | undefined): CsAttribute[] {
  if (!options) return [];
  const fields = fieldsOf(options);
  if (!fields) throw new Refusal("patchOptions", options);
  const priority = fields.get("priority");
  const orderings = Object.entries(ORDERINGS).flatMap(([field, attribute]) => {
    const guids = constantTexts(scope, fields.get(field));
    if (!guids) throw new Refusal("patchOptions", fields.get(field)!);
    return guids.length > 0 ? [{ type: harmonyType(attribute), args: guids.map(cs.string) }] : [];
  });
  if (!priority) return orderings;
  return [{ type: harmonyType("HarmonyPriority"), args: [cs.int(constantPriority(scope, priority))] }, ...orderings];
}

function constantPriority(scope: Scope, given: ts.Expression): number {
  const node = unwrapped(given);
  const operator = ts.isBinaryExpression(node) ? node.operatorToken.getText() : "";
  if (ts.isBinaryExpression(node) && (operator === "+" || operator === "-"))
    return (constantPriority(scope, node.left) + (operator === "+" ? 1 : -1) * constantPriority(scope, node.right)) | 0;
  const declaration = scope.declarationOf(node);
  const isEarlier =
    declaration && (declaration.getSourceFile() !== node.getSourceFile() || declaration.end <= node.pos);
  if (isEarlier && ts.isVariableDeclaration(declaration) && isConst(declaration) && declaration.initializer)
    return constantPriority(scope, declaration.initializer);
  const type = scope.types.checkedType(node);
  // `Priority.Last` and its like are constants of Harmony's.
  const named = scope.types.game.api.members.get(scope.types.tag(declaration, "clr") ?? "");
  const value = type.isNumberLiteral() ? type.value : named?.kind === "field" ? named.constant : undefined;
  if (typeof value !== "number" || value !== (value | 0)) throw new Refusal("patchOptions", node);
  return value;
}

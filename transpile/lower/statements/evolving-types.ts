import { ts } from "ts-morph";
import { isAbsentLiteral } from "../../check/syntax";
import { Refusal } from "../../diagnostics/refusal";
import type { Scope } from "../scope";
import { joinAll } from "../types/join";
import { arrayOf, type Type } from "../types/type";

/** The checker gives `let best;` and `const lines = []` no type of their own, only one at each read. */
export function isEvolving(scope: Scope, name: ts.Identifier): boolean {
  const { parent } = name;
  if (!ts.isVariableDeclaration(parent) || parent.type || !ts.isVariableStatement(parent.parent.parent)) return false;
  const { initializer } = parent;
  const isBlank =
    !initializer ||
    isAbsentLiteral(initializer) ||
    (ts.isArrayLiteralExpression(initializer) && initializer.elements.length === 0);
  return isBlank && isUntyped(scope, name);
}

function isUntyped(scope: Scope, node: ts.Node): boolean {
  const type = scope.types.checkedType(node);
  const item = scope.checker.isArrayType(type) ? scope.checker.getTypeArguments(type as ts.TypeReference)[0]! : type;
  return (item.flags & ts.TypeFlags.Any) !== 0;
}

export function evolvedType(scope: Scope, name: ts.Identifier): Type {
  const reads = scope.pass.variables.of(name.parent).filter((use) => !isUntyped(scope, use));
  const types = reads.map((use) => scope.typeAt(use));
  if (types.length === 0) throw new Refusal("any", name);
  const items = types.flatMap((type) => (type.kind === "array" ? type.args : []));
  if (!scope.checker.isArrayType(scope.types.checkedType(name))) return joinAll(scope.types, types);
  // A read before the first push sees `never[]`.
  const known = items.filter((item) => item.kind !== "absent");
  if (known.length === 0) throw new Refusal("any", name);
  return arrayOf(joinAll(scope.types, known));
}

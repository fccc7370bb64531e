// How an exception comes to name its TypeScript. The game's Mono gives no line numbers, so they travel as constants.
import type { ts } from "ts-morph";
import * as cs from "../csharp/builders";
import type { CsAttribute, CsExpression, CsStatement } from "../csharp/tree";
import type { Scope } from "./scope";

export function locationOf(scope: Scope, node: ts.Node): CsExpression {
  const { file, line } = scope.pass.origin(node);
  return cs.string(`${file}:${line}`);
}

/** Marks the method that a function became, for the runtime's `SourceTrace`. */
export function sourceAttribute(scope: Scope, node: ts.Node): CsAttribute {
  const { file, line } = scope.pass.origin(node);
  return { type: cs.named("ValheimTs.Source"), args: [cs.string(file), cs.int(line)] };
}

/** Keeps an exception from reaching the game's code, and has it logged once. */
export function guarded(
  scope: Scope,
  node: ts.Node,
  body: readonly CsStatement[],
  recovery: readonly CsStatement[] = [],
): CsStatement {
  return reporting(scope, node, "Report", body, recovery);
}

/**
 * In a plugin, has an exception logged and lets it go on to the game. There is no result that is safe to make up for a
 * `Predicate`, say, and the game's own caller may be a `try` of the mod.
 */
export function reportedInPassing(scope: Scope, node: ts.Node, body: CsStatement[]): CsStatement[] {
  return scope.pass.setup.isPlugin ? [reporting(scope, node, "ReportPassing", body, [{ kind: "rethrow" }])] : body;
}

function reporting(
  scope: Scope,
  node: ts.Node,
  method: "Report" | "ReportPassing",
  body: readonly CsStatement[],
  afterwards: readonly CsStatement[],
): CsStatement {
  const name = scope.newName("exception");
  const report = cs.evaluate(cs.callStatic("Guard", method, locationOf(scope, node), cs.constant(name)));
  return { kind: "try", body, handler: { name, body: [report, ...afterwards] } };
}

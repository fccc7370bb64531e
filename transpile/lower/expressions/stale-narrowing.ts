// The checker keeps a narrowing across calls, which may assign to what was narrowed.

import { ts } from "ts-morph";
import { walk } from "../../check/syntax";
import { remember } from "../remember";
import type { Scope } from "../scope";
import { familyOf } from "../types/kinds";
import { mayBeAbsent } from "../types/type";
import type { Value } from "../values/value";

/** Where a function first names each variable and field, and where its calls end. */
interface Timeline {
  readonly firstMentions: ReadonlyMap<string | undefined, number>;
  readonly callEnds: readonly number[];
}

const timelines = new WeakMap<ts.Node, Timeline>();

/**
 * The value of a variable or a field, with a note of what else it may be if its narrowing is out of date.
 * `field` is for a name in a pattern, which does not itself refer to what it reads.
 */
export function withStaleSurplus(scope: Scope, value: Value, node: ts.Expression, field?: ts.Declaration): Value {
  const { type } = value;
  // That a mixed union may be missing does not yet say that it may be another of its members.
  const isNoted = value.surplus === "unknown" || (value.surplus !== undefined && type.kind === "optional");
  if (isNoted || familyOf(type) !== "union") return value;
  if (!mayBeOutdated(scope, node, field ?? scope.declarationOf(node))) return value;
  const checked = scope.typeAt(node);
  if (type.kind !== "optional") return checked.kind === "boxed" ? value : { ...value, surplus: "unknown" };
  return mayBeAbsent(checked) || type.absence === "either" ? value : { ...value, surplus: type.absence };
}

function mayBeOutdated(scope: Scope, node: ts.Expression, declaration: ts.Declaration | undefined): boolean {
  if (!declaration || !canChangeInCall(scope, declaration)) return false;
  const home = ts.findAncestor(node, ts.isFunctionLike) ?? node.getSourceFile();
  const { firstMentions, callEnds } = remember(timelines, home, () => timelineOf(home));
  const first = firstMentions.get(ts.getNameOfDeclaration(declaration)?.getText()) ?? node.end;
  // A later call in a loop comes before the next turn.
  const loop = ts.findAncestor(node, (each) => (each.pos < first ? "quit" : ts.isIterationStatement(each, false)));
  return callEnds.some((end) => end > first && end <= (loop?.end ?? node.pos));
}

function canChangeInCall(scope: Scope, declaration: ts.Declaration): boolean {
  const { variables } = scope.pass;
  const isProperty = ts.isParameterPropertyDeclaration(declaration, declaration.parent);
  if (
    ts.isVariableDeclaration(declaration) ||
    ts.isBindingElement(declaration) ||
    (ts.isParameter(declaration) && !isProperty)
  )
    return variables.isWritten(declaration) && variables.isCaptured(declaration);
  return !(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Readonly);
}

function timelineOf(home: ts.Node): Timeline {
  const firstMentions = new Map<string, number>();
  const callEnds: number[] = [];
  walk(home, (node) => {
    if (ts.isMemberName(node) && !firstMentions.has(node.text)) firstMentions.set(node.text, node.end);
    if (ts.isCallOrNewExpression(node) || ts.isYieldExpression(node)) callEnds.push(node.end);
    return node === home || !ts.isFunctionLike(node);
  });
  return { firstMentions, callEnds };
}

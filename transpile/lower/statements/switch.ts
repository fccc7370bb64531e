import { ts } from "ts-morph";
import { isAmbient } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression, CsStatement } from "../../csharp/tree";
import { lowerOperand } from "../expressions/expression";
import type { Scope } from "../scope";
import { INT, isNumeric, NUMBER, present } from "../types/type";
import { convert } from "../values/convert";
import { strictlyEqual } from "../values/equality";
import { pin, type Value } from "../values/value";
import { withHoisting } from "./hoisting";
import { lowerStatement } from "./statement";

interface Selector {
  readonly subject: CsExpression;
  readonly labels: ReadonlyMap<ts.Node, CsExpression>;
}

export function lowerSwitch(scope: Scope, node: ts.SwitchStatement): void {
  const { clauses } = node.caseBlock;
  const cases = clauses.filter(ts.isCaseClause);
  const subject = lowerOperand(scope, node.expression);
  withHoisting(
    scope,
    clauses.flatMap((clause) => clause.statements),
    () => {
      const { labels, ...selector } = byConstant(scope, subject, cases) ?? byComparison(scope, subject, cases);
      const sections = clauses.map((clause, at) => {
        const body = scope.collect((inner) => {
          for (const statement of clause.statements) lowerStatement(inner, statement);
        });
        const next = clauses[at + 1];
        // C# falls through only from an empty section.
        const ending: CsStatement = next ? { kind: "gotoCase", label: labels.get(next) } : { kind: "break" };
        const needsEnding = body.length > 0 ? !cs.endsInJump(body) : !next;
        return { label: labels.get(clause), body: needsEnding ? [...body, ending] : body };
      });
      scope.emit({ kind: "switch", subject: selector.subject, sections });
    },
  );
}

function byConstant(scope: Scope, subject: Value, cases: readonly ts.CaseClause[]): Selector | undefined {
  const values = cases.map(({ expression }) => constantOf(scope, expression));
  // C# refuses a label that stands twice.
  if (new Set(values).size < values.length) return undefined;
  const labelled = (code: CsExpression, labels: CsExpression[]): Selector => ({
    subject: code,
    labels: new Map(cases.map((clause, at) => [clause, labels[at]!])),
  });
  if (
    subject.type.kind !== "boxed" &&
    present(subject.type).kind === "string" &&
    values.every((value) => typeof value === "string")
  ) {
    return labelled(subject.code, values.map(cs.string));
  }
  if (
    isNumeric(subject.type) &&
    values.every((value): value is number => typeof value === "number" && Number.isFinite(value))
  ) {
    return labelled(convert(scope, subject, NUMBER, cases[0] ?? scope.types.program.entry).code, values.map(cs.double));
  }
  return undefined;
}

function constantOf(scope: Scope, node: ts.Expression): string | number | undefined {
  const member = scope.declarationOf(node);
  if (member && ts.isEnumMember(member) && !isAmbient(member)) return scope.checker.getConstantValue(member);
  if (ts.isStringLiteralLike(node)) return node.text;
  return ts.isNumericLiteral(node) ? Number(node.text) : undefined;
}

/** Cases are evaluated in order until one matches, and the C# switches on its position. */
function byComparison(scope: Scope, subject: Value, cases: readonly ts.CaseClause[]): Selector {
  const held = pin(scope, subject, "subject");
  const { code } = scope.newVariable("matched", INT, cs.int(-1));
  cases.forEach(({ expression }, at) => {
    const attempt = scope.collect((inner) => {
      const isMatch = strictlyEqual(inner, held, lowerOperand(inner, expression), expression);
      inner.emit(cs.when(isMatch, [cs.store(code, cs.int(at))]));
    });
    scope.emit(...(at === 0 ? attempt : [cs.when(cs.binary(code, "<", cs.int(0)), attempt)]));
  });
  return { subject: code, labels: new Map(cases.map((clause, at) => [clause, cs.int(at)])) };
}

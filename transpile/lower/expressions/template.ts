import type { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { Scope } from "../scope";
import { STRING } from "../types/type";
import { asText } from "../values/text";
import { codes, inOrder, stringValue, type Value } from "../values/value";
import { lowerExpression } from "./expression";

const MOST_ADDED_PARTS = 8;

export function lowerText(scope: Scope, node: ts.Expression): Value {
  return { code: asText(scope, lowerExpression(scope, node), node), type: STRING };
}

export function lowerTemplate(scope: Scope, node: ts.TemplateExpression): Value {
  const literal = (text: string) => (text === "" ? [] : [() => stringValue(text)]);
  const spans = node.templateSpans.flatMap((span) => [
    (inner: Scope) => lowerText(inner, span.expression),
    ...literal(span.literal.text),
  ]);
  const parts = codes(inOrder(scope, [...literal(node.head.text), ...spans]));
  // One call for a long template keeps the tree shallow.
  const code =
    parts.length > MOST_ADDED_PARTS
      ? cs.callStatic(cs.STRING, "Concat", ...parts)
      : parts.reduce((a, b) => cs.binary(a, "+", b));
  return { code, type: STRING };
}

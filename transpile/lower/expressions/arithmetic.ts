import type { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { Scope } from "../scope";
import { familyOf, isContainer } from "../types/kinds";
import { alternatives, BIGINT, boxedForm, describe, INT, isNumeric, isUnknown, NUMBER, STRING } from "../types/type";
import { convert, narrow } from "../values/convert";
import { asText } from "../values/text";
import { booleanValue, codes, fitsInt, inOrder, type Range, type Value } from "../values/value";

const BIGINT_METHODS: Readonly<Record<string, string>> = {
  "+": "Add",
  "-": "Subtract",
  "*": "Multiply",
  "/": "Divide",
  "%": "Remainder",
  "**": "Power",
  "<<": "ShiftLeft",
  ">>": "ShiftRight",
};

export const COMPARISONS: readonly string[] = ["<", ">", "<=", ">="];

/** An arithmetic, bitwise or relational operator, on operands that are already narrowed. */
export function applyOperator(scope: Scope, left: Value, operator: string, right: Value, site: ts.Node): Value {
  const kinds = [left.type.kind, right.type.kind];
  if (operator === "+" && kinds.includes("string")) {
    const [a, b] = inOrder(
      scope,
      [left, right].map((value) => (inner) => ({ code: asText(inner, value, site), type: STRING })),
    );
    return { code: cs.binary(a!.code, "+", b!.code), type: STRING };
  }
  if (COMPARISONS.includes(operator)) return booleanValue(compare(scope, left, operator, right, site));
  if (kinds.every((kind) => kind === "bigint")) {
    const method = BIGINT_METHODS[operator];
    const code = method
      ? cs.callStatic("JsBigInt", method, left.code, right.code)
      : cs.binary(left.code, operator, right.code);
    return { code, type: BIGINT };
  }
  const [a, b] = [asNumeric(scope, left, operator, site), asNumeric(scope, right, operator, site)];
  const range = exactRange(a, operator, b);
  if (range) return { code: cs.binary(a.code, operator, b.code), type: INT, range };
  const [x, y] = [convert(scope, a, NUMBER, site).code, convert(scope, b, NUMBER, site).code];
  switch (operator) {
    case "+":
    case "-":
    case "*":
    case "/":
      return { code: cs.binary(x, operator, y), type: NUMBER };
    case "%":
      return { code: cs.callStatic("Js", "Remainder", x, y), type: NUMBER };
    case "**":
      return { code: cs.callStatic("JsMath", "Pow", x, y), type: NUMBER };
    case ">>>":
      return {
        code: cs.cast(scope.csType(NUMBER), cs.binary(cs.callStatic("Js", "ToUint32", x), ">>", toInt32(b))),
        type: NUMBER,
      };
    default:
      return { code: cs.binary(toInt32(a), operator, toInt32(b)), type: INT };
  }
}

export function toInt32(value: Value): CsExpression {
  return value.type.kind === "int" ? value.code : cs.callStatic("Js", "ToInt32", value.code);
}

/** A number or a game enum, as a `number` or an `int`. */
export function asNumeric(scope: Scope, value: Value, operator: string, site: ts.Node): Value {
  if (isNumeric(value.type)) return value;
  // Only what the checker believes to be `never`, or knows to be a number, as a `T[K]` may be, gets past it here.
  const mayBeNumber = value.type.kind === "absent" || isUnknown(value.type) || alternatives(value.type).some(isNumeric);
  if (mayBeNumber) return narrow(scope, value, NUMBER, site);
  if (scope.types.game.kindOf(value.type) === "enum") return convert(scope, value, NUMBER, site);
  throw new Refusal(value.type.kind === "clr" ? "structOperator" : "operator", site, operator, describe(value.type));
}

/** The bounds of the result, when integer arithmetic is sure to give what JS gives. */
function exactRange({ range: a }: Value, operator: string, { range: b }: Value): Range | undefined {
  if (!a || !b) return undefined;
  const ranges: Partial<Record<string, Range>> = { "+": [a[0] + b[0], a[1] + b[1]], "-": [a[0] - b[1], a[1] - b[0]] };
  // A negative operand could give -0, which an `int` cannot hold.
  if (a[0] >= 0 && b[0] >= 0) ranges["*"] = [a[0] * b[0], a[1] * b[1]];
  if (a[0] >= 0 && b[0] > 0) ranges["%"] = [0, b[1] - 1];
  const range = ranges[operator];
  return range && fitsInt(range) ? range : undefined;
}

function compare(scope: Scope, left: Value, operator: string, right: Value, site: ts.Node): CsExpression {
  if (left.type.kind === "string" && right.type.kind === "string") {
    return cs.binary(cs.callStatic("JsString", "Order", left.code, right.code), operator, cs.int(0));
  }
  // As a default comparator does, generic code may order whatever it is given.
  const isDynamic = ({ type }: Value): boolean =>
    type.kind === "boxed" || (scope.around.bindings.size > 0 && (familyOf(type) === "object" || isContainer(type)));
  if (isDynamic(left) || isDynamic(right)) {
    const boxed = inOrder(
      scope,
      [left, right].map((value) => (inner) => convert(inner, value, boxedForm(value.type), site)),
    );
    return cs.binary(cs.callStatic("Js", "Compare", ...codes(boxed)), operator, cs.int(0));
  }
  if ((left.type.kind === "bigint") !== (right.type.kind === "bigint")) {
    // C# would round the bigint to a double first.
    const exact = (value: Value) =>
      value.type.kind === "bigint"
        ? value.code
        : convert(scope, asNumeric(scope, value, operator, site), NUMBER, site).code;
    return cs.binary(cs.callStatic("JsBigInt", "Compare", exact(left), exact(right)), operator, cs.int(0));
  }
  const comparable = (value: Value): CsExpression => {
    if (value.type.kind === "boolean") return cs.conditional(value.code, cs.int(1), cs.int(0));
    return value.type.kind === "bigint" ? value.code : asNumeric(scope, value, operator, site).code;
  };
  return cs.binary(comparable(left), operator, comparable(right));
}

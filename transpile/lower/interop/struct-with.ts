import { ts } from "ts-morph";
import { unwrapped } from "../../check/syntax";
import { escapeKeyword } from "../../csharp/names";
import { Refusal } from "../../diagnostics/refusal";
import { lowerAs } from "../expressions/expression";
import { fieldName } from "../expressions/object-literal";
import { lowerReceiver } from "../expressions/property";
import type { Scope } from "../scope";
import { fromClr } from "../types/game-types";
import { inOrder, type Value } from "../values/value";
import { acceptingNull, valueTypeOf } from "./game-members";

/** `position.with({ y: 0 })`: a copy of a struct with some fields changed. */
export function lowerWith(scope: Scope, node: ts.CallExpression): Value {
  const changes = unwrapped(node.arguments[0]!);
  const isPlain = (each: ts.Node): each is ts.PropertyAssignment | ts.ShorthandPropertyAssignment =>
    ts.isPropertyAssignment(each) || ts.isShorthandPropertyAssignment(each);
  if (!ts.isObjectLiteralExpression(changes) || !changes.properties.every(isPlain)) {
    throw new Refusal("syntax", changes, "Anything but a plain object literal as the argument of `with`");
  }
  const struct = lowerReceiver(scope, (unwrapped(node.expression) as ts.PropertyAccessExpression).expression);
  const { type } = struct;
  const assignments = changes.properties.filter(isPlain).map((property) => {
    const name = fieldName(scope, property.name);
    const member =
      type.kind === "clr"
        ? scope.types.game.members(type).find((each) => each.name === name || each.name === `set_${name}`)
        : undefined;
    if (!member || type.kind !== "clr") throw new Refusal("noImplementation", property, name);
    scope.pass.useGameMember(member);
    const target = acceptingNull(scope, fromClr(valueTypeOf(member), type.args));
    const value = ts.isPropertyAssignment(property) ? property.initializer : property.name;
    return { name: escapeKeyword(name), lower: (inner: Scope) => lowerAs(inner, value, target) };
  });
  const [target, ...values] = inOrder(scope, [() => struct, ...assignments.map(({ lower }) => lower)]);
  return {
    code: {
      kind: "with",
      target: target!.code,
      fields: assignments.map(({ name }, at) => ({ name, value: values[at]!.code })),
    },
    type,
  };
}

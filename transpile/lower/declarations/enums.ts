import type { ts } from "ts-morph";
import { isAmbient } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import { lowerAs } from "../expressions/expression";
import type { Scope } from "../scope";
import { propertyName } from "../types/hierarchy";
import { NUMBER, optional, STRING } from "../types/type";
import { numberValue, stringValue, type Value } from "../values/value";

/** An enum's values are plain numbers or strings, as in JS, so it becomes a class of constants. */
export function lowerEnum(scope: Scope, node: ts.EnumDeclaration): void {
  const { pass } = scope;
  const name = pass.names.holder(node);
  pass.request(`enum ${name}`, node, () => {
    const members = pass.addStaticClass(isAmbient(node) ? "GameCalls" : node.getSourceFile(), name);
    for (const member of node.members) {
      const { type, code } = constantOf(scope, member);
      members.push({
        kind: "field",
        name: fieldName(scope, member),
        modifiers: ["public", "const"],
        type: scope.csType(type),
        value: code,
      });
    }
  });
}

export function enumMemberValue(scope: Scope, member: ts.EnumMember): Value {
  return {
    ...constantOf(scope, member),
    code: cs.staticMember(scope.pass.names.holder(member.parent), fieldName(scope, member)),
  };
}

/** `Colour[value]`. Of several members with one value, JS gives the last. */
export function enumMemberName(scope: Scope, node: ts.EnumDeclaration, key: ts.Expression): Value {
  const holder = scope.pass.names.holder(node);
  const keyType = scope.typeAt(key);
  if (keyType.kind !== "number" && scope.types.game.kindOf(keyType) !== "enum")
    throw new Refusal("dynamicKeys", key, "looking an enum up by name");
  // An enum of the game gets a class of ours only when its names are asked for.
  lowerEnum(scope, node);
  scope.pass.request(`names of ${holder}`, node, () => {
    const numeric = node.members.filter((member) => constantOf(scope, member).type.kind !== "string").reverse();
    const tests = numeric.map((member) =>
      cs.when(cs.binary(cs.constant("value"), "==", constantOf(scope, member).code), [
        cs.returns(cs.string(propertyName(member.name))),
      ]),
    );
    const parameters = [{ name: "value", type: scope.csType(NUMBER) }];
    const body = [...tests, cs.returns(cs.NULL)];
    scope.pass
      .membersOf(holder)
      .push({ kind: "method", name: "NameOf", modifiers: ["public", "static"], returns: cs.STRING, parameters, body });
  });
  return {
    code: cs.callStatic(holder, "NameOf", lowerAs(scope, key, NUMBER).code),
    type: optional(STRING, "undefined"),
  };
}

function fieldName(scope: Scope, member: ts.EnumMember): string {
  return scope.pass.names.member(propertyName(member.name));
}

function constantOf(scope: Scope, member: ts.EnumMember): Value {
  const value = scope.checker.getConstantValue(member);
  if (value === undefined) throw new Refusal("syntax", member, "An enum member that is not a constant");
  return typeof value === "string" ? stringValue(value) : numberValue(value);
}

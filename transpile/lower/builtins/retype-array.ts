import type { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import { elementOf } from "../expressions/array-literal";
import type { Scope } from "../scope";
import { arrayOf, functionOf, NUMBER, type Type } from "../types/type";
import { forwarder } from "../values/adapt-function";
import { narrow } from "../values/convert";
import type { Value } from "../values/value";

/**
 * Nothing else refers to an array that a built-in has just made, so it can be copied into another form: the one that
 * its user stores, or the narrower one that a type guard promises.
 */
export function retypeNewArray(scope: Scope, made: Value, target: Type, site: ts.Node): Value {
  const [held, wanted] = [elementOf(scope, made.type), elementOf(scope, target)];
  if (scope.types.same(held, wanted)) return { code: made.code, type: arrayOf(wanted) };
  const callback = functionOf([held, NUMBER, made.type], wanted);
  const identity = functionOf([held], held);
  const lambda = {
    kind: "lambda",
    type: scope.csType(callback),
    ...forwarder(scope, callback, identity, site, narrow, ([item]) => item!),
  } as const;
  return { code: cs.call(cs.member(made.code, "Map"), [lambda], [scope.csType(wanted)]), type: arrayOf(wanted) };
}

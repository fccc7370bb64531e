import { ts } from "ts-morph";
import { isWritten } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression, CsParameter } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { ApiMethod } from "../../stubs/api";
import { type Place, variablePlace } from "../expressions/place";
import { acceptingNull } from "../interop/game-members";
import type { Scope } from "../scope";
import { fromClr } from "../types/game-types";
import { clr, type Type } from "../types/type";
import { UNDEFINED_VALUE, type Value } from "../values/value";

/** Harmony's name for an argument by its position, which outlasts an update that renames the parameter. */
export function positionalName(position: number): string {
  return `__${position}`;
}

/** The parameter of a patch. Each member that the patch uses becomes a parameter that Harmony fills in. */
export class PatchCall {
  readonly parameters = new Map<string, CsParameter>();

  constructor(
    private readonly patch: ts.ArrowFunction,
    private readonly target: ApiMethod,
    readonly runOriginal: CsExpression,
  ) {}

  /** `call.self`, `call.result` or `call.args.name`. Undefined when the node is not rooted in the parameter. */
  place(scope: Scope, node: ts.Expression): Place | undefined {
    const path = this.pathOf(scope, node);
    if (!path) return undefined;
    const [first, second] = path;
    const { target } = this;
    if (path.length > (first === "args" ? 2 : 1)) return undefined;
    if (first === "self" && !target.isStatic) return this.inject(scope, "__instance", clr(target.owner), false, node);
    const result = fromClr(target.returns);
    if (first === "result" && result.kind !== "void")
      return this.inject(scope, "__result", acceptingNull(scope, result), false, node);
    const at = first === "args" ? target.parameters.findIndex((parameter) => parameter.name === second) : -1;
    const parameter = target.parameters[at];
    if (!parameter) throw new Refusal("patchCallEscapes", node);
    const isByReference = parameter.passing === "ref" || parameter.passing === "out";
    return this.inject(scope, positionalName(at), acceptingNull(scope, fromClr(parameter.type)), isByReference, node);
  }

  /** `call.skip()`. */
  call(scope: Scope, node: ts.CallExpression): Value | undefined {
    if (this.pathOf(scope, node.expression)?.join() !== "skip") return undefined;
    scope.emit(cs.store(this.runOriginal, cs.bool(false)));
    return UNDEFINED_VALUE;
  }

  private pathOf(scope: Scope, node: ts.Expression): string[] | undefined {
    if (ts.isPropertyAccessExpression(node)) {
      const path = this.pathOf(scope, node.expression);
      return path && [...path, node.name.text];
    }
    const [parameter] = this.patch.parameters;
    if (!parameter || !ts.isIdentifier(node) || scope.declarationOf(node) !== parameter) return undefined;
    if (ts.findAncestor(node, ts.isFunctionLike) !== this.patch) throw new Refusal("patchCallEscapes", node);
    return [];
  }

  private inject(scope: Scope, name: string, type: Type, isByReference: boolean, node: ts.Node): Place {
    const needsReference = isByReference || isWritten(node) || this.parameters.get(name)?.modifier !== undefined;
    this.parameters.set(name, { name, type: scope.csType(type), modifier: needsReference ? "ref" : undefined });
    return variablePlace(type, [], () => cs.variable(name));
  }
}

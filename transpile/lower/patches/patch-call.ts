import { ts } from "ts-morph";
import { isWritten } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression, CsParameter } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { type Place, variablePlace } from "../expressions/place";
import { acceptingNull } from "../interop/game-members";
import type { FunctionNode } from "../named-functions";
import type { Scope } from "../scope";
import { BOOLEAN, clr, optional, type Type } from "../types/type";
import { UNDEFINED_VALUE, type Value } from "../values/value";
import { METHOD_BASE, type PatchTarget } from "./patch-target";

export const EXCEPTION: Type = optional(clr("System.Exception"), "null");

const RUN_ORIGINAL = "__runOriginal";

/** The parameter of a patch. Each member that the patch uses becomes a parameter that Harmony fills in. */
export class PatchCall {
  readonly parameters = new Map<string, CsParameter>();

  /** `verdict` is the variable that the patch returns: whether the original runs, or the exception that goes on. */
  constructor(
    private readonly patch: FunctionNode,
    private readonly target: PatchTarget,
    private readonly verdict: CsExpression | undefined,
  ) {}

  /** `call.self`, `call.args.name` and their like. Undefined when the node is not rooted in the parameter. */
  place(scope: Scope, node: ts.Expression): Place | undefined {
    const path = this.pathOf(scope, node);
    if (!path) return undefined;
    const [first, second] = path;
    const { self, args, result } = this.target;
    if (path.length > (first === "args" ? 2 : 1)) return undefined;
    if (first === "self" && self.kind !== "void") return this.inject(scope, "__instance", self, false, node);
    if (first === "method") return this.inject(scope, "__originalMethod", METHOD_BASE, false, node);
    if (first === "isSkipped") {
      this.inject(scope, RUN_ORIGINAL, BOOLEAN, false, node);
      const runs = this.verdict ? cs.binary(cs.variable(RUN_ORIGINAL), "&&", this.verdict) : cs.variable(RUN_ORIGINAL);
      return variablePlace(BOOLEAN, [], () => cs.not(runs));
    }
    if (first === "result" && result.kind !== "void")
      return this.inject(scope, "__result", acceptingNull(scope, result), false, node);
    if (first === "exception") {
      const { verdict } = this;
      return verdict
        ? variablePlace(EXCEPTION, [], () => verdict)
        : this.inject(scope, "__exception", EXCEPTION, false, node);
    }
    const argument = first === "args" ? args.find(({ name }) => name === second) : undefined;
    if (!argument) throw new Refusal("patchCallEscapes", node);
    return this.inject(scope, argument.injectedAs, acceptingNull(scope, argument.type), argument.isByReference, node);
  }

  /** `call.skip()`. */
  call(scope: Scope, node: ts.CallExpression): Value | undefined {
    if (this.pathOf(scope, node.expression)?.join() !== "skip") return undefined;
    scope.emit(cs.store(this.verdict!, cs.bool(false)));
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

import { ts } from "ts-morph";
import { isWritten } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { pascalCase } from "../../csharp/names";
import type { CsAttribute, CsExpression, CsMethod, CsParameter, CsStatement, CsType } from "../../csharp/tree";
import { lowerFunctionBody } from "../declarations/functions";
import { guarded, sourceAttribute } from "../guards";
import type { FunctionNode } from "../named-functions";
import type { Pass } from "../pass";
import { Scope } from "../scope";
import { bindItem } from "../statements/destructuring";
import { atSourceLine } from "../statements/statement";
import type { Type } from "../types/type";
import { EXCEPTION, PatchCall } from "./patch-call";
import { type Role, warnOfReturnedValues } from "./patch-function";
import type { PatchTarget } from "./patch-target";

/** One item of a feature's `patches`. */
export interface PatchSite {
  readonly pass: Pass;
  readonly node: ts.CallExpression;
  readonly target: PatchTarget;
  /** The runtime's `Feature` object. */
  readonly feature: CsExpression;
  readonly className: string;
  readonly order: readonly CsAttribute[];
}

/** What a patch returns to Harmony, if it has a say: whether the original runs, or which exception goes on. */
interface Verdict {
  readonly name: string;
  readonly type: CsType;
  /** Its value when the patch is off or throws. */
  readonly unchanged: CsExpression;
  readonly needs: readonly CsParameter[];
}

const STATE = "__state";

/** The method that Harmony calls. `state` is the type of what an `around` hands on from its prefix. */
export function lowerPatchMethod(site: PatchSite, role: Role, patch: FunctionNode, state?: Type): CsMethod[] {
  const { pass, target } = site;
  const outer = Scope.ofMember(pass);
  // A computed hook's arguments come by their own names, which no local may take.
  for (const { injectedAs } of target.args) outer.newName(injectedAs);
  const verdict = verdictOf(outer, role, patch);
  const result = verdict && cs.variable(verdict.name);
  const call = new PatchCall(patch, target, result);
  const stateType = state && cs.named("PatchState", outer.csType(state));
  const makesState = state !== undefined && role === "prefix";
  const takesState = state !== undefined && role !== "prefix";

  const scope = outer.nested({ patchCall: call, ...(makesState ? { returnType: state } : { voidResult: result }) });
  const taker = patch.parameters[1];
  if (takesState && taker) {
    const value = { code: cs.member(cs.constant(STATE), "Value"), type: state };
    atSourceLine(scope, taker, (inner) => bindItem(inner, taker.name, value, taker.initializer));
  }
  lowerFunctionBody(scope, patch.body!);
  if (!makesState) warnOfReturnedValues(scope, patch, role, target.result);

  const shared = { kind: "method", modifiers: ["private", "static"] } as const;
  const source = sourceAttribute(scope, patch);
  const injected = [...call.parameters.values()];
  const helpers: CsMethod[] = [];
  let work: readonly CsStatement[] = scope.statements;
  if (makesState) {
    const parameters: CsParameter[] = verdict ? [...injected, { ...verdict, modifier: "ref" }] : injected;
    helpers.push({
      ...shared,
      name: "Before",
      attributes: [source],
      returns: scope.csType(state),
      parameters,
      body: work,
    });
    const made = cs.call(cs.constant("Before"), parameters.map(cs.argumentFor));
    work = [cs.store(cs.variable(STATE), cs.create(stateType!, [made]))];
  }

  const stayOut = cs.returns(verdict?.unchanged);
  const mayRun = takesState ? cs.member(cs.constant(STATE), "IsSet") : cs.member(site.feature, "IsOn");
  const stateParameter: CsParameter[] = stateType ? [{ name: STATE, type: stateType, modifier: "ref" }] : [];
  const method: CsMethod = {
    ...shared,
    name: pascalCase(role),
    attributes: [source, ...site.order],
    returns: verdict?.type ?? cs.VOID,
    parameters: [...injected, ...(verdict?.needs ?? []), ...stateParameter],
    body: [
      cs.when(cs.not(mayRun), [stayOut]),
      ...(verdict ? [cs.declare(verdict.type, verdict.name, verdict.unchanged)] : []),
      guarded(scope, state ? patch : site.node, work, verdict ? [stayOut] : []),
      ...(verdict ? [cs.returns(result)] : []),
    ],
  };
  return [method, ...helpers];
}

function verdictOf(scope: Scope, role: Role, patch: FunctionNode): Verdict | undefined {
  if (role === "prefix" && hasAccess(patch, ({ name }) => name.text === "skip"))
    return { name: scope.newName("runOriginal"), type: cs.BOOL, unchanged: cs.bool(true), needs: [] };
  // One that only looks returns nothing, so that Harmony throws the exception again with its stack intact.
  if (role !== "finalizer" || !hasAccess(patch, (access) => access.name.text === "exception" && isWritten(access)))
    return undefined;
  const thrown = { name: "__exception", type: scope.csType(EXCEPTION) };
  return { name: scope.newName("outcome"), type: thrown.type, unchanged: cs.constant(thrown.name), needs: [thrown] };
}

function hasAccess(node: ts.Node, test: (access: ts.PropertyAccessExpression) => boolean): boolean {
  if (ts.isPropertyAccessExpression(node) && test(node)) return true;
  return ts.forEachChild(node, (child) => hasAccess(child, test)) ?? false;
}

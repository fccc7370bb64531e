import { ts } from "ts-morph";
import { unwrapped } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { escapeKeyword, pascalCase } from "../../csharp/names";
import type { CsExpression, CsMethod } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { checkedTypeArguments } from "../expressions/arguments";
import { intrinsicName } from "../interop/intrinsic-name";
import type { Pass } from "../pass";
import { Scope } from "../scope";
import { propertyName } from "../types/hierarchy";
import { patchFunction, ROLES, warnOfReturnedValues } from "./patch-function";
import { lowerPatchMethod, type PatchSite } from "./patch-method";
import { orderAttributes } from "./patch-options";
import { type PatchTarget, readTarget } from "./patch-target";
import { lowerTranspiler } from "./transpiler";

export const PATCH_KINDS: readonly string[] = ["prefix", "postfix", "finalizer", "around", "transpiler"];

/** Emits one `[HarmonyPatch]` class, which does nothing while its feature is off. Returns its entry for the feature's table. */
export function lowerPatch(pass: Pass, node: ts.Expression, feature: CsExpression, featureClass: string): CsExpression {
  const scope = Scope.ofMember(pass);
  const kind = intrinsicName(scope, node) ?? "";
  if (!ts.isCallExpression(node) || !PATCH_KINDS.includes(kind)) throw new Refusal("patchDefinition", node);
  const [hook, code, options] = node.arguments;
  const target = readTarget(scope, hook!);
  const wanted = target.label + pascalCase(kind);
  const name = pass.names.generatedType(`patch ${pass.types.idOf(node)}`, wanted, `${wanted}Of${featureClass}`);
  const site: PatchSite = { pass, node, target, feature, className: name, order: orderAttributes(scope, options) };
  const role = ROLES.find((each) => each === kind);
  const methods = role
    ? lowerPatchMethod(site, role, patchFunction(scope, code!))
    : kind === "around"
      ? lowerAround(scope, site, code!)
      : lowerTranspiler(site, code!);
  pass
    .addStaticClass(node.getSourceFile(), name, [target.attribute])
    .push(...target.members, ...methods.flatMap((method) => [method, ...byNameTwin(method, target)]));
  return cs.create(cs.named("Patch"), [cs.typeOf(cs.named(name)), target.entry ? cs.string(target.entry) : cs.NULL]);
}

/** Harmony shares `__state` among the patches of one class. */
function lowerAround(scope: Scope, site: PatchSite, parts: ts.Expression): CsMethod[] {
  const literal = unwrapped(parts);
  if (!ts.isObjectLiteralExpression(literal)) throw new Refusal("patchDefinition", parts);
  const checked = checkedTypeArguments(scope, scope.checker.getResolvedSignature(site.node)!).at(-1)!;
  const state = scope.mapping(site.node).of(checked);
  const patches = literal.properties.map((part) => {
    const role = ROLES.find((each) => part.name && each === propertyName(part.name));
    if (!role || ts.isSpreadAssignment(part) || ts.isAccessor(part)) throw new Refusal("patchDefinition", part);
    const code = ts.isPropertyAssignment(part) ? part.initializer : ts.isMethodDeclaration(part) ? part : part.name;
    return { role, patch: patchFunction(scope, code) };
  });
  // A result that nothing takes is not meant as state.
  const maker = patches.find(({ role }) => role === "prefix");
  if (maker && patches.every(({ patch }) => patch.parameters.length < 2))
    warnOfReturnedValues(scope, maker.patch, "prefix", site.target.result);
  return patches.flatMap(({ role, patch }) => lowerPatchMethod(site, role, patch, state));
}

/** A patch takes the game's arguments by position. The runtime applies this one instead when an update moves them. */
function byNameTwin(method: CsMethod, target: PatchTarget): CsMethod[] {
  if (!target.entry || !ROLES.some((role) => pascalCase(role) === method.name)) return [];
  const parameters = method.parameters.map((parameter) => {
    const original = target.args.find(({ injectedAs }) => injectedAs === parameter.name);
    return original ? { ...parameter, name: escapeKeyword(original.name) } : parameter;
  });
  if (parameters.every((parameter, at) => parameter === method.parameters[at])) return [];
  const call = cs.call(cs.constant(method.name), parameters.map(cs.argumentFor));
  const body = [method.returns === cs.VOID ? cs.evaluate(call) : cs.returns(call)];
  return [{ ...method, name: `${method.name}ByName`, parameters, body }];
}

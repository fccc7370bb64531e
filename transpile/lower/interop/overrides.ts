// Members of a TypeScript class that override those of the game. They are emitted with the game's exact signature.

import { ts } from "ts-morph";
import { isStatic } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { escapeKeyword } from "../../csharp/names";
import type { CsMember, CsMethod, CsStatement } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { ApiMember, ApiMethod } from "../../stubs/api";
import { lowerFunction } from "../declarations/functions";
import { guarded, reportedInPassing } from "../guards";
import type { Scope } from "../scope";
import { fromClr } from "../types/game-types";
import { clrSupertype, heritage, type MemberDeclaration, ownMembers, propertyName } from "../types/hierarchy";
import { type FunctionType, functionOf, type Type, VOID } from "../types/type";
import type { TypeSystem } from "../types/type-system";
import { lowerExactFunction } from "./exact-function";
import { resultAfterFailure } from "./game-classes";
import { acceptingNull, accessorName } from "./game-members";

/** The declarations that a member's name has in the nearest game class above its own. */
export function inheritedFromGame(types: TypeSystem, node: ts.Node): ts.Declaration[] {
  const isMember =
    ts.isMethodDeclaration(node) || ts.isAccessor(node) || ts.isPropertyDeclaration(node) || ts.isParameter(node);
  const owner = isMember && !isStatic(node) ? ts.findAncestor(node, ts.isClassDeclaration) : undefined;
  if (!isMember || !owner || owner.getSourceFile().isDeclarationFile) return [];
  for (let current: ts.Node | undefined = owner; current && ts.isClassDeclaration(current); ) {
    const [clause] = heritage(current, ts.SyntaxKind.ExtendsKeyword);
    const base: ts.Type | undefined = clause && types.checkedType(clause);
    current = base?.symbol?.valueDeclaration;
    if (types.tag(current, "clr")) return base!.getProperty(propertyName(node.name))?.declarations ?? [];
  }
  return [];
}

/** The methods with `ref` or `out` that a method implements. No bridge can pass those on, so it stands in for them itself. */
function implementedByReference(types: TypeSystem, node: ts.Node): ApiMember[] {
  if (!ts.isMethodDeclaration(node) || isStatic(node)) return [];
  const interfaces: ts.Type[] = [];
  for (let current: ts.Node | undefined = node.parent; current && ts.isClassDeclaration(current); ) {
    if (current.getSourceFile().isDeclarationFile) break;
    interfaces.push(...heritage(current, ts.SyntaxKind.ImplementsKeyword).map((each) => types.checkedType(each)));
    const [base] = heritage(current, ts.SyntaxKind.ExtendsKeyword);
    current = base && types.checkedType(base).symbol?.valueDeclaration;
  }
  return interfaces
    .flatMap((each) => each.getProperty(propertyName(node.name))?.declarations ?? [])
    .flatMap((each) => memberOf(types, each, "clr") ?? [])
    .filter((member) => member.kind === "method" && member.parameters.some(({ passing }) => passing !== "value"));
}

/** The virtual method, or the getter of the virtual property, that a member overrides. */
export function overriddenBy(types: TypeSystem, node: ts.Node): ApiMethod | undefined {
  // Operators and extension methods are static in C#, so a subclass is free to use their names.
  const fromBase = inheritedFromGame(types, node)
    .flatMap((each) => memberOf(types, each, "clr") ?? [])
    .filter((member) => !member.isStatic);
  const inherited = fromBase.length > 0 ? fromBase : implementedByReference(types, node);
  if (inherited.length === 0) return undefined;
  const { name } = node as MemberDeclaration;
  const refusal = (reason: string): Refusal => new Refusal("gameOverride", name, propertyName(name), reason);
  const open = [...new Set(inherited)].filter(
    (member): member is ApiMethod => member.kind === "method" && member.dispatch !== "direct",
  );
  if (open.length === 0) throw refusal("it is not virtual");
  if (!ts.isMethodDeclaration(node) && !ts.isAccessor(node)) throw refusal("a field cannot override it");
  if (ts.isAccessor(node)) return open[0];
  const fitting = open.length > 1 ? open.filter((each) => each.parameters.length === node.parameters.length) : open;
  if (fitting.length !== 1) throw refusal("its parameters fit several overloads, or none");
  const [method] = fitting as [ApiMethod];
  if (
    method.typeParameters.length > 0 ||
    method.parameters.some(({ passing }) => passing === "in" || passing === "params")
  )
    throw refusal("it is generic, or has an `in` or `params` parameter");
  const isPlain = (each: ts.ParameterDeclaration): boolean => !each.initializer && !each.dotDotDotToken;
  if (node.parameters.length > method.parameters.length || !node.parameters.every(isPlain))
    throw refusal("this takes more parameters than it does, or gives one a default");
  return method;
}

function memberOf(types: TypeSystem, declaration: ts.Node | undefined, tag: "clr" | "clrSet"): ApiMember | undefined {
  return types.game.api.members.get(types.tag(declaration, tag) ?? "");
}

/** The method's signature as `owner`, a subclass, inherits it. */
export function inheritedSignature(scope: Scope, owner: Type, method: ApiMethod): FunctionType {
  const args = clrSupertype(scope.types, owner, method.owner)?.args;
  const exact = (type: ApiMethod["returns"]): Type => acceptingNull(scope, fromClr(type, args));
  return functionOf(
    method.parameters.map(({ type }) => exact(type)),
    exact(method.returns),
  );
}

/** `ownDispatch` is how the method stands among the mod's own classes, which decides for that of an interface. */
export function lowerOverride(
  scope: Scope,
  node: MemberDeclaration,
  method: ApiMethod,
  ownDispatch: string[],
): CsMember {
  scope.pass.useExactly(method);
  const signature = inheritedSignature(scope, scope.around.owner!, method);
  const { kind, assembly } = scope.types.game.api.types.get(method.owner)!;
  const modifiers = kind === "interface" ? ownDispatch : [method.isProtected ? "protected" : "public", "override"];
  if (!(node as ts.MethodDeclaration).body)
    throw new Refusal("gameOverride", node.name, method.name, "this has no body");
  if (!ts.isMethodDeclaration(node)) return overrideProperty(scope, node, method, signature.returns, modifiers);
  const lowered = lowerExactFunction(scope, node, signature, method.parameters);
  const name = escapeKeyword(method.name);
  const own: CsMethod = { kind: "method", name, modifiers, returns: scope.csType(signature.returns), ...lowered };
  // .NET's own classes expect exceptions from their overrides, as a `Stream` does.
  const isCaught = kind === "interface" || assembly.startsWith("assembly_");
  const work =
    isCaught && scope.pass.setup.isPlugin
      ? [guarded(scope, node, lowered.body, recovery(scope, own, method, signature.returns))]
      : reportedInPassing(scope, node, lowered.body);
  return { ...own, body: [...lowered.prologue, ...work] };
}

/** The game gets the answer that it would have given itself. */
function recovery(scope: Scope, own: CsMethod, method: ApiMethod, returns: Type): CsStatement[] {
  if (returns.kind === "void") return [];
  const inherited = cs.callMethod(cs.constant("base"), own.name, ...own.parameters.map(cs.argumentFor));
  return [cs.returns(method.dispatch === "abstract" ? resultAfterFailure(scope, returns) : inherited)];
}

function overrideProperty(
  scope: Scope,
  node: MemberDeclaration,
  getter: ApiMethod,
  type: Type,
  modifiers: string[],
): CsMember {
  const halves = ownMembers(node.parent as ts.ClassDeclaration).filter(
    (member) => propertyName(member.name) === propertyName(node.name),
  );
  const [get, set] = [halves.find(ts.isGetAccessor), halves.find(ts.isSetAccessor)];
  const setter = memberOf(scope.types, inheritedFromGame(scope.types, node)[0], "clrSet");
  if (set && !setter) throw new Refusal("gameOverride", set.name, accessorName(getter), "it has no setter");
  if (!set && setter?.kind === "method" && setter.dispatch === "abstract")
    throw new Refusal("gameOverride", node.name, accessorName(getter), "its setter is abstract, and this has none");
  if (set) scope.pass.useExactly(setter!);
  // C# has that name for the incoming value, so no local may take it.
  scope.newName("value");
  const writer = set && lowerFunction(scope, set, functionOf([type], VOID));
  const given = writer?.parameters[0];
  return {
    kind: "property",
    name: accessorName(getter),
    modifiers,
    type: scope.csType(type),
    get: get && reportedInPassing(scope, get, lowerFunction(scope, get, functionOf([], type)).body),
    set:
      writer &&
      reportedInPassing(scope, set, [cs.declare(given!.type, given!.name, cs.constant("value")), ...writer.body]),
  };
}

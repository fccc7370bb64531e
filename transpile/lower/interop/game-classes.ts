import { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import { escapeKeyword } from "../../csharp/names";
import type { CsExpression, CsMember, CsMethod } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import type { ApiMember, ApiMethod, Generic } from "../../stubs/api";
import { isAbstract, resolveMethod } from "../declarations/class-members";
import { read } from "../expressions/place";
import { propertyPlace } from "../expressions/property";
import { guarded, reportedInPassing } from "../guards";
import { UNITY_MESSAGE } from "../names";
import type { Scope } from "../scope";
import { fromClr, isClrObject } from "../types/game-types";
import {
  classLineage,
  constructorOf,
  findMember,
  isUnityObject,
  lineage,
  type MemberDeclaration,
  ownMembers,
  propertyName,
  supertypes,
} from "../types/hierarchy";
import { familyOf, isContainer } from "../types/kinds";
import type { ClassType, ClrNamedType } from "../types/type";
import { describe, functionOf, present, type Type } from "../types/type";
import type { TypeSystem } from "../types/type-system";
import { forwarder } from "../values/adapt-function";
import { convert } from "../values/convert";
import { codes } from "../values/value";
import { acceptingNull, accessorName } from "./game-members";
import { overriddenBy } from "./overrides";

const SPECIAL_BASE = /^System\.(Array|Enum|ValueType|(Multicast)?Delegate)$/;

/** Unity sends these, while another method whose name starts with `On` may be the author's own. */
const SURE_MESSAGE = /^(?!On)|^On(Enable|Disable|Destroy|(Trigger|Collision|Mouse)(Enter|Exit|Stay|Down|Up))$/;

export function guardUnityMessage(scope: Scope, node: ts.MethodDeclaration, method: CsMethod): CsMethod {
  const name = propertyName(node.name);
  const isMessage = UNITY_MESSAGE.test(name) && isUnityObject(scope.types, scope.around.owner!);
  // C#'s `IEnumerator Start()`. Unity would call this one, and never take a step of it.
  if (isMessage && node.asteriskToken && SURE_MESSAGE.test(name)) throw new Refusal("bareGenerator", node.name);
  const returnsNothing = method.returns?.kind === "named" && method.returns.name === "void";
  return isMessage && returnsNothing && scope.pass.setup.isPlugin
    ? { ...method, body: [guarded(scope, node, method.body!)] }
    : method;
}

export function requireExtensible(scope: Scope, type: ClassType, base: ClrNamedType): void {
  const { game } = scope.types;
  const refusal = (reason: string): Refusal =>
    new Refusal("closedBase", type.declaration.heritageClauses![0]!.types[0]!, describe(base), reason);
  if (game.kindOf(base) !== "class" || game.api.types.get(base.name)?.isSealed) throw refusal("it is sealed");
  if (SPECIAL_BASE.test(base.name)) throw refusal("only the runtime may derive from it");
  const methods = lineage(scope.types, base)
    .flatMap((each) => (each.kind === "clr" ? game.members(each) : []))
    .filter((member) => member.kind === "method");
  const signature = (method: ApiMethod): string => method.key.slice(method.key.indexOf("::"));
  const overridden = classLineage(scope.types, type)
    .flatMap(({ declaration }) => ownMembers(declaration))
    .flatMap((member) => overriddenBy(scope.types, member) ?? [])
    .map((method) => (method.role === "getter" ? accessorName(method) : signature(method)));
  const open = methods.find(
    (method) =>
      method.dispatch === "abstract" &&
      methods.find((each) => signature(each) === signature(method)) === method &&
      !overridden.includes(method.role === "plain" ? signature(method) : accessorName(method)),
  );
  if (open && !isAbstract(type.declaration)) throw refusal(`its \`${open.name}\` is abstract`);
}

/** C# holds type arguments to constraints that TypeScript cannot express. */
export function requireConstraints(
  types: TypeSystem,
  generics: readonly Generic[] | undefined,
  args: readonly Type[],
  site: ts.Node,
): void {
  for (const [at, generic] of (generics ?? []).entries()) {
    const given = args[at];
    const needed = given && unmetConstraint(types, generic, given);
    if (needed) throw new Refusal("constraint", site, describe(given), needed);
  }
}

function unmetConstraint(types: TypeSystem, { keywords, bounds }: Generic, given: Type): string | undefined {
  const isValue = types.isValueType(given);
  const wrongKind = keywords.find((keyword) => keyword === (isValue ? "class" : "struct"));
  if (wrongKind) return wrongKind;
  if (keywords.includes("new") && !isValue && !isMadeWithNothing(types, given))
    return "class that can be made with no arguments";
  const names = supertypes(types, given).flatMap((each) => (each.kind === "clr" ? [each.name] : []));
  if (isValue) names.push("System.ValueType");
  if (types.game.kindOf(given) === "enum") names.push("System.Enum");
  if (given.kind === "function") names.push("System.Delegate", "System.MulticastDelegate");
  if (lineage(types, given).at(-1)!.kind === "error") names.push("System.Exception");
  // The API does not say which interfaces a primitive, an enum or an array has.
  const hasKnownInterfaces = familyOf(given) === "object" || types.game.kindOf(given) === "class";
  const unmet = bounds.find(
    (bound) =>
      bound.kind === "named" &&
      !names.includes(bound.name) &&
      (hasKnownInterfaces || types.game.kindOf(fromClr(bound)) !== "interface"),
  );
  return unmet && `kind of ${describe(fromClr(unmet))}`;
}

function isMadeWithNothing(types: TypeSystem, type: Type): boolean {
  if (type.kind === "class")
    return !isAbstract(type.declaration) && !constructorOf(type.declaration)?.parameters.length;
  if (type.kind !== "clr") return type.kind === "record" || isContainer(type);
  const isPlainConstructor = (member: ApiMember): boolean =>
    member.kind === "method" && member.role === "constructor" && member.parameters.length === 0;
  return (
    isClrObject(type) ||
    (!types.game.api.types.get(type.name)?.isAbstract && types.game.members(type).some(isPlainConstructor))
  );
}

/** A name that is not declared for TypeScript, such as `GetEnumerator`, would still clash in C#. */
export function refuseHiddenClash(scope: Scope, type: ClassType, node: MemberDeclaration): void {
  const name = propertyName(node.name);
  const inherited = lineage(scope.types, type).flatMap((base) =>
    base.kind === "clr" ? scope.types.game.members(base) : [],
  );
  if (inherited.some((member) => member.name === name || member.name === `get_${name}`))
    throw new Refusal("gameOverride", node.name, name, "it is static, or goes by another name in TypeScript");
}

/** The interface's members, with the game's exact types, each calling the class's own. */
export function implementGameInterface(scope: Scope, type: ClassType, declared: ClrNamedType): CsMember[] {
  const { types } = scope;
  const interfaces = supertypes(types, declared).filter(
    (each): each is ClrNamedType => types.game.kindOf(each) === "interface",
  );
  return interfaces.flatMap((face) =>
    types.game.members(face).flatMap((member) => {
      if (member.kind !== "method") return [];
      const own = findMember(types, type, member.role === "plain" ? member.name : accessorName(member));
      if (!own || overriddenBy(types, own.declaration)?.key === member.key) return [];
      scope.pass.useExactly(member);
      if (member.role === "plain") return [bridgeMethod(scope, type, face, member)];
      // A setter comes with its getter.
      return member.role === "getter" ? [bridgeProperty(scope, type, face, member)] : [];
    }),
  );
}

function bridgeMethod(scope: Scope, type: ClassType, face: ClrNamedType, method: ApiMethod): CsMember {
  const member = findMember(scope.types, type, method.name)!;
  const site = member.declaration;
  if (
    !ts.isMethodDeclaration(site) ||
    method.typeParameters.length > 0 ||
    method.parameters.some(({ passing }) => passing !== "value")
  ) {
    throw new Refusal("syntax", site.name, "Implementing this member of a game interface in this way");
  }
  const own = resolveMethod(scope, member, []);
  const exact = (clrType: ApiMethod["returns"]) => acceptingNull(scope, fromClr(clrType, face.args));
  const signature = functionOf(
    method.parameters.map((each) => exact(each.type)),
    exact(method.returns),
  );
  const call = forwarder(scope, signature, own.signature, site, convert, (args) => ({
    code: cs.callMethod(cs.THIS, own.name, ...codes(args)),
    type: own.signature.returns,
  }));
  const returns = scope.csType(signature.returns);
  const recovery = [cs.returns(resultAfterFailure(scope, signature.returns))];
  const body = scope.pass.setup.isPlugin ? [guarded(scope, site, call.body, recovery)] : call.body;
  return {
    kind: "method",
    name: escapeKeyword(method.name),
    modifiers: [],
    implementing: scope.csType(face),
    returns,
    parameters: call.parameters,
    body,
  };
}

/** Empty text and not null, which the game's callers of `GetHoverText` and its like may not expect. */
export function resultAfterFailure(scope: Scope, type: Type): CsExpression | undefined {
  if (type.kind === "void") return undefined;
  return present(type).kind === "string" ? cs.string("") : cs.defaultOf(scope.csType(type));
}

function bridgeProperty(scope: Scope, type: ClassType, face: ClrNamedType, getter: ApiMethod): CsMember {
  const name = accessorName(getter);
  const site = findMember(scope.types, type, name)!.declaration;
  const exact = acceptingNull(scope, fromClr(getter.returns, face.args));
  const place = propertyPlace(scope, scope.around.self!, name, undefined, site);
  const get = scope.collect((inner) => inner.emit(cs.returns(convert(inner, read(inner, place), exact, site).code)));
  const set = scope.types.game.method(face, `set_${name}`)
    ? scope.collect((inner) =>
        place.write(
          inner,
          place.operands,
          convert(inner, { code: cs.constant("value"), type: exact }, place.type, site),
        ),
      )
    : undefined;
  return {
    kind: "property",
    name,
    modifiers: [],
    implementing: scope.csType(face),
    type: scope.csType(exact),
    get: reportedInPassing(scope, site, get),
    set: set && reportedInPassing(scope, site, set),
  };
}

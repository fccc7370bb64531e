import { ts } from "ts-morph";
import { hasModifier } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { escapeKeyword } from "../../csharp/names";
import { Refusal } from "../../diagnostics/refusal";
import { className, instanceSuffix } from "../cs-types";
import { accessorName } from "../interop/game-members";
import { inheritedSignature, overriddenBy } from "../interop/overrides";
import type { Pass } from "../pass";
import { Scope } from "../scope";
import { bindingsOf, type ClassMember, ownMember, ownMembers, propertyName } from "../types/hierarchy";
import { join } from "../types/join";
import { bindTypeParameters, type ClassType, type FunctionType, optional, type Type } from "../types/type";
import type { TypeSystem } from "../types/type-system";
import { lowerFunction, requireFiniteGeneric, signatureOfFunction } from "./functions";
import { isSetLate } from "./late-fields";

/** The scope of a member of one compiled copy of a class. */
export function instanceScope(pass: Pass, owner: ClassType): Scope {
  return Scope.ofMember(pass, { bindings: bindingsOf(pass.types, owner), self: { code: cs.THIS, type: owner }, owner });
}

export function memberName(scope: Scope, { declaration }: ClassMember): string {
  const overridden = overriddenBy(scope.types, declaration);
  if (overridden) return overridden.role === "getter" ? accessorName(overridden) : escapeKeyword(overridden.name);
  return scope.pass.names.member(propertyName(declaration.name));
}

export function propertyType(scope: Scope, { owner, declaration }: ClassMember): Type {
  const overridden = overriddenBy(scope.types, declaration);
  if (overridden) return inheritedSignature(scope, owner, overridden).returns;
  const mapping = scope.mapping(declaration.name, bindingsOf(scope.types, owner));
  const halves = ownMembers(owner.declaration).filter(
    (member) => propertyName(member.name) === propertyName(declaration.name),
  );
  const types = halves.map((half) => scope.types.checkedType(ts.isSetAccessor(half) ? half.parameters[0]! : half.name));
  const checked = types.map((type) => mapping.of(type)).reduce((a, b) => join(scope.types, a, b));
  const getter = isVirtual(scope.types, { owner, declaration }) ? undefined : halves.find(ts.isGetAccessor);
  const joined = scope.types.layouts.withSurplus(getter, checked);
  if (joined.kind === "optional") return joined;
  // A string or an object is `undefined` by itself until it is set.
  const isLate =
    !ts.isAccessor(declaration) &&
    scope.types.isValueType(joined) &&
    isSetLate(scope.types, owner, propertyName(declaration.name));
  return isLate || mayBeUnset(scope.types, { owner, declaration }) ? optional(joined, "undefined") : joined;
}

/** A field declared with `!` is `undefined` until it is set. So is an accessor, for good, in a class that gives it no getter. */
function mayBeUnset(types: TypeSystem, { owner, declaration }: ClassMember): boolean {
  if (ts.isParameter(declaration)) return false;
  if (ts.isPropertyDeclaration(declaration)) return declaration.exclamationToken !== undefined;
  const name = propertyName(declaration.name);
  return [owner.declaration, ...types.subclassesOf(owner.declaration)].some((each) => {
    const halves = ownMembers(each).filter((member) => propertyName(member.name) === name);
    return halves.length > 0 && halves.every(ts.isSetAccessor);
  });
}

/** C# gives all overrides one signature, with room for what any of them takes or gives. */
function sharedSignature(scope: Scope, { owner, declaration }: ClassMember): FunctionType {
  const { types } = scope;
  const bindings = bindingsOf(types, owner);
  const name = propertyName(declaration.name);
  for (const subclass of name.startsWith("#") ? [] : types.subclassesOf(owner.declaration)) {
    const method = ownMember(subclass, name);
    types.layouts.addSurplus(declaration, method && types.layouts.surpluses.get(method));
  }
  const own = signatureOfFunction(scope, declaration as ts.MethodDeclaration, bindings);
  const overrides = types.subclassesOf(owner.declaration).flatMap((subclass) => {
    const method = name.startsWith("#") || subclass.typeParameters ? undefined : ownMember(subclass, name);
    return method && ts.isMethodDeclaration(method) ? [signatureOfFunction(scope, method, bindings)] : [];
  });
  // The subclasses of a generic class belong to different copies of it.
  if (owner.args.length > 0 || own.hasRest) return own;
  const parameters = own.parameters.map((type, at) =>
    overrides.reduce((wide, other) => (other.hasRest ? wide : join(types, wide, other.parameters[at] ?? wide)), type),
  );
  return { ...own, parameters };
}

export function isAbstract(node: ts.Node): boolean {
  return hasModifier(node, ts.SyntaxKind.AbstractKeyword);
}

export function isVirtual(types: TypeSystem, { owner, declaration }: ClassMember): boolean {
  const name = propertyName(declaration.name);
  if (name.startsWith("#")) return false;
  return isAbstract(declaration) || types.subclassesOf(owner.declaration).some((subclass) => ownMember(subclass, name));
}

/** The C# method to call. A generic one is compiled for these type arguments, unless overrides must share one copy. */
export function resolveMethod(
  scope: Scope,
  member: ClassMember,
  typeArgs: readonly Type[],
): { name: string; signature: FunctionType } {
  const { pass, types } = scope;
  const node = member.declaration as ts.MethodDeclaration;
  const overridden = overriddenBy(types, node);
  if (overridden?.parameters.some(({ passing }) => passing !== "value")) throw new Refusal("cellEscapes", node.name);
  if (overridden)
    return { name: memberName(scope, member), signature: inheritedSignature(scope, member.owner, overridden) };
  const ownBindings = bindingsOf(types, member.owner);
  if (!node.typeParameters || isVirtual(types, member)) {
    return { name: memberName(scope, member), signature: sharedSignature(scope, member) };
  }
  const key = requireFiniteGeneric(scope, typeArgs, node);
  const name = pass.names.member(propertyName(node.name) + instanceSuffix(typeArgs), `copy ${key}`);
  const bindings = typeArgs.length > 0 ? bindTypeParameters(node.typeParameters, typeArgs, ownBindings) : ownBindings;
  const signature = signatureOfFunction(scope, node, bindings);
  pass.request(`${types.key(member.owner)}.${name}`, member.owner.declaration, () => {
    const inner = instanceScope(pass, member.owner).with({ bindings });
    const returns = inner.csType(signature.returns);
    pass
      .membersOf(className(pass, member.owner))
      .push({ kind: "method", name, modifiers: ["public"], returns, ...lowerFunction(inner, node, signature) });
  });
  return { name, signature };
}

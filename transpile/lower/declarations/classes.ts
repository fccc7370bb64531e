import { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { CsMember, CsMethod } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { className } from "../cs-types";
import { genericMarker } from "../expressions/instance-of";
import {
  guardUnityMessage,
  implementGameInterface,
  refuseHiddenClash,
  requireExtensible,
} from "../interop/game-classes";
import { lowerGameConstructor } from "../interop/game-constructors";
import { lowerOverride, overriddenBy } from "../interop/overrides";
import { isListed } from "../objects/listing";
import { classKeyMembers, JS_OBJECT } from "../objects/own-keys";
import type { Pass } from "../pass";
import type { Scope } from "../scope";
import {
  baseOf,
  type ClassMember,
  constructorOf,
  findMember,
  gameInterfaces,
  isErrorField,
  lineage,
  type MemberDeclaration,
  ownMember,
  ownMembers,
  propertyName,
} from "../types/hierarchy";
import { familyOf } from "../types/kinds";
import { type ClassType, functionOf, present, STRING } from "../types/type";
import type { TypeSystem } from "../types/type-system";
import { forwarder } from "../values/adapt-function";
import { convert } from "../values/convert";
import { asText } from "../values/text";
import { codes } from "../values/value";
import { lowerAccessors } from "./accessors";
import { instanceScope, isAbstract, isVirtual, memberName, propertyType, resolveMethod } from "./class-members";
import { lowerConstructor } from "./constructors";
import { declaredParameters, lowerFunction, requireFiniteGeneric, signatureOfFunction } from "./functions";

/** One compiled copy of a class: its instance side. Its statics are lowered with its module. */
export function lowerClass(pass: Pass, type: ClassType): void {
  const { types } = pass;
  const { declaration } = type;
  const scope = instanceScope(pass, type);
  requireFiniteGeneric(scope, type.args, declaration);
  const base = baseOf(types, type);
  if (base && base.kind !== "class" && base.kind !== "error" && base.kind !== "clr")
    throw new Refusal("syntax", declaration.heritageClauses![0]!, "Extending a built-in collection");
  const gameBase = lineage(types, type).find((each) => each.kind === "clr");
  if (gameBase) requireExtensible(scope, type, gameBase);
  const interfaces = gameInterfaces(types, type);
  const bases = [...(base ? [base] : []), ...interfaces].map((each) => scope.csType(each));
  if (declaration.typeParameters) bases.push(genericMarker(scope, declaration));
  const members = pass.addClass(declaration.getSourceFile(), {
    kind: "class",
    name: className(pass, type),
    comment: pass.comments.take(declaration),
    modifiers: ["internal", ...openness(types, declaration)],
    bases,
  });

  pass.attempt(() => {
    const constructors = gameBase ? lowerGameConstructor(scope, type, gameBase) : lowerConstructor(scope, type);
    members.push(...commented(pass, constructorOf(declaration), constructors));
  });
  for (const member of ownMembers(declaration)) {
    // Overloads, and the two halves of an accessor, are one member in C#.
    if (ownMember(declaration, propertyName(member.name)) !== member) continue;
    pass.attempt(() => members.push(...commented(pass, member, lowerMember(instanceScope(pass, type), type, member))));
  }
  pass.attempt(() => members.push(...textOverride(instanceScope(pass, type), type)));
  if (isListed(types, type)) {
    pass.addInterface(className(pass, type), JS_OBJECT);
    members.push(...classKeyMembers(instanceScope(pass, type), type));
  }
  for (const each of interfaces)
    pass.attempt(() => members.push(...implementGameInterface(instanceScope(pass, type), type, each)));
}

function commented(pass: Pass, node: ts.Node | undefined, members: readonly CsMember[]): CsMember[] {
  return members.map((member, at) => (node && at === 0 ? { ...member, comment: pass.comments.take(node) } : member));
}

function openness(types: TypeSystem, declaration: ts.ClassDeclaration): string[] {
  if (isAbstract(declaration)) return ["abstract"];
  return types.subclassesOf(declaration).length === 0 ? ["sealed"] : [];
}

function lowerMember(scope: Scope, type: ClassType, node: MemberDeclaration): CsMember[] {
  const name = propertyName(node.name);
  const root = findMember(scope.types, type, name)!;
  const overridden = overriddenBy(scope.types, node);
  if (overridden) return [lowerOverride(scope, node, overridden, dispatchModifiers(scope, node, root))];
  refuseHiddenClash(scope, type, node);
  if (ts.isMethodDeclaration(node)) return lowerMethod(scope, node, root);
  if (isErrorField(scope.types, type, name)) {
    if (ts.isAccessor(node)) throw new Refusal("syntax", node.name, "An accessor for an error's own field");
    return [];
  }

  const isRoot = root.declaration === node;
  const held = propertyType(scope, root);
  const shared = { name: memberName(scope, root), type: scope.csType(held) };
  const rootIsProperty = ts.isAccessor(root.declaration) || isAbstract(root.declaration);
  if (!rootIsProperty) return isRoot ? [{ kind: "field", modifiers: ["public"], ...shared }] : [];
  const modifiers = dispatchModifiers(scope, node, root);
  const isStored = isAbstract(node) || !ts.isAccessor(node);
  return [
    {
      kind: "property",
      modifiers,
      ...shared,
      ...(isStored ? { get: "auto", set: "auto" } : lowerAccessors(scope, node, held)),
    },
  ];
}

function dispatchModifiers(scope: Scope, node: MemberDeclaration, root: ClassMember): string[] {
  const inherits = root.declaration !== node;
  if (isAbstract(node)) return ["public", "abstract", ...(inherits ? ["override"] : [])];
  if (inherits) return ["public", "override"];
  return isVirtual(scope.types, root) ? ["public", "virtual"] : ["public"];
}

function lowerMethod(scope: Scope, node: ts.MethodDeclaration, root: ClassMember): CsMember[] {
  if (!node.body && !isAbstract(node)) throw new Refusal("syntax", node.name, "An optional method with no body");
  if (node.typeParameters && !isVirtual(scope.types, root)) return [];
  const { name, signature } = resolveMethod(scope, root, []);
  const surplus = declaredParameters(node)[signature.parameters.length];
  if (surplus) throw new Refusal("override", surplus, propertyName(node.name));
  if (
    signature.returns.kind === "void" &&
    familyOf(signatureOfFunction(scope, node, scope.around.bindings).returns) !== "nothing"
  ) {
    throw new Refusal("syntax", node.name, "An override with a result, of a method that has none,");
  }
  const heading = {
    kind: "method",
    name,
    modifiers: dispatchModifiers(scope, node, root),
    returns: scope.csType(signature.returns),
  } as const;
  const parameters = (): CsMethod["parameters"] =>
    signature.parameters.map((type) => ({ name: scope.newName("arg"), type: scope.csType(type) }));
  const method: CsMethod = node.body
    ? guardUnityMessage(scope, node, { ...heading, ...lowerFunction(scope, node, signature) })
    : { ...heading, parameters: parameters() };
  return [method];
}

/** The runtime reaches a class's `toString` through C#'s. */
function textOverride(scope: Scope, type: ClassType): CsMethod[] {
  const member = findMember(scope.types, type, "toString");
  if (!member || member.owner.declaration !== type.declaration) return [];
  const overridesIt = ownMember(type.declaration, "ToString");
  if (overridesIt && overriddenBy(scope.types, overridesIt)) return [];
  const site = member.declaration;
  const method = ts.isMethodDeclaration(site) ? resolveMethod(scope, member, []) : undefined;
  const signature = method?.signature ?? present(propertyType(scope, member));
  if (signature.kind !== "function") throw new Refusal("syntax", site.name, "A `toString` that is not a function");
  const callee = cs.member(cs.THIS, method?.name ?? memberName(scope, member));
  const { body } = forwarder(scope, functionOf([], STRING), signature, site, convert, (args, inner) => ({
    code: asText(inner, { code: cs.call(callee, codes(args)), type: signature.returns }, site),
    type: STRING,
  }));
  return [
    { kind: "method", name: "ToString", modifiers: ["public", "override"], returns: cs.STRING, parameters: [], body },
  ];
}

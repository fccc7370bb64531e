import { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { CsMember, CsMethod } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { className } from "../cs-types";
import { genericMarker } from "../expressions/instance-of";
import { guardUnityMessage, implementGameInterface, refuseGameOverride } from "../interop/game-classes";
import type { Pass } from "../pass";
import type { Scope } from "../scope";
import {
  baseOf,
  type ClassMember,
  findMember,
  gameInterfaces,
  isErrorField,
  type MemberDeclaration,
  ownMember,
  ownMembers,
  propertyName,
} from "../types/hierarchy";
import { type ClassType, type FunctionType, STRING } from "../types/type";
import type { TypeSystem } from "../types/type-system";
import { narrow } from "../values/convert";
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
  if (base && !["class", "error", "clr"].includes(base.kind))
    throw new Refusal("syntax", declaration.heritageClauses![0]!, "Extending a built-in collection");
  const interfaces = gameInterfaces(types, type);
  const bases = [...(base ? [base] : []), ...interfaces].map((each) => scope.csType(each));
  if (declaration.typeParameters) bases.push(genericMarker(scope, declaration));
  const members = pass.addClass(declaration.getSourceFile(), {
    kind: "class",
    name: className(pass, type),
    modifiers: ["internal", ...openness(types, declaration)],
    bases,
  });

  pass.attempt(() => members.push(...lowerConstructor(scope, type)));
  for (const member of ownMembers(declaration)) {
    // Overloads, and the two halves of an accessor, are one member in C#.
    if (ownMember(declaration, propertyName(member.name)) !== member) continue;
    pass.attempt(() => members.push(...lowerMember(instanceScope(pass, type), type, member)));
  }
  for (const each of interfaces)
    pass.attempt(() => members.push(...implementGameInterface(instanceScope(pass, type), type, each)));
}

function openness(types: TypeSystem, declaration: ts.ClassDeclaration): string[] {
  if (isAbstract(declaration)) return ["abstract"];
  return types.subclassesOf(declaration).length === 0 ? ["sealed"] : [];
}

function lowerMember(scope: Scope, type: ClassType, node: MemberDeclaration): CsMember[] {
  const name = propertyName(node.name);
  const root = findMember(scope.types, type, name)!;
  refuseGameOverride(scope, type, node);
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
    signatureOfFunction(scope, node, scope.around.bindings).returns.kind !== "void"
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
  const givesText =
    propertyName(node.name) === "toString" && root.declaration === node && signature.parameters.length === 0;
  return givesText ? [method, textOverride(scope, name, signature, node)] : [method];
}

/** The runtime reaches a class's `toString` through C#'s. */
function textOverride(outer: Scope, name: string, signature: FunctionType, site: ts.Node): CsMethod {
  const scope = outer.branch();
  scope.emit(
    cs.returns(narrow(scope, { code: cs.callMethod(cs.THIS, name), type: signature.returns }, STRING, site).code),
  );
  return {
    kind: "method",
    name: "ToString",
    modifiers: ["public", "override"],
    returns: cs.STRING,
    parameters: [],
    body: scope.statements,
  };
}

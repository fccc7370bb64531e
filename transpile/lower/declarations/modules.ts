import { ts } from "ts-morph";
import { boundNames, isStatic, ownThis } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsStatement } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { lowerAs } from "../expressions/expression";
import { sourceAttribute } from "../guards";
import { isRawPatch, lowerRawPatch, takesCell } from "../interop/exact-function";
import { namedFunction } from "../named-functions";
import type { Pass } from "../pass";
import { isModSyntax } from "../patches/mod-syntax";
import { takesPatchCall } from "../patches/patch-function";
import { Scope } from "../scope";
import { atSourceLine, lowerBody, lowerStatement } from "../statements/statement";
import { lowerAccessors } from "./accessors";
import { resolveFunction } from "./functions";
import { declareStaticField, holderOf, staticName, staticVariable } from "./statics";

/**
 * A module becomes a static class. Its top-level code goes in `Initialise`, not in C#'s static initialisers, which run
 * lazily and leave the class unusable if they throw. Returns whether there is any such code.
 */
export function lowerModule(pass: Pass, file: ts.SourceFile): boolean {
  const name = pass.names.holder(file);
  const members = pass.addStaticClass(file, name);
  const scope = Scope.ofMember(pass);
  for (const statement of file.statements) {
    if (!isModSyntax(scope, statement)) pass.within(statement, () => lowerTopLevel(scope, statement));
  }
  if (scope.statements.length === 0) return false;
  members.push({
    kind: "method",
    name: "Initialise",
    modifiers: ["public", "static"],
    attributes: [sourceAttribute(scope, file)],
    returns: cs.VOID,
    parameters: [],
    body: scope.statements,
  });
  return true;
}

export function initialiseModule(pass: Pass, file: ts.SourceFile): CsStatement {
  return cs.evaluate(cs.callStatic(pass.names.holder(file), "Initialise"));
}

function lowerTopLevel(scope: Scope, node: ts.Statement): void {
  if (ts.isFunctionDeclaration(node)) compileFunction(scope, node);
  else if (ts.isClassDeclaration(node)) lowerStatics(scope, node);
  else if (ts.isExportAssignment(node)) {
    // `export default name` is only another name for it.
    if (!ts.isIdentifier(node.expression)) lowerStaticField(scope, node, node.expression);
  } else {
    for (const declaration of ts.isVariableStatement(node) ? node.declarationList.declarations : []) {
      if (namedFunction(declaration)) compileFunction(scope, declaration);
      else for (const name of boundNames(declaration.name)) declareStaticField(scope, name.parent as ts.Declaration);
    }
    lowerStatement(scope, node);
  }
}

/** A generic function is compiled when it is called, for the types that it is called with. */
function compileFunction(scope: Scope, declaration: ts.Node): void {
  const node = namedFunction(declaration);
  if (!node || node.typeParameters || takesPatchCall(scope, node)) return;
  if (isRawPatch(scope, node))
    scope.pass.membersOf(holderOf(scope, node)).push(lowerRawPatch(Scope.ofMember(scope.pass), node));
  // One that takes a cell is compiled by the `callTo` that names it.
  else if (!takesCell(scope, node)) resolveFunction(scope, declaration, []);
}

function lowerStatics(scope: Scope, declaration: ts.ClassDeclaration): void {
  const { pass } = scope;
  if (!declaration.typeParameters) pass.requestClass({ kind: "class", declaration, args: [] });
  else pass.addStaticClass(declaration.getSourceFile(), pass.names.holder(declaration));

  if (scope.types.subclassesOf(declaration).length > 0) pass.attempt(() => refuseStaticThis(declaration));
  for (const member of declaration.members) {
    if (ts.isClassStaticBlockDeclaration(member)) scope.emit(cs.block(lowerBody(scope, member.body)));
    else if (!isStatic(member)) continue;
    else if (ts.isPropertyDeclaration(member)) pass.attempt(() => lowerStaticField(scope, member, member.initializer));
    else if (ts.isMethodDeclaration(member)) pass.attempt(() => compileFunction(scope, member));
    else if (ts.isAccessor(member) && scope.declarationOf(member.name) === member) {
      const { type } = staticVariable(scope, member);
      const accessors = lowerAccessors(Scope.ofMember(pass), member, type);
      const property = {
        name: staticName(scope, member),
        modifiers: ["public", "static"],
        type: scope.csType(type),
        ...accessors,
      };
      pass.membersOf(holderOf(scope, member)).push({ kind: "property", ...property });
    }
  }
}

/** A static method is compiled once, but in JS its `this` is whichever subclass it was called on. */
function refuseStaticThis(declaration: ts.ClassDeclaration): void {
  for (const member of declaration.members.filter((each) => isStatic(each) && ts.isFunctionLike(each))) {
    const use = ownThis(member);
    if (use) throw new Refusal("this", use);
  }
}

function lowerStaticField(scope: Scope, declaration: ts.Declaration, initializer: ts.Expression | undefined): void {
  declareStaticField(scope, declaration);
  if (!initializer) return;
  const { code, type } = staticVariable(scope, declaration);
  atSourceLine(scope, declaration, (inner) => inner.emit(cs.store(code, lowerAs(inner, initializer, type).code)));
}

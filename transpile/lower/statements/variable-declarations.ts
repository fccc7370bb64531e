import { ts } from "ts-morph";
import { boundNames, isConst } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import { Refusal } from "../../diagnostics/refusal";
import { isStaticStorage, literalConstant, staticVariable } from "../declarations/statics";
import { lowerAs, lowerOperand, narrowedAt } from "../expressions/expression";
import { cellContents, cellInitialValue } from "../interop/cells";
import { namedFunction } from "../named-functions";
import type { Scope } from "../scope";
import { isUnknown, optional, type Type, UNKNOWN } from "../types/type";
import { absentValue } from "../values/absence";
import { convert } from "../values/convert";
import type { Value } from "../values/value";
import { declarePattern } from "./destructuring";
import { evolvedType, isEvolving } from "./evolving-types";

export function lowerDeclarations(scope: Scope, list: ts.VariableDeclarationList): void {
  for (const declaration of list.declarations) {
    if (namedFunction(declaration)) continue;
    try {
      lowerDeclaration(scope, declaration);
    } catch (error) {
      if (error instanceof Refusal) standIn(scope, declaration);
      throw error;
    }
  }
}

function lowerDeclaration(scope: Scope, declaration: ts.VariableDeclaration): void {
  const { name } = declaration;
  if (!ts.isIdentifier(name)) {
    declarePattern(scope, name, declaration.initializer!);
    return;
  }
  const isCell = cellContents(scope, declaration) !== undefined;
  const initializer = isCell ? cellInitialValue(declaration) : declaration.initializer;
  const existing = existingVariable(scope, name);
  // A plain constant keeps the type that its value has in C#, such as `int`.
  if (initializer && !existing && !isCell && isConst(declaration) && !declaration.type && !isEvolving(scope, name)) {
    const value = lowerOperand(scope, initializer);
    scope.types.layouts.addSurplus(declaration, value.surplus);
    // A copy of a variable stays as empty as a call may have left it.
    const isCopy =
      value.type.kind === "optional" && (ts.isIdentifier(initializer) || ts.isPropertyAccessExpression(initializer));
    // A type guard's `const route = value as Route` comes before its tests.
    const isGuess =
      isUnknown(value.type) && ts.isAssertionExpression(initializer) && scope.types.layouts.knows("parsesUnchecked");
    declareVariable(scope, name, value.surplus || isCopy || isGuess ? value : narrowedAt(scope, value, initializer));
    return;
  }
  const type = existing?.type ?? declaredType(scope, name);
  declareVariable(scope, name, initializer ? lowerAs(scope, initializer, type, declaration) : absentValue(scope, type));
}

export function declaredType(scope: Scope, name: ts.Identifier): Type {
  const cell = cellContents(scope, name.parent);
  if (cell) return cell;
  const checked = isEvolving(scope, name) ? evolvedType(scope, name) : scope.typeAt(name);
  return scope.types.layouts.withSurplus(
    name.parent,
    mayBeReadUnset(scope, name.parent) ? optional(checked, "undefined") : checked,
  );
}

/** The checker sees to it that a variable is set before it is read, but not in closures, for statics, or after a `!`. */
export function mayBeReadUnset(scope: Scope, declaration: ts.Node): boolean {
  if (ts.isPropertyDeclaration(declaration)) return !declaration.initializer;
  if (
    !ts.isVariableDeclaration(declaration) ||
    declaration.initializer ||
    !ts.isVariableStatement(declaration.parent.parent)
  )
    return false;
  return declaration.exclamationToken !== undefined || scope.pass.variables.isCaptured(declaration);
}

/** The static field, or the hoisted local, that is waiting for this declaration's value. */
export function existingVariable(scope: Scope, name: ts.Identifier): Value | undefined {
  const declaration = name.parent as ts.Declaration;
  if (isStaticStorage(declaration)) return staticVariable(scope, declaration);
  const isHoisted = ts.isVariableStatement(ts.findAncestor(name, ts.isVariableDeclaration)?.parent.parent ?? name);
  return isHoisted ? scope.around.locals.variables.get(declaration) : undefined;
}

export function declareVariable(scope: Scope, name: ts.Identifier, given: Value): void {
  const value = given.type.kind === "absent" ? convert(scope, given, given.type, name) : given;
  const existing = existingVariable(scope, name);
  if (existing) {
    if (!literalConstant(name.parent)) scope.emit(cs.store(existing.code, value.code));
    return;
  }
  const declaration = name.parent;
  const changes = scope.pass.variables.isWritten(declaration) || cellContents(scope, declaration) !== undefined;
  const local = scope.newName(name.text);
  scope.emit(cs.declare(scope.csType(value.type), local, value.code));
  const variable = changes
    ? { code: cs.variable(local), type: value.type }
    : { code: cs.constant(local), type: value.type, range: value.range };
  scope.around.locals.variables.set(declaration, variable);
}

/** Keeps each later use of a refused variable from being reported too. */
function standIn(scope: Scope, declaration: ts.VariableDeclaration): void {
  for (const name of boundNames(declaration.name)) {
    scope.around.locals.variables.set(name.parent, { code: cs.variable(name.text), type: UNKNOWN });
  }
}

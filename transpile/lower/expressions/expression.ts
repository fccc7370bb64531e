import { ts } from "ts-morph";
import { includesUndefined, isNullable, iteratorMethod, unionMembers } from "../../check/checked-types";
import { isAmbient } from "../../check/syntax";
import * as cs from "../../csharp/builders";
import type { CsExpression } from "../../csharp/tree";
import { Refusal } from "../../diagnostics/refusal";
import { lowerCheckedParse } from "../builtins/json";
import { lowerFunctionValue } from "../declarations/functions";
import { lowerYield } from "../iterators/generators";
import { lowerDelete } from "../objects/entries";
import { lowerRegexLiteral } from "../regex/regex-values";
import type { Scope } from "../scope";
import { isClrObject } from "../types/game-types";
import { sameClass } from "../types/hierarchy";
import { familyOf, isContainer, primitiveName, sameContainer } from "../types/kinds";
import { joinSurplus, withRoomFor } from "../types/layouts";
import { isUnknown, mayBeAbsent, NULL, optional, present, type Type } from "../types/type";
import { unwrap } from "../values/absence";
import { fromGame } from "../values/clr-values";
import { convert, narrow } from "../values/convert";
import { isTruthy } from "../values/truthiness";
import {
  asOperand,
  booleanValue,
  choose,
  discard,
  inOrder,
  numberValue,
  stringValue,
  UNDEFINED_VALUE,
  type Value,
} from "../values/value";
import { lowerArrayLiteral } from "./array-literal";
import { lowerBinary, lowerBinaryCondition, lowerBinaryEffect } from "./binary";
import { lowerCall } from "./call";
import { lowerNew } from "./new";
import { lowerObjectLiteral } from "./object-literal";
import { firstOptionalLink, lowerOptionalChain } from "./optional-chain";
import { lowerRead } from "./place";
import { withStaleSurplus } from "./stale-narrowing";
import { lowerTemplate } from "./template";
import { lowerBigInt, lowerTypeOf, lowerUnary } from "./unary";

/**
 * The value in the type that it is stored as, which may be wider than the checker's, or `void`.
 * `expected` is only a hint, by which a literal or a lambda is built in the form that its user needs.
 */
export function lowerExpression(scope: Scope, node: ts.Expression, expected?: Type): Value {
  return fromGame(scope, scope.around.evaluated.get(node) ?? lowerByKind(scope, node, expected));
}

export function lowerOperand(scope: Scope, node: ts.Expression, expected?: Type): Value {
  return asOperand(scope, lowerExpression(scope, node, expected));
}

/** The value in the type that the checker has narrowed it to. */
export function lowerNarrowed(scope: Scope, node: ts.Expression, expected?: Type): Value {
  return narrowedAt(scope, lowerOperand(scope, node, expected), node);
}

/** `holder` is the variable or the function that keeps the value, if its type may grow to make room for it. */
export function lowerAs(scope: Scope, node: ts.Expression, target: Type, holder?: ts.Node): Value {
  if (target.kind === "condition") return { code: lowerCondition(scope, node), type: target };
  if (target.kind === "void") {
    lowerEffect(scope, node);
    return UNDEFINED_VALUE;
  }
  const declared = declaredForm(scope, node, target);
  if (declared) return convert(scope, lowerAs(scope, node, declared, holder), target, node);
  const value = lowerOperand(scope, node, target);
  if (holder) scope.types.layouts.addSurplus(holder, value.surplus);
  return valueAs(scope, value, node, target);
}

/** A field that JSON may fill is an `object`, but a collection in it must have the form in which it will be read. */
export function declaredForm(scope: Scope, node: ts.Expression, target: Type): Type | undefined {
  if (!isUnknown(target) || !scope.types.layouts.knows("parsesUnchecked")) return undefined;
  const { parent } = node;
  if (!ts.isObjectLiteralElement(parent) && !ts.isBinaryExpression(parent)) return undefined;
  const context = scope.checker.getContextualType(node);
  if (!context || context.flags & ts.TypeFlags.Any) return undefined;
  // The context of a pattern or of an inferred type may hold `any` further in.
  const hasItems = (type: ts.Type): boolean =>
    scope
      .mapping(node)
      .arguments(type)
      .every((item) => !(item.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)));
  const isCollection = (type: ts.Type): boolean => iteratorMethod(scope.checker, type) !== undefined;
  const collections = unionMembers(context).filter((type) => type.flags & ts.TypeFlags.Object && isCollection(type));
  if (collections.length === 0 || !collections.every(hasItems)) return undefined;
  const declared = scope.mapping(node).of(context);
  return isUnknown(declared) ? undefined : declared;
}

/** The checker's narrowing outlives calls that assign the variable, so it is relied on only where it must be. */
export function valueAs(scope: Scope, value: Value, node: ts.Expression, target: Type): Value {
  if (staysMissing(scope, value, node, target)) return { code: value.code, type: target };
  const takesAnything = target.kind === "boxed" || target.kind === "absent";
  if (takesAnything || (!isClrObject(target) && scope.types.same(value.type, target)))
    return convert(scope, value, target, node);
  const absence = value.type.kind === "optional" ? value.type.absence : value.surplus;
  const keepsAbsence = target.kind === "optional" && absence === target.absence;
  const narrowed = keepsAbsence
    ? narrowedTo(scope, value, optional(present(scope.typeAt(node)), target.absence), node)
    : narrowedAt(scope, value, node);
  return convert(scope, narrowed, target, node);
}

/** Where an object or a string is stored there is room for a missing item, which then throws only when JS would. */
function staysMissing(scope: Scope, { type, surplus }: Value, node: ts.Expression, target: Type): boolean {
  if (surplus !== "undefined" || scope.types.program.checksIndexes || type.kind !== "optional") return false;
  const family = familyOf(target);
  if (!(family === "object" || family === "container" || family === "string") || !scope.types.same(type, target))
    return false;
  // The built-ins and the game count on their arguments.
  const callee = ts.isCallOrNewExpression(node.parent) ? scope.declarationOf(node.parent.expression) : undefined;
  return !callee || !isAmbient(callee);
}

export function lowerEach(scope: Scope, nodes: readonly ts.Expression[], target: Type): Value[] {
  return inOrder(
    scope,
    nodes.map((node) => (inner) => lowerAs(inner, node, target)),
  );
}

export function lowerCondition(scope: Scope, node: ts.Expression): CsExpression {
  if (ts.isParenthesizedExpression(node)) return lowerCondition(scope, node.expression);
  return (
    (ts.isBinaryExpression(node) && lowerBinaryCondition(scope, node)) || isTruthy(scope, lowerLoosely(scope, node))
  );
}

/** For a user that cannot tell `null` from `undefined`, which spares `a?.b` from being boxed. */
export function lowerLoosely(scope: Scope, node: ts.Expression): Value {
  if (ts.isParenthesizedExpression(node)) return lowerLoosely(scope, node.expression);
  return firstOptionalLink(scope, node)
    ? asOperand(scope, lowerOptionalChain(scope, node, "either"))
    : lowerOperand(scope, node);
}

export function lowerEffect(scope: Scope, node: ts.Expression): void {
  if (ts.isParenthesizedExpression(node) || ts.isVoidExpression(node)) lowerEffect(scope, node.expression);
  else if (ts.isBinaryExpression(node)) lowerBinaryEffect(scope, node);
  else if (firstOptionalLink(scope, node)) lowerOptionalChain(scope, node, "unused");
  else if (ts.isConditionalExpression(node)) {
    const test = lowerCondition(scope, node.condition);
    const [whenTrue, whenFalse] = [node.whenTrue, node.whenFalse].map((arm) =>
      scope.collect((inner) => lowerEffect(inner, arm)),
    );
    scope.emit(cs.when(test, whenTrue!, whenFalse));
  } else if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node))
    discard(scope, lowerUnary(scope, node, false));
  else discard(scope, lowerByKind(scope, node));
}

export function narrowedAt(scope: Scope, value: Value, node: ts.Node): Value {
  const { type } = value;
  const gameKind = scope.types.game.kindOf(type);
  const family = familyOf(type);
  if (gameKind !== "class" && gameKind !== "interface" && family !== "union" && family !== "object")
    return inLiveBranch(scope, value, node);
  // `found!`, where the checker believes `found` to be null.
  const isDenied = ts.isNonNullExpression(node) && scope.types.checkedType(node).flags & ts.TypeFlags.Never;
  return isDenied ? unwrap(scope, value) : narrowedTo(scope, value, scope.typeAt(node), node);
}

/** After `typeof value === "string"`, the copy of generic code for numbers has a branch that never runs, but must compile. */
export function inLiveBranch(scope: Scope, value: Value, node: ts.Node): Value {
  if (scope.around.bindings.size === 0 || !(ts.isIdentifier(node) || ts.isPropertyAccessExpression(node))) return value;
  const checked = present(scope.typeAt(node));
  const isPlain = (type: Type): boolean =>
    primitiveName(type) !== undefined || isContainer(type) || type.kind === "function";
  const isOther = isContainer(checked)
    ? !sameContainer(checked, value.type)
    : familyOf(checked) !== familyOf(value.type);
  const isDead =
    isPlain(value.type) && (isPlain(checked) || checked.kind === "class" || checked.kind === "error") && isOther;
  return isDead ? narrow(scope, value, checked, node) : value;
}

export function narrowedTo(scope: Scope, value: Value, checked: Type, site: ts.Node): Value {
  const [held, known] = [present(value.type), present(checked)];
  if (known.kind === "absent" || (known.kind === "boxed" && (!mayBeAbsent(value.type) || value.type.kind === "boxed")))
    return value;
  // A collection or a function is not converted here: its items and results are narrowed as they are used.
  const keepsForm =
    sameContainer(held, known) ||
    (held.kind === "function" && known.kind === "function") ||
    (held.kind === "class" && sameClass(held, known)) ||
    scope.types.game.kindOf(held) === "delegate";
  const inner = keepsForm ? held : known;
  if (!mayBeAbsent(checked) || !(mayBeAbsent(value.type) || isClrObject(value.type)))
    return narrow(scope, value, inner, site);
  if (checked.kind === "optional") return narrow(scope, value, optional(inner, checked.absence), site);
  return value.type.kind === "optional" && known.kind !== "boxed"
    ? narrow(scope, value, optional(inner, value.type.absence), site)
    : value;
}

function lowerByKind(scope: Scope, node: ts.Expression, expected?: Type): Value {
  if (firstOptionalLink(scope, node)) return withMissingLink(scope, lowerOptionalChain(scope, node, "undefined"), node);
  if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)) {
    return withStaleSurplus(scope, lowerRead(scope, node, expected), node);
  }
  if (ts.isNumericLiteral(node)) return numberValue(Number(node.text));
  if (ts.isStringLiteralLike(node)) return stringValue(node.text);
  if (ts.isBigIntLiteral(node)) return lowerBigInt(node, 1n);
  if (ts.isCallExpression(node)) return lowerCall(scope, node, expected);
  if (ts.isBinaryExpression(node)) return lowerBinary(scope, node, expected);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return lowerUnary(scope, node, true);
  if (ts.isNonNullExpression(node)) return { ...lowerExpression(scope, node.expression, expected), surplus: undefined };
  if (ts.isYieldExpression(node)) return lowerYield(scope, node);
  if (ts.isRegularExpressionLiteral(node)) return lowerRegexLiteral(scope, node);
  if (ts.isDeleteExpression(node)) return lowerDelete(scope, node);
  if (ts.isParenthesizedExpression(node) || ts.isSatisfiesExpression(node)) {
    return lowerExpression(scope, node.expression, expected);
  }
  if (ts.isAssertionExpression(node)) {
    const parsed = lowerCheckedParse(scope, node);
    if (parsed) return parsed;
    return lowerExpression(scope, node.expression, ts.isConstTypeReference(node.type) ? expected : scope.typeAt(node));
  }
  if (ts.isConditionalExpression(node)) return lowerConditional(scope, node, expected);
  if (ts.isTemplateExpression(node)) return lowerTemplate(scope, node);
  if (ts.isArrayLiteralExpression(node)) return lowerArrayLiteral(scope, node, expected);
  if (ts.isObjectLiteralExpression(node)) return lowerObjectLiteral(scope, node, expected);
  if (ts.isArrowFunction(node) || ts.isFunctionExpression(node)) return lowerFunctionValue(scope, node, expected);
  if (ts.isNewExpression(node)) return lowerNew(scope, node, expected);
  if (ts.isTypeOfExpression(node)) return lowerTypeOf(scope, node);
  if (ts.isVoidExpression(node)) {
    lowerEffect(scope, node.expression);
    return UNDEFINED_VALUE;
  }
  return lowerKeyword(scope, node);
}

/** `grid[y]?.[x]`, where the checker takes every item to be there, and so sees no `undefined` in the result. */
function withMissingLink(scope: Scope, value: Value, node: ts.Expression): Value {
  if (scope.types.program.checksIndexes || !mayBeAbsent(value.type)) return value;
  return includesUndefined(scope.types.checkedType(node)) ? value : { ...value, surplus: "undefined" };
}

function lowerKeyword(scope: Scope, node: ts.Expression): Value {
  switch (node.kind) {
    case ts.SyntaxKind.TrueKeyword:
    case ts.SyntaxKind.FalseKeyword:
      return booleanValue(cs.bool(node.kind === ts.SyntaxKind.TrueKeyword));
    case ts.SyntaxKind.NullKeyword:
      return { code: cs.NULL, type: NULL };
    case ts.SyntaxKind.ThisKeyword:
      if (!scope.around.self) throw new Refusal("this", node);
      return scope.around.self;
    case ts.SyntaxKind.SuperKeyword:
      if (!scope.around.owner) throw new Refusal("this", node);
      return { code: cs.constant("base"), type: scope.typeAt(node) };
    default:
      throw new Refusal("syntax", node, "This kind of expression");
  }
}

function lowerConditional(scope: Scope, node: ts.ConditionalExpression, expected?: Type): Value {
  const test = lowerCondition(scope, node.condition);
  const checked = resultType(scope, node, expected);
  const arms = [node.whenTrue, node.whenFalse].map((arm) => {
    const ahead = scope.branch();
    return { arm, value: lowerOperand(ahead, arm, checked), statements: ahead.statements };
  });
  const surplus = arms.map(({ value }) => value.surplus).reduce(joinSurplus);
  // An arm that a call has emptied stays empty, if the user of the result can tell.
  const keepsEmpty = arms.flatMap(({ value: { type } }) =>
    type.kind === "optional" && expected && mayBeAbsent(expected) && !mayBeAbsent(checked) ? [type.absence] : [],
  );
  const type = withRoomFor(keepsEmpty.reduce(optional, checked), surplus);
  const [whenTrue, whenFalse] = arms.map(({ arm, value, statements }) => (inner: Scope): Value => {
    inner.emit(...statements);
    return valueAs(inner, value, arm, type);
  });
  return { ...choose(scope, test, type, whenTrue!, whenFalse!), surplus };
}

/** The one type that both arms of `?:`, `??`, `&&` or `||` are brought to. Literals in them need the expected one. */
export function resultType(scope: Scope, node: ts.Expression, expected?: Type): Type {
  const wanted = expected && present(expected);
  const buildsLiterals = wanted && (isContainer(wanted) || wanted.kind === "record" || wanted.kind === "function");
  if (!expected || !buildsLiterals) return scope.typeAt(node);
  // `expected` is a hint, and `(a ?? b)!` may hold an absence that it does not.
  const losesAbsence = isNullable(scope.checker, scope.types.checkedType(node)) && !mayBeAbsent(expected);
  return losesAbsence ? scope.typeAt(node) : expected;
}

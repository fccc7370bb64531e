import { ts } from "ts-morph";
import type { RefusalName } from "../diagnostics/catalogue";
import { Refusal } from "../diagnostics/refusal";
import { isFilledByLoop, isFilledOrIterated } from "./filled-arrays";
import type { References } from "./references";
import { catchesAroundYield, hasModifier, isAmbient, isIteratorKey, isPropertyName, isWritten } from "./syntax";

type Finding = readonly [RefusalName, ...string[]];

const ALWAYS_REFUSED: Partial<Record<ts.SyntaxKind, Finding>> = {
  [ts.SyntaxKind.AnyKeyword]: ["any"],
  [ts.SyntaxKind.AsyncKeyword]: ["async"],
  [ts.SyntaxKind.AwaitExpression]: ["async"],
  [ts.SyntaxKind.AwaitKeyword]: ["async"],

  [ts.SyntaxKind.ClassExpression]: ["localClass"],
  [ts.SyntaxKind.Decorator]: ["syntax", "A decorator"],
  [ts.SyntaxKind.ModuleDeclaration]: ["syntax", "A namespace"],
  [ts.SyntaxKind.TaggedTemplateExpression]: ["syntax", "A tagged template"],
  [ts.SyntaxKind.WithStatement]: ["syntax", "`with`"],
  [ts.SyntaxKind.MetaProperty]: ["syntax", "`import.meta` or `new.target`"],
  [ts.SyntaxKind.ImportKeyword]: ["syntax", "A dynamic import"],
  [ts.SyntaxKind.ImportEqualsDeclaration]: ["syntax", "`import =`"],
  [ts.SyntaxKind.AccessorKeyword]: ["syntax", "`accessor`"],
};

/** Finds the constructs that are refused whatever their types. */
export function checkSubset(file: ts.SourceFile, references: References): Refusal[] {
  const refusals: Refusal[] = [];
  const visit = (node: ts.Node): void => {
    const finding =
      ALWAYS_REFUSED[node.kind] ?? (ts.isToken(node) ? undefined : judge(node)) ?? judgeNames(node, references);
    if (finding) refusals.push(new Refusal(finding[0], node, ...finding.slice(1)));
    ts.forEachChild(node, visit);
  };
  visit(file);
  return refusals;
}

function judge(node: ts.Node): Finding | undefined {
  if (ts.isVariableDeclarationList(node)) {
    if ((node.flags & ts.NodeFlags.BlockScoped) === 0) return ["var"];
    if (node.flags & ts.NodeFlags.Using) return ["syntax", "`using`"];
  }
  if (
    ts.isYieldExpression(node) &&
    ts.findAncestor(node, (each) => (ts.isFunctionLike(each) ? "quit" : isFinally(each)))
  )
    return ["iterator", "A `yield` in a `finally` block"];
  if (ts.isBreakOrContinueStatement(node) && leaves(node, isYieldingTry))
    return ["iterator", "A `break` or `continue` out of a `try` that has both a `catch` and a `yield`"];
  if (ts.isIndexSignatureDeclaration(node) && ts.isClassLike(node.parent))
    return ["dynamicKeys", "an index signature in a class"];
  if (ts.isOmittedExpression(node) && ts.isArrayLiteralExpression(node.parent) && !isWritten(node.parent)) {
    return ["arrayHole"];
  }
  if (
    ts.isComputedPropertyName(node) &&
    !isKeyOfLiteral(node) &&
    !ts.isBindingElement(node.parent) &&
    !isIteratorKey(node.expression)
  )
    return ["dynamicKeys", "a computed name"];
  if (ts.isClassDeclaration(node) && !(ts.isSourceFile(node.parent) && node.name)) return ["localClass"];
  if (ts.isMethodDeclaration(node) && node.name.getText() === "valueOf") return ["syntax", "A `valueOf` method"];
  if (ts.isAccessor(node) && ts.isObjectLiteralExpression(node.parent)) {
    return ["syntax", "An accessor in an object literal"];
  }
  if (ts.isPropertyAccessExpression(node) && ["prototype", "__proto__"].includes(node.name.text)) {
    return ["syntax", "A prototype"];
  }
  if (hasModifier(node, ts.SyntaxKind.DeclareKeyword) && !ts.isPropertyDeclaration(node)) {
    return ["syntax", "`declare`"];
  }
  if ((ts.isBreakOrContinueStatement(node) || ts.isReturnStatement(node)) && leaves(node, isFinally)) {
    return ["jumpFromFinally"];
  }
  return undefined;
}

/** What would otherwise show as a puzzling type error, or as a value that cannot be found. */
function judgeNames(node: ts.Node, references: References): Finding | undefined {
  if (ts.isImportDeclaration(node) && node.moduleSpecifier.getText().slice(1, -1).endsWith(".json"))
    return ["jsonImport"];
  if (ts.isIdentifier(node) && node.text === "arguments" && !isPropertyName(node) && !references.declarationOf(node))
    return ["syntax", "`arguments`"];
  if (!ts.isCallOrNewExpression(node) || !ts.isIdentifier(node.expression)) return undefined;
  const name = node.expression.text;
  const hasHoles =
    name === "Array" && node.arguments?.length === 1 && !isFilledOrIterated(node) && !isFilledByLoop(node, references);
  const declaration = hasHoles || name === "Symbol" ? references.declarationOf(node.expression) : undefined;
  if (!declaration || !isAmbient(declaration)) return undefined;
  return hasHoles ? ["arrayHole"] : ["syntax", "A symbol other than `Symbol.iterator`"];
}

function isKeyOfLiteral({ parent }: ts.ComputedPropertyName): boolean {
  return ts.isObjectLiteralExpression(parent.parent) && !isWritten(parent.parent);
}

function isFinally(node: ts.Node): boolean {
  return ts.isBlock(node) && ts.isTryStatement(node.parent) && node.parent.finallyBlock === node;
}

function isYieldingTry(node: ts.Node): boolean {
  return (
    ts.isBlock(node) &&
    ts.isTryStatement(node.parent) &&
    node.parent.tryBlock === node &&
    catchesAroundYield(node.parent)
  );
}

function leaves(jump: ts.BreakOrContinueStatement | ts.ReturnStatement, isBlock: (node: ts.Node) => boolean): boolean {
  const isTarget = (node: ts.Node): boolean => {
    if (ts.isReturnStatement(jump)) return ts.isFunctionLike(node);
    if (jump.label) return ts.isLabeledStatement(node) && node.label.text === jump.label.text;
    return ts.isIterationStatement(node, false) || (ts.isBreakStatement(jump) && ts.isSwitchStatement(node));
  };
  return ts.findAncestor(jump, (node) => (isTarget(node) ? "quit" : isBlock(node))) !== undefined;
}

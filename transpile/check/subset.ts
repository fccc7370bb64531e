import { ts } from "ts-morph";
import type { RefusalName } from "../diagnostics/catalogue";
import { Refusal } from "../diagnostics/refusal";
import { hasModifier, isAbsentLiteral, isWritten } from "./syntax";

type Finding = readonly [RefusalName, ...string[]];

const ALWAYS_REFUSED: Partial<Record<ts.SyntaxKind, Finding>> = {
  [ts.SyntaxKind.AnyKeyword]: ["any"],
  [ts.SyntaxKind.ForInStatement]: ["forIn"],
  [ts.SyntaxKind.DeleteExpression]: ["dynamicKeys", "`delete`"],
  [ts.SyntaxKind.InKeyword]: ["dynamicKeys", "`in`"],
  [ts.SyntaxKind.IndexSignature]: ["dynamicKeys", "an index signature"],
  [ts.SyntaxKind.AsyncKeyword]: ["async"],
  [ts.SyntaxKind.AwaitExpression]: ["async"],
  [ts.SyntaxKind.AwaitKeyword]: ["async"],
  [ts.SyntaxKind.RegularExpressionLiteral]: ["regex"],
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
export function checkSubset(file: ts.SourceFile): Refusal[] {
  const refusals: Refusal[] = [];
  const visit = (node: ts.Node): void => {
    const finding = ALWAYS_REFUSED[node.kind] ?? judge(node);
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
  if (ts.isFunctionLike(node) && "asteriskToken" in node && node.asteriskToken) return ["async"];
  if (ts.isBinaryExpression(node) && isLooseEquality(node) && ![node.left, node.right].some(isAbsentLiteral)) {
    return ["looseEquality"];
  }
  if (ts.isOmittedExpression(node) && ts.isArrayLiteralExpression(node.parent) && !isWritten(node.parent)) {
    return ["arrayHole"];
  }
  if (ts.isComputedPropertyName(node) && !isKeyOfLiteral(node)) return ["dynamicKeys", "a computed name"];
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
  if ((ts.isBreakOrContinueStatement(node) || ts.isReturnStatement(node)) && leavesFinally(node)) {
    return ["jumpFromFinally"];
  }
  return undefined;
}

/** `{ [Mode.Stay]: 1 }`. Lowering goes on to demand that the name is a constant. */
function isKeyOfLiteral({ expression, parent }: ts.ComputedPropertyName): boolean {
  let root = expression;
  while (ts.isPropertyAccessExpression(root)) root = root.expression;
  return ts.isIdentifier(root) && ts.isObjectLiteralExpression(parent.parent) && !isWritten(parent.parent);
}

function isLooseEquality({ operatorToken: { kind } }: ts.BinaryExpression): boolean {
  return kind === ts.SyntaxKind.EqualsEqualsToken || kind === ts.SyntaxKind.ExclamationEqualsToken;
}

function leavesFinally(jump: ts.BreakOrContinueStatement | ts.ReturnStatement): boolean {
  const isTarget = (node: ts.Node): boolean => {
    if (ts.isReturnStatement(jump)) return ts.isFunctionLike(node);
    if (jump.label) return ts.isLabeledStatement(node) && node.label.text === jump.label.text;
    return ts.isIterationStatement(node, false) || (ts.isBreakStatement(jump) && ts.isSwitchStatement(node));
  };
  const isFinally = (node: ts.Node): boolean =>
    ts.isBlock(node) && ts.isTryStatement(node.parent) && node.parent.finallyBlock === node;
  return ts.findAncestor(jump, (node) => (isTarget(node) ? "quit" : isFinally(node))) !== undefined;
}

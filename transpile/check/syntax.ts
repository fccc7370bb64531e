import { ts } from "ts-morph";

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && (ts.getModifiers(node)?.some((modifier) => modifier.kind === kind) ?? false);
}

export function isStatic(node: ts.Node): boolean {
  return hasModifier(node, ts.SyntaxKind.StaticKeyword);
}

export function isConst(declaration: ts.Node): boolean {
  return (ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) !== 0;
}

/** Looks through brackets, `!` and `satisfies`, none of which does anything at run time. */
export function unwrapped(node: ts.Expression): ts.Expression {
  let inner = node;
  while (ts.isParenthesizedExpression(inner) || ts.isNonNullExpression(inner) || ts.isSatisfiesExpression(inner)) {
    inner = inner.expression;
  }
  return inner;
}

export function isAbsentLiteral(node: ts.Expression): boolean {
  const inner = unwrapped(node);
  return inner.kind === ts.SyntaxKind.NullKeyword || (ts.isIdentifier(inner) && inner.text === "undefined");
}

/** Syntax that leaves nothing behind in JS. */
export function isErased(node: ts.Node): boolean {
  if (ts.isExpressionWithTypeArguments(node)) {
    return ts.isHeritageClause(node.parent) && node.parent.token === ts.SyntaxKind.ImplementsKeyword;
  }
  return (
    ts.isTypeNode(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node)
  );
}

/** Visits `root` and all below it that exists at run time. A visitor that returns `false` skips a node's children. */
export function walk(root: ts.Node, visit: (node: ts.Node) => unknown): void {
  const enter = (node: ts.Node): void => {
    if (!isErased(node) && visit(node) !== false) ts.forEachChild(node, enter);
  };
  enter(root);
}

/** The first `this` that belongs to this function: in its own code, or in an arrow function inside it. */
export function ownThis(owner: ts.Node): ts.Node | undefined {
  let found: ts.Node | undefined;
  walk(owner, (node) => {
    if (node.kind === ts.SyntaxKind.ThisKeyword) found ??= node;
    return node === owner || !ts.isFunctionLike(node) || ts.isArrowFunction(node);
  });
  return found;
}

export function contains(outer: ts.Node, inner: ts.Node): boolean {
  return ts.findAncestor(inner, (ancestor) => ancestor === outer) !== undefined;
}

/** The name after a dot. Resolving one makes the checker work out the type of all that stands before it. */
export function isPropertyName(node: ts.Node): boolean {
  return ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
}

export function isAssignmentOperator(kind: ts.SyntaxKind): boolean {
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}

export function isIncrement(node: ts.Node): node is ts.PrefixUnaryExpression | ts.PostfixUnaryExpression {
  return (
    (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
    (node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken)
  );
}

/** Whether the expression is assigned to, directly or as part of a destructuring pattern. */
export function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) return parent.left === node && isAssignmentOperator(parent.operatorToken.kind);
  if (ts.isForOfStatement(parent)) return parent.initializer === node;
  if (ts.isPropertyAssignment(parent)) return parent.initializer === node && isWritten(parent.parent);
  if (ts.isShorthandPropertyAssignment(parent)) return parent.name === node && isWritten(parent.parent);
  if (ts.isSpreadAssignment(parent)) return isWritten(parent.parent);
  const isTransparent =
    ts.isParenthesizedExpression(parent) ||
    ts.isNonNullExpression(parent) ||
    ts.isAssertionExpression(parent) ||
    ts.isSatisfiesExpression(parent) ||
    ts.isArrayLiteralExpression(parent) ||
    ts.isSpreadElement(parent);
  return isTransparent ? isWritten(parent) : isIncrement(parent);
}

/** The identifiers that a variable or parameter declares, through any destructuring. */
export function boundNames(name: ts.BindingName): ts.Identifier[] {
  if (ts.isIdentifier(name)) return [name];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? boundNames(element.name) : []));
}

/** The statement of its module that holds the node. */
export function topLevelStatement(node: ts.Node): ts.Node {
  return ts.findAncestor(node, (ancestor) => ancestor.parent && ts.isSourceFile(ancestor.parent)) ?? node;
}

export function isAmbient(declaration: ts.Node): boolean {
  return declaration.getSourceFile().isDeclarationFile;
}

/** Whether running the expression may do anything but give a value. */
export function hasEffects(node: ts.Node): boolean {
  if (ts.isFunctionLike(node)) return false;
  const assigns = isIncrement(node) || (ts.isBinaryExpression(node) && isAssignmentOperator(node.operatorToken.kind));
  return (
    assigns ||
    ts.isCallExpression(node) ||
    ts.isNewExpression(node) ||
    ts.isYieldExpression(node) ||
    (ts.forEachChild(node, hasEffects) ?? false)
  );
}

/** Whether the value is called, tested or compared where it stands, and so goes nowhere else. */
export function isOnlyTested(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isParenthesizedExpression(parent) || ts.isNonNullExpression(parent)) return isOnlyTested(parent);
  if (ts.isCallExpression(parent)) return parent.expression === node;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  if (!ts.isBinaryExpression(parent))
    return ts.isIfStatement(parent) || ts.isPrefixUnaryExpression(parent) || ts.isTypeOfExpression(parent);
  const operator = ts.tokenToString(parent.operatorToken.kind)!;
  if (operator === "&&" && parent.left === node) return true;
  return /^[!=]==?$/.test(operator) || ((operator === "&&" || operator === "||") && isOnlyTested(parent));
}

export function yields(node: ts.Node): boolean {
  return ts.isYieldExpression(node) || (!ts.isFunctionLike(node) && (ts.forEachChild(node, yields) ?? false));
}

export function catchesAroundYield({ tryBlock, catchClause }: ts.TryStatement): boolean {
  return catchClause !== undefined && (yields(tryBlock) || yields(catchClause));
}

export function isIteratorKey(node: ts.Node): boolean {
  return ts.isPropertyAccessExpression(node) && node.name.text === "iterator" && node.expression.getText() === "Symbol";
}

// `new Array(n)` has holes, which compiled arrays cannot. It is accepted where no code can see one.

import { ts } from "ts-morph";
import type { References } from "./references";
import { isAmbient, isConst, isPropertyName, isWritten, walk } from "./syntax";

type NewArray = ts.CallExpression | ts.NewExpression;

export function isFilledOrIterated(array: ts.Node): boolean {
  const user = ts.findAncestor(array.parent, (each) => !ts.isParenthesizedExpression(each))!;
  if (ts.isPropertyAccessExpression(user)) return user.name.text === "fill" || user.name.text === "keys";
  if (ts.isCallExpression(user)) return user.expression.getText() === "Array.from";
  return ts.isSpreadElement(user) || ts.isForOfStatement(user);
}

/** Whether the next statements set every item in rising order: `a[0] = x` and so on, and then a `for` over the rest. */
export function isFilledByLoop(array: NewArray, references: References): boolean {
  const holder = holderOf(array);
  const statement = ts.findAncestor(array, ts.isStatement);
  if (!holder || !statement || !(ts.isBlock(statement.parent) || ts.isSourceFile(statement.parent))) return false;
  const name = spelt(holder);
  const { statements } = statement.parent;
  const next = statements.slice(statements.indexOf(statement) + 1);
  const start = next.findIndex((each, at) => !sets(each, `${name}[${at}]`));
  const loop = next[start];
  if (!loop || !ts.isForStatement(loop)) return false;
  const length = array.arguments![0]!;
  const counter = counterOf(loop, start, spelt(length), name);
  const body = ts.isBlock(loop.statement) ? loop.statement.statements : [loop.statement];
  const write = body.find((each) => sets(each, `${name}[${counter}]`));
  if (!counter || !write) return false;

  const filling = nodesOf([...next.slice(0, start), loop]);
  const inBody = nodesOf(body);
  const isSetAlready = (item: ts.ElementAccessExpression): boolean => {
    const index = spelt(item.argumentExpression);
    if (/^\d+$/.test(index)) return Number(index) < start && (item.pos >= next[Number(index)]!.end || isTarget(item));
    return isEarlier(index, counter) || (index === counter && (item.pos >= write.end || isTarget(item)));
  };
  const showsHole = (use: ts.Node): boolean => {
    const { parent } = use;
    if (ts.isNonNullExpression(parent)) return showsHole(parent);
    if (spelt(use) === name)
      return !(parent.parent === loop.condition || (ts.isElementAccessExpression(parent) && isSetAlready(parent)));
    if (ts.isPropertyAccessExpression(parent) && use.kind === ts.SyntaxKind.ThisKeyword)
      return name.startsWith(spelt(parent)) && showsHole(parent);
    if (!ts.isElementAccessExpression(parent) || !ts.isElementAccessExpression(holder)) return true;
    // An earlier row of a table, while this row is being filled.
    const isOtherRow = isEarlier(spelt(parent.argumentExpression), spelt(holder.argumentExpression));
    return !isOtherRow && (spelt(parent) !== name || showsHole(parent));
  };
  const root = name.replace(/[.[].*/, "");
  const sizeParts = nodesOf([length]);
  const fixedNames = new Set([counter, ...sizeParts.filter(ts.isMemberName).map((part) => part.text)]);
  const changesCourse = (node: ts.Node): boolean =>
    ts.isBreakOrContinueStatement(node) ||
    ts.isReturnStatement(node) ||
    ts.isYieldExpression(node) ||
    (fixedNames.has(lastName(node) ?? "") &&
      (isWritten(node) || (ts.isVariableDeclaration(node.parent) && node.parent.name === node)));
  if (sizeParts.some((part) => ts.isCallExpression(part) || isWritten(part))) return false;
  if ([...nodesOf(next.slice(0, start)), ...inBody].some(changesCourse)) return false;
  if (filling.some((node) => isNamed(node, root) && showsHole(node))) return false;

  // Code that is called meanwhile must be unable to reach the array, or to change the number of turns.
  if (!filling.some((node) => mayRunAnything(node, references))) return true;
  const home = ts.findAncestor(statement, ts.isFunctionLike);
  const around = nodesOf([home ?? statement.getSourceFile()]);
  const isShared = (node: ts.Node): boolean => isNamed(node, root) && ts.findAncestor(node, ts.isFunctionLike) !== home;
  const isSteady = (part: ts.Node): boolean => {
    if (ts.isPropertyAccessExpression(part) || ts.isElementAccessExpression(part)) return false;
    const declaration = ts.isIdentifier(part) ? references.declarationOf(part) : undefined;
    if (!declaration || isConst(declaration)) return true;
    return declaration.parent === home && !around.some((node) => isNamed(node, spelt(part)) && isWritten(node));
  };
  const hasOwnBound = loop.condition !== undefined && spelt(loop.condition).endsWith(`${name}.length`);
  return ts.isIdentifier(holder) && !around.some(isShared) && (hasOwnBound || sizeParts.every(isSteady));
}

/** The new variable, the field or the row that is given the array, if it says what the items are. */
function holderOf({ parent, typeArguments }: NewArray): ts.Node | undefined {
  if (ts.isVariableDeclaration(parent)) {
    const isAlone = ts.isVariableDeclarationList(parent.parent) && parent.parent.declarations.at(-1) === parent;
    return isAlone && ts.isIdentifier(parent.name) && (parent.type || typeArguments) ? parent.name : undefined;
  }
  if (!isAssignment(parent) || !ts.isExpressionStatement(parent.parent)) return undefined;
  return /^(this\.#?[\w$]+(\[[\w$]+\])?|[\w$]+\[[\w$]+\])$/.test(spelt(parent.left)) ? parent.left : undefined;
}

/** The `i` of `for (let i = start; i < length; i++)`. */
function counterOf(loop: ts.ForStatement, start: number, length: string, array: string): string | undefined {
  const [first, test, step] = [loop.initializer, loop.condition, loop.incrementor].map((part) => part && spelt(part));
  const name = new RegExp(`^let([\\w$]+)(:number)?=${start}$`).exec(first ?? "")?.[1];
  const tests = [`${name}<${length}`, `${name}<${array}.length`];
  if (length.endsWith("+1")) tests.push(`${name}<=${length.slice(0, -"+1".length)}`);
  const isPlain = /^[\w$.#+*\-[\]]+$/.test(length);
  return isPlain && tests.includes(test!) && [`${name}++`, `++${name}`, `${name}+=1`].includes(step!)
    ? name
    : undefined;
}

function mayRunAnything(node: ts.Node, references: References): boolean {
  const member = ts.isPropertyAccessExpression(node) ? references.declarationOf(node.name) : undefined;
  if (member) return ts.isAccessor(member) && !isAmbient(member);
  if (!ts.isCallOrNewExpression(node)) return ts.isSpreadElement(node) || ts.isForOfStatement(node);
  const isHarmless = /^(Math\.\w+|Array|Map|Set|String|Number|\w+Array)$|\.fill$/.test(spelt(node.expression));
  const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
  const declaration = isHarmless ? references.declarationOf(callee) : undefined;
  return !declaration || !isAmbient(declaration);
}

function isEarlier(index: string, counter: string): boolean {
  return index.startsWith(counter) && /^-[1-9]\d*$/.test(index.slice(counter.length));
}

function isAssignment(node: ts.Node): node is ts.BinaryExpression {
  return ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;
}

function isTarget(node: ts.Node): boolean {
  return isAssignment(node.parent) && node.parent.left === node;
}

function sets(node: ts.Statement, item: string): boolean {
  return ts.isExpressionStatement(node) && isAssignment(node.expression) && spelt(node.expression.left) === item;
}

function isNamed(node: ts.Node, name: string): boolean {
  if (name === "this") return node.kind === ts.SyntaxKind.ThisKeyword;
  return ts.isIdentifier(node) && node.text === name && !isPropertyName(node);
}

function lastName(node: ts.Node): string | undefined {
  return ts.isPropertyAccessExpression(node) ? node.name.text : ts.isIdentifier(node) ? node.text : undefined;
}

/** Without spaces and `!`, which change nothing. */
function spelt(node: ts.Node): string {
  return node.getText().replace(/\s|(?<=[\w\]])!(?!=)/g, "");
}

function nodesOf(roots: readonly ts.Node[]): ts.Node[] {
  const nodes: ts.Node[] = [];
  for (const root of roots) walk(root, (node) => nodes.push(node) > 0);
  return nodes;
}

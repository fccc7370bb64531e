import { ts } from "ts-morph";
import { propertyName } from "../types/hierarchy";

/** What a value is taken apart into: declarations, or the expressions on the left of an assignment. */
export type Target = ts.BindingName | ts.Expression;
export type Pattern = ts.BindingPattern | ts.ArrayLiteralExpression | ts.ObjectLiteralExpression;

export interface Part {
  readonly target: Target;
  readonly key: string;
  /** The `key` of `{ [key]: value }`, which is known only at run time. */
  readonly computed?: ts.Expression;
  readonly fallback: ts.Expression | undefined;
  readonly isRest: boolean;
}

export function isPattern(node: ts.Node): node is Pattern {
  return isList(node) || ts.isObjectBindingPattern(node) || ts.isObjectLiteralExpression(node);
}

export function isList(node: ts.Node): boolean {
  return ts.isArrayBindingPattern(node) || ts.isArrayLiteralExpression(node);
}

/** The same parts for the pattern of a declaration and of an assignment. A hole in a list is `undefined`. */
export function partsOf(pattern: Pattern): (Part | undefined)[] {
  const elements: readonly ts.Node[] = ts.isObjectLiteralExpression(pattern) ? pattern.properties : pattern.elements;
  return elements.map((node) => {
    if (ts.isOmittedExpression(node)) return undefined;
    if (ts.isBindingElement(node)) {
      const name = node.propertyName ?? node.name;
      return {
        target: node.name,
        ...(ts.isComputedPropertyName(name) ? { key: "", computed: name.expression } : { key: propertyName(name) }),
        fallback: node.initializer,
        isRest: !!node.dotDotDotToken,
      };
    }
    if (ts.isSpreadElement(node) || ts.isSpreadAssignment(node))
      return { target: node.expression, key: "", fallback: undefined, isRest: true };
    if (ts.isShorthandPropertyAssignment(node)) {
      return { target: node.name, key: node.name.text, fallback: node.objectAssignmentInitializer, isRest: false };
    }
    const [key, value] = ts.isPropertyAssignment(node)
      ? [propertyName(node.name), node.initializer]
      : ["", node as ts.Expression];
    return ts.isBinaryExpression(value)
      ? { target: value.left, key, fallback: value.right, isRest: false }
      : { target: value, key, fallback: undefined, isRest: false };
  });
}

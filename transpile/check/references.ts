import { ts } from "ts-morph";
import { isAmbient, isPropertyName, walk } from "./syntax";

/** Finds what names refer to, through imports and re-exports. */
export class References {
  private readonly declarations = new Map<ts.Node, ts.Declaration | undefined>();

  constructor(private readonly checker: ts.TypeChecker) {}

  /** The declaration that gives a name its value: for overloads, the one with the body. */
  declarationOf(node: ts.Node): ts.Declaration | undefined {
    if (!this.declarations.has(node)) this.declarations.set(node, this.resolve(node));
    return this.declarations.get(node);
  }

  /** Calls back with each use, under `root`, of something that the program itself declares. */
  forEachUse(root: ts.Node, visit: (use: ts.Identifier, declaration: ts.Declaration) => void): void {
    walk(root, (node) => {
      if (!ts.isIdentifier(node) || (isPropertyName(node) && !this.isInNamespace(node))) return;
      const declaration = this.declarationOf(node);
      if (declaration && !isAmbient(declaration) && ts.getNameOfDeclaration(declaration) !== node) {
        visit(node, declaration);
      }
    });
  }

  private isInNamespace(name: ts.Identifier): boolean {
    const { expression } = name.parent as ts.PropertyAccessExpression;
    const isNested =
      ts.isPropertyAccessExpression(expression) &&
      ts.isIdentifier(expression.name) &&
      this.isInNamespace(expression.name);
    const owner = ts.isIdentifier(expression) || isNested ? this.declarationOf(expression) : undefined;
    return owner !== undefined && ts.isSourceFile(owner);
  }

  private resolve(node: ts.Node): ts.Declaration | undefined {
    const isShorthand = ts.isShorthandPropertyAssignment(node.parent) && node.parent.name === node;
    const found = isShorthand
      ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.checker.getSymbolAtLocation(node);
    const symbol = found && found.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(found) : found;
    const implementation = symbol?.declarations?.find((each) => ts.isFunctionDeclaration(each) && each.body);
    return implementation ?? symbol?.valueDeclaration ?? this.sharedBuiltin(node, symbol);
  }

  /** A method that two built-in types give to an intersection has no declaration of its own. The first one counts. */
  private sharedBuiltin({ parent }: ts.Node, symbol: ts.Symbol | undefined): ts.Declaration | undefined {
    const isBuiltinMethod = (each: ts.Declaration): boolean =>
      ts.isMethodSignature(each) && each.getSourceFile().fileName.endsWith("/lib/lib.d.ts");
    if (!ts.isPropertyAccessExpression(parent) || !symbol?.declarations?.every(isBuiltinMethod)) return undefined;
    return this.checker.getTypeAtLocation(parent.expression).isIntersection() ? symbol.declarations[0] : undefined;
  }
}

import { basename } from "node:path";
import { ts } from "ts-morph";
import { Refusal } from "../diagnostics/refusal";
import type { References } from "./references";
import { isPropertyName, walk } from "./syntax";

type Import = ts.ImportDeclaration | ts.ExportDeclaration;

export interface ModuleOrder {
  /** The modules that run, in the order in which JS runs them. */
  readonly running: readonly ts.SourceFile[];
  readonly refusals: readonly Refusal[];
}

export function orderModules(entry: ts.SourceFile, checker: ts.TypeChecker, references: References): ModuleOrder {
  const running = new Set<ts.SourceFile>();
  const refusals: Refusal[] = [];
  const visit = (file: ts.SourceFile, importers: readonly ts.SourceFile[]): void => {
    const path = [...importers, file];
    for (const statement of valueImports(file, checker)) {
      const imported = references.declarationOf(statement.moduleSpecifier!);
      if (!imported || !ts.isSourceFile(imported) || imported.isDeclarationFile || running.has(imported)) continue;
      if (path.includes(imported)) {
        const cycle = [...path.slice(path.indexOf(imported)), imported].map((each) => basename(each.fileName));
        refusals.push(new Refusal("importCycle", statement, cycle.join(" > ")));
      } else visit(imported, path);
    }
    running.add(file);
  };
  visit(entry, []);
  return { running: [...running], refusals };
}

/** TypeScript drops an import whose names are used only as types, so its module does not run. */
function valueImports(file: ts.SourceFile, checker: ts.TypeChecker): Import[] {
  const used = new Set<ts.Node | undefined>();
  const note = (symbol: ts.Symbol | undefined): void => {
    if (!symbol || !(symbol.flags & ts.SymbolFlags.Alias)) return;
    if (checker.getAliasedSymbol(symbol).flags & ts.SymbolFlags.Value) {
      used.add(ts.findAncestor(symbol.declarations?.[0], ts.isImportDeclaration));
    }
  };
  // Looking a name up is slow, and most are not imported ones.
  const imported = new Set(file.statements.filter(ts.isImportDeclaration).flatMap(namesImportedBy));
  walk(file, (node) => {
    if (ts.isShorthandPropertyAssignment(node)) note(checker.getShorthandAssignmentValueSymbol(node));
    else if (ts.isIdentifier(node) && imported.has(node.text) && !isPropertyName(node))
      note(checker.getSymbolAtLocation(node));
  });
  for (const { exportClause, moduleSpecifier } of file.statements.filter(ts.isExportDeclaration)) {
    if (moduleSpecifier || !exportClause || !ts.isNamedExports(exportClause)) continue;
    for (const element of exportClause.elements) note(checker.getExportSpecifierLocalTargetSymbol(element));
  }
  return file.statements.filter((statement): statement is Import =>
    ts.isImportDeclaration(statement)
      ? !statement.importClause || used.has(statement)
      : ts.isExportDeclaration(statement) && statement.moduleSpecifier !== undefined && !statement.isTypeOnly,
  );
}

function namesImportedBy({ importClause }: ts.ImportDeclaration): string[] {
  const bindings = importClause?.namedBindings;
  const named = bindings && ts.isNamedImports(bindings) ? bindings.elements : [bindings];
  return [importClause, ...named].flatMap((each) => each?.name?.text ?? []);
}

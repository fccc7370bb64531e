import { ts } from "ts-morph";
import { CompileError, Refusal } from "../diagnostics/refusal";
import { checkEarlyReads } from "./early-reads";
import { explainGameError } from "./game-errors";
import { orderModules } from "./module-order";
import { oncePerFile } from "./per-file";
import { References } from "./references";
import { checkSubset } from "./subset";

export interface CheckedProgram {
  readonly checker: ts.TypeChecker;
  readonly references: References;
  readonly entry: ts.SourceFile;
  /** Whether the checker knows that an item may be missing, by `noUncheckedIndexedAccess`. */
  readonly checksIndexes: boolean;
  /** In the order in which they run. */
  readonly modules: readonly ts.SourceFile[];
  /** Refusals that leave the types sound, so that lowering can go on and report its own as well. */
  readonly refusals: readonly Refusal[];
}

/** The mods of one build share a program, and many of its files. */
const referencesByProgram = new WeakMap<ts.Program, References>();
const subsetRefusals = oncePerFile(checkSubset);
const earlyReadRefusals = oncePerFile(checkEarlyReads);

export function checkProgram(program: ts.Program, entry: ts.SourceFile): CheckedProgram {
  const checker = program.getTypeChecker();
  const references = referencesByProgram.get(program) ?? new References(checker);
  referencesByProgram.set(program, references);
  const files = [...reachableFiles(entry, references)];

  const syntaxErrors = files.flatMap((file) => program.getSyntacticDiagnostics(file).map(asRefusal));
  if (syntaxErrors.length > 0) throw new CompileError(syntaxErrors);

  const outsideSubset = files.flatMap((file) => subsetRefusals(file, references));
  const refusedLines = new Set(outsideSubset.map(({ file, line }) => `${file}:${line}`));
  // One with no file says that lib.d.ts lacks a type, such as `Promise`, which the checker only wanted to look at.
  const typeErrors = files.flatMap((file) =>
    program
      .getSemanticDiagnostics(file)
      .filter((each) => each.file)
      .map((each) => explainGameError(checker, each) ?? asRefusal(each)),
  );
  // TypeScript complains of a missing `Promise` where we have something clearer to say.
  const unexplained = typeErrors.filter(({ file, line }) => !refusedLines.has(`${file}:${line}`));

  const order = orderModules(entry, checker, references);
  const earlyReads = order.running.flatMap((file) => earlyReadRefusals(file, references));
  const refusals = [...outsideSubset, ...unexplained, ...order.refusals, ...earlyReads];
  const checksIndexes = program.getCompilerOptions().noUncheckedIndexedAccess === true;
  return { checker, references, entry, checksIndexes, modules: order.running, refusals };
}

function reachableFiles(entry: ts.SourceFile, references: References): Set<ts.SourceFile> {
  const files = new Set([entry]);
  for (const file of files) {
    for (const statement of file.statements) {
      if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) continue;
      const imported = statement.moduleSpecifier && references.declarationOf(statement.moduleSpecifier);
      if (imported && ts.isSourceFile(imported) && !imported.isDeclarationFile) files.add(imported);
    }
  }
  return files;
}

function asRefusal(diagnostic: ts.Diagnostic): Refusal {
  const message = ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n");
  const position = { file: diagnostic.file!, offset: diagnostic.start ?? 0 };
  return new Refusal("typeError", position, `${message} (TS${diagnostic.code})`);
}

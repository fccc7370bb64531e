import { ts } from "ts-morph";
import type { CheckedProgram } from "../check/check-program";
import { contains, isErased, isWritten, topLevelStatement } from "../check/syntax";
import { isNamedFunction } from "./named-functions";
import { remember } from "./remember";

/** Where each variable of the program is read, written and captured. */
export class VariableUses {
  private readonly mentions = new Map<ts.Node, Set<ts.Node>>();
  private readonly uses = new Map<ts.Node, ts.Identifier[]>();

  constructor(program: CheckedProgram) {
    for (const statement of program.modules.flatMap((file) => file.statements)) {
      program.references.forEachUse(statement, (use, declaration) => {
        remember(this.uses, declaration, () => []).push(use);
        const home = topLevelStatement(declaration);
        if (!isErased(home) && !ts.isSourceFile(home)) remember(this.mentions, statement, () => new Set()).add(home);
      });
    }
  }

  /** The top-level statements that declare what this one names. */
  mentionedBy(statement: ts.Node): Iterable<ts.Node> {
    return this.mentions.get(statement) ?? [];
  }

  isWritten(declaration: ts.Node, within?: ts.Node): boolean {
    return this.of(declaration).some((use) => isWritten(use) && (!within || contains(within, use)));
  }

  isUsed(declaration: ts.Node, within: ts.Node): boolean {
    return this.of(declaration).some((use) => contains(within, use));
  }

  isCaptured(declaration: ts.Node, within?: ts.Node): boolean {
    return this.of(declaration).some(
      (use) => closuresBetween(use, declaration).length > 0 && (!within || contains(within, use)),
    );
  }

  /** C# lets a closure see only variables declared, and assigned, before it is written or called. */
  isNeededEarly(declaration: ts.Node): boolean {
    const statement = ts.findAncestor(declaration, ts.isVariableDeclaration) ?? declaration;
    return this.of(declaration).some(
      (use) => use.pos < statement.end || closuresBetween(use, declaration).some(isNamedFunction),
    );
  }

  of(declaration: ts.Node): readonly ts.Identifier[] {
    return this.uses.get(declaration) ?? [];
  }
}

function closuresBetween(use: ts.Node, declaration: ts.Node): ts.Node[] {
  const home = ts.findAncestor(declaration.parent, ts.isFunctionLike);
  const closures: ts.Node[] = [];
  for (let node = use.parent; node && node !== home; node = node.parent) {
    if (ts.isFunctionLike(node)) closures.push(node);
  }
  return closures;
}

import { ts } from "ts-morph";
import { loadSources } from "../../../transpile/check/load-sources";
import { packagePath } from "../../../transpile/toolchain/locations";
import { Inputs, publicMembers } from "./inputs";
import { Outputs } from "./outputs";

/** A program with one case for each function and class that the files export, which calls it on random inputs. */
export function writeLogicProgram(files: readonly string[], random: () => number, samples: number): string {
  const { program, entries } = loadSources(files);
  const checker = program.getTypeChecker();
  const modules = new Map<ts.SourceFile, string>();
  const nameOf = (declaration: ts.NamedDeclaration): string => {
    const file = declaration.getSourceFile();
    if (!modules.has(file)) modules.set(file, `module${modules.size}`);
    return `${modules.get(file)}.${declaration.name!.getText()}`;
  };
  const inputs = new Inputs(checker, random, nameOf);
  const outputs = new Outputs(checker);

  /** `calleeType` is a way to write the type of the function, unless it belongs to a generic class. */
  const call = (callee: string, calleeType: string | undefined, signature: ts.Signature): string => {
    const text = `${callee}(${inputs.argumentsOf(signature)})`;
    const result = signature.getReturnType();
    if (result.flags & ts.TypeFlags.Void) return `${text};`;
    const annotation = calleeType && !signature.typeParameters ? `ReturnType<${calleeType}>` : undefined;
    return `{ const result = ${text}; ${outputs.print(result, annotation, "result")} }`;
  };

  const useFunction = (node: ts.FunctionDeclaration): string => {
    const name = nameOf(node);
    const signature = checker.getSignatureFromDeclaration(node)!;
    if (node.typeParameters || !(signature.getReturnType().flags & ts.TypeFlags.Void))
      return call(name, `typeof ${name}`, signature);
    // What it did shows only in its arguments.
    const annotation = (at: number) => `Parameters<typeof ${name}>[${at}]`;
    const args = inputs
      .argumentsOf(signature)
      .map((text, at) => `const arg${at} = opaque<${annotation(at)}>(${text});`);
    const prints = signature.parameters.map((parameter, at) =>
      outputs.print(checker.getTypeOfSymbol(parameter), annotation(at), `arg${at}`),
    );
    return `{ ${args.join(" ")} ${name}(${args.map((_, at) => `arg${at}`)}); ${prints.join(" ")} }`;
  };

  const useClass = (node: ts.ClassDeclaration): string => {
    const type = checker.getTypeAtLocation(node);
    const annotation = node.typeParameters ? undefined : nameOf(node);
    const methods = publicMembers(type).filter((member) => member.flags & ts.SymbolFlags.Method);
    const calls = methods
      .map(() => inputs.pick(methods))
      .map((method) => {
        const signature = checker.getTypeOfSymbol(method).getCallSignatures()[0]!;
        return call(`subject.${method.name}`, annotation && `${annotation}["${method.name}"]`, signature);
      });
    return `{ const subject = ${inputs.of(type)}; ${calls.join("\n")} ${outputs.print(type, annotation, "subject")} }`;
  };

  const cases = entries.flatMap((file) =>
    file.statements.flatMap((node) => {
      if (!ts.isFunctionDeclaration(node) && !ts.isClassDeclaration(node)) return [];
      const flags = ts.getCombinedModifierFlags(node);
      if (!(flags & ts.ModifierFlags.Export) || flags & ts.ModifierFlags.Abstract) return [];
      const uses = Array.from({ length: samples }, () =>
        ts.isClassDeclaration(node) ? useClass(node) : useFunction(node),
      );
      const name = `${file.fileName.slice(packagePath().length)} ${node.name!.text}`;
      return [`check(${JSON.stringify(name)}, () => {\n${uses.join("\n")}\n});`];
    }),
  );
  const imports = [...modules].map(([file, name]) => `import * as ${name} from ${JSON.stringify(file.fileName)};`);
  return [
    `import { check, opaque } from ${JSON.stringify(packagePath("test/differential/check.ts"))};`,
    ...imports,
    ...outputs.declarations,
    ...cases,
  ].join("\n");
}

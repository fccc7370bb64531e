import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { getCompilerOptionsFromTsConfig, Project, ts } from "ts-morph";
import { CompileError, type Refusal } from "../diagnostics/refusal";
import { readUtf8 } from "../toolchain/files";
import { packagePath } from "../toolchain/locations";
import { UserError } from "../toolchain/user-error";
import { checkNesting } from "./nesting";

export interface Sources {
  readonly program: ts.Program;
  readonly entries: readonly ts.SourceFile[];
}

export interface SourceOptions {
  /** The generated declarations of the game. */
  readonly declarations?: readonly string[];
  /** `./adapter` then means `./adapter.<version>.ts` where there is such a file. */
  readonly gameVersion?: string;
}

const LIBRARY: readonly string[] = ["lib.d.ts", "interop.d.ts", "mod.d.ts"];

/** Reads the entry files and all that they import into one TypeScript program. */
export function loadSources(
  entryPaths: readonly string[],
  { declarations = [], gameVersion }: SourceOptions = {},
): Sources {
  const project = emptyProject(gameVersion);
  for (const name of LIBRARY) project.addSourceFileAtPath(packagePath("transpile", "lib", name));
  for (const path of declarations) project.createSourceFile(path, withoutJsDoc(readUtf8(path)), { overwrite: true });

  const tooDeep: Refusal[] = [];
  for (const [path, text] of readSources(entryPaths, gameVersion)) {
    const refusal = checkNesting(path, text);
    if (refusal) tooDeep.push(refusal);
    else project.addSourceFileAtPath(path);
  }
  if (tooDeep.length > 0) throw new CompileError(tooDeep);
  const entries = entryPaths.map((path) => project.getSourceFileOrThrow(resolve(path)).compilerNode);
  return { program: project.getProgram().compilerObject, entries };
}

/** The text of the entry files and of all that they import, by path. Nothing is parsed. */
export function readSources(entryPaths: readonly string[], gameVersion?: string): Map<string, string> {
  const project = emptyProject(gameVersion);
  const [options, host] = [project.getCompilerOptions(), project.getModuleResolutionHost()];
  const texts = new Map<string, string>();
  const paths = new Set(entryPaths.map((path) => resolve(path)));
  for (const path of paths) {
    const text = readSource(path);
    texts.set(path, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const imported = ts.resolveModuleName(fileName, path, options, host).resolvedModule;
      if (imported?.extension === ts.Extension.Ts) paths.add(resolve(imported.resolvedFileName));
    }
  }
  return texts;
}

/** The tags stay, as plain comments. We read them from the text, so TypeScript need not parse thousands as JSDoc. */
function withoutJsDoc(declarations: string): string {
  return declarations.replaceAll("/** @", "/* @");
}

function emptyProject(gameVersion: string | undefined): Project {
  const compilerOptions: ts.CompilerOptions = {
    ...getCompilerOptionsFromTsConfig(packagePath("transpile", "lib", "tsconfig.json")).options,
    moduleSuffixes: gameVersion ? [`.${gameVersion}`, ""] : undefined,
    paths: {
      "serversync-dts": [packagePath("src", "common", "serversync", "index.ts")],
      "valheim-ts/common/*": [packagePath("src", "common", "*")],
    },
  };
  return new Project({ compilerOptions, skipLoadingLibFiles: true });
}

function readSource(path: string): string {
  if (!existsSync(path) || !statSync(path).isFile()) throw new UserError(`There is no file ${path}.`);
  if (!path.endsWith(".ts")) throw new UserError(`${path} is not a .ts file.`);
  return readUtf8(path);
}

// Most npm packages point at JavaScript, though many carry the TypeScript that it was made from.
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ts } from "ts-morph";

interface SourceMap {
  readonly sourceRoot?: string;
  readonly sources?: readonly string[];
}

export function isInPackage(path: string): boolean {
  return /[\\/]node_modules[\\/](?!valheim-ts[\\/])/.test(path);
}

/** As TypeScript resolves it, except that a package's declaration file gives way to its source. */
export function resolveImport(
  name: string,
  importer: string,
  options: ts.CompilerOptions,
  cache: ts.ModuleResolutionCache,
): ts.ResolvedModuleWithFailedLookupLocations {
  const own = ownSource(name, importer, options);
  if (own) return { resolvedModule: { resolvedFileName: own, extension: ts.Extension.Ts } };
  const found = ts.resolveModuleName(name, importer, options, ts.sys, cache);
  const module = found.resolvedModule;
  const source = module?.extension === ts.Extension.Dts && isInPackage(module.resolvedFileName) && sourceOf(module);
  return source ? { resolvedModule: { resolvedFileName: source, extension: ts.Extension.Ts } } : found;
}

/** What TypeScript tries first for a plain relative import. Nearly all are, and its whole search is slow. */
function ownSource(name: string, importer: string, { moduleSuffixes = [""] }: ts.CompilerOptions): string | undefined {
  if (!/^(\.\.?\/)+[\w/-]*\w$/.test(name) || importer.includes("node_modules")) return undefined;
  const stem = resolve(dirname(importer), name).replaceAll("\\", "/");
  return moduleSuffixes.map((suffix) => `${stem}${suffix}.ts`).find(ts.sys.fileExists);
}

function sourceOf({ resolvedFileName: declarations, packageId }: ts.ResolvedModuleFull): string | undefined {
  const stem = declarations.slice(0, -".d.ts".length);
  const root = packageId && declarations.slice(0, -packageId.subModuleName.length);
  const candidates = [
    ...[`${stem}.d.ts.map`, `${stem}.js.map`].flatMap(soleSourceIn),
    // The usual layout, in which `dist/a/b.d.ts` is made from `src/a/b.ts`.
    ...(root
      ? [`${root}src/${stem.slice(root.length).replace(/^((dist|lib|build|esm|cjs|es6?|types)\/)+/, "")}.ts`]
      : []),
  ];
  return candidates.find((path) => /(?<!\.d)\.ts$/.test(path) && existsSync(path))?.replaceAll("\\", "/");
}

/** A bundle's map has many sources, and does not say which of them is the entry. */
function soleSourceIn(mapFile: string): string[] {
  try {
    const { sourceRoot = "", sources = [] }: SourceMap = JSON.parse(readFileSync(mapFile, "utf8"));
    return sources.length === 1 ? [resolve(dirname(mapFile), sourceRoot, sources[0]!)] : [];
  } catch {
    return [];
  }
}

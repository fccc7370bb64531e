import type { ts } from "ts-morph";
import type { References } from "./references";

/** Does a check once for each file of a program, however many of its mods import that file. */
export function oncePerFile<T>(
  check: (file: ts.SourceFile, references: References) => T,
): (file: ts.SourceFile, references: References) => T {
  const programs = new WeakMap<References, Map<ts.SourceFile, T>>();
  return (file, references) => {
    const results = programs.get(references) ?? new Map<ts.SourceFile, T>();
    programs.set(references, results);
    if (!results.has(file)) results.set(file, check(file, references));
    return results.get(file)!;
  };
}

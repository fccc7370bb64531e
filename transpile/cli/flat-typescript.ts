// What `ts-morph` means in the bundle: its copy of TypeScript, without the wrappers that the compiler does not use.
// TypeScript exports everything through getters, and lowering reads such a name for every `case ts.SyntaxKind.X` that
// it passes. A plain copy spares a build those calls.
import { createRequire } from "node:module";
import type * as tsMorph from "ts-morph";

const requireAsTsMorph = createRequire(createRequire(import.meta.url).resolve("ts-morph"));

export const ts: typeof tsMorph.ts = { ...requireAsTsMorph("@ts-morph/common/dist/typescript.js") };

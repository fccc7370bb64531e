// What `ts-morph` means in the bundle. TypeScript exports everything through getters, and lowering reads such a name
// for every `case ts.SyntaxKind.X` that it passes. A plain copy spares a build those calls.
import { createRequire } from "node:module";
import type * as tsMorph from "ts-morph";

export const ts: typeof tsMorph.ts = { ...createRequire(import.meta.url)("ts-morph").ts };

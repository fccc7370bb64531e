import type { ts } from "ts-morph";
import * as cs from "../../csharp/builders";
import type { Pass } from "../pass";
import { initialiseModule } from "./modules";

/** The entry point of a plain program, which runs the top-level code of each module in turn. */
export function emitMain(pass: Pass, modulesWithCode: ReadonlySet<ts.SourceFile>): void {
  const modules = cs.action([...modulesWithCode].map((file) => initialiseModule(pass, file)));
  pass.addStaticClass(pass.types.program.entry, "Program").push({
    kind: "method",
    name: "Main",
    modifiers: ["private", "static"],
    returns: cs.INT,
    parameters: [],
    body: [cs.returns(cs.callStatic("ProgramHost", "Run", modules))],
  });
}

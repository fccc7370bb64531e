import { runCommandLine } from "./failure";
import { program } from "./program";

await runCommandLine(() => program.parseAsync());

#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { runCommandLine } from "./failure";
import { program } from "./program";

// A build ends before inlining has paid for itself, and meanwhile V8's optimiser takes a core from the C# compiler.
setFlagsFromString("--no-turbo-inlining");

await runCommandLine(() => program.parseAsync());

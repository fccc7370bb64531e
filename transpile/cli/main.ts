#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { UserError } from "../toolchain/user-error";
import { program } from "./program";

// A build ends before the optimiser has earned back what inlining TypeScript's checker costs it.
setFlagsFromString("--no-turbo-inlining");

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

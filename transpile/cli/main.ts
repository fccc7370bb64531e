#!/usr/bin/env node
import { UserError } from "../toolchain/user-error";
import { program } from "./program";

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}

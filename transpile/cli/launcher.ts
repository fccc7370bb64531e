#!/usr/bin/env node
// The `valheim-ts` command. A single build ends before V8's optimiser has paid for itself, and meanwhile its threads
// take cores from the build and from the C# compiler. Only a new process can be told to hold it back.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const SHORT_RUN_FLAGS: readonly string[] = ["--v8-pool-size=0", "--no-turbo-inlining"];

const main = new URL("main.js", import.meta.url);
const args = process.argv.slice(2);
const buildsOnce = ["build", "install", "package"].includes(args[0] ?? "") && !args.includes("--watch");

if (buildsOnce) {
  const nodeArgs = [...SHORT_RUN_FLAGS, ...process.execArgv, fileURLToPath(main), ...args];
  process.exitCode = spawnSync(process.execPath, nodeArgs, { stdio: "inherit" }).status ?? 1;
} else await import(main.href);

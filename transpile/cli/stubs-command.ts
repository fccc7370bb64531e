import { dirname, relative } from "node:path";
import type { Command } from "commander";
import { generateStubs } from "../stubs";
import { addMembers } from "../stubs/add-members";
import { UserError } from "../toolchain/user-error";
import { targetOption } from "./target-option";

interface StubsFlags {
  readonly target?: string;
  readonly game?: string;
  readonly add?: string[];
}

export function registerStubsCommand(program: Command): void {
  program
    .command("stubs")
    .description("generate the game's type declarations and reference assemblies in dist/stubs")
    .addOption(targetOption())
    .option("--game <folder>", "read the whole API from an installed game instead of the manifest")
    .option("--add <names...>", "copy Type, Type.member or 'Type.*' from --game into managed-stubs")
    .action(runStubs);
}

async function runStubs({ target, game, add }: StubsFlags): Promise<void> {
  const project = process.cwd();
  if (add !== undefined) {
    if (game === undefined) throw new UserError("--add reads the signatures from the game. Give --game <folder> too.");
    const added = await addMembers(project, game, add);
    for (const key of added) console.log(`+ ${key}`);
    if (added.length === 0) console.log("The manifest has these already.");
  }
  const { version, api, declarations } = await generateStubs({ project, target, game: add ? undefined : game });
  const folder = relative(project, dirname(declarations[0]!));
  console.log(`${folder}: ${api.types.size} types and ${api.members.size} members of Valheim ${version}`);
}

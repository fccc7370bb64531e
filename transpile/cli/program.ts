import { Command } from "commander";
import { registerBuildCommand } from "./build-command";
import { registerCheckCommand } from "./check-command";
import { registerInstallCommand } from "./install-command";
import { registerNewCommand } from "./new-command";
import { registerPackageCommand } from "./package-command";
import { registerRunCommand } from "./run-command";
import { registerStubsCommand } from "./stubs-command";
import { refuseSwallowedFlags, refuseSwallowedQuote } from "./swallowed-flags";

export const program = new Command("valheim-ts").description(
  "Compiles Valheim mods from TypeScript to BepInEx plugins",
);
program.hook("preSubcommand", () => refuseSwallowedQuote(program.args));
program.hook("preAction", (_, command) => refuseSwallowedFlags(command));
registerNewCommand(program);
registerBuildCommand(program);
registerInstallCommand(program);
registerPackageCommand(program);
registerCheckCommand(program);
registerStubsCommand(program);
registerRunCommand(program);

import { Option } from "commander";
import type { Command } from "commander";
import type { ProjectOptions } from "#config";
import { projectOf, withProjectFlags } from "../options.ts";
import { editor } from "../parts.ts";
import { reserveStdout } from "../terminal.ts";

export function lspCommand(program: Command): void {
  withProjectFlags(program.command("lsp"))
    .description("serve an editor, by LSP over stdio")
    // Editors add these two unasked.
    .addOption(new Option("--stdio").hideHelp())
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async (flags: ProjectOptions) => {
      reserveStdout();
      await editor().serveLsp(() => projectOf(flags));
    });
}

import type { Command } from "commander";
import { init } from "#commands";
import { listOf } from "#kernel";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { print, printJson } from "../terminal.ts";

export function initCommand(program: Command): void {
  withProjectFlags(program.command("init"))
    .description("write a config for the protocols in use")
    .addOption(formatFlag())
    .action(async (flags: CommonFlags) => {
      const result = await init(projectOf(flags));
      if (flags.format === "json") return printJson(result);
      const { found } = result;
      print(found.length > 0 ? `Found plans of ${listOf(found)}.\n` : "Found no plans.\n");
      print(`Wrote ${result.path}, which extends ${listOf(result.presets)}.\n`);
    });
}

import type { Command } from "commander";
import { init } from "#commands";
import { listOf } from "#kernel";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { print, printJson } from "../terminal.ts";

export function initCommand(program: Command): void {
  withProjectFlags(program.command("init"))
    .description("detect the protocols in use and write a config")
    .addOption(formatFlag())
    .action(async (flags: CommonFlags) => {
      const result = await init(projectOf(flags));
      if (flags.format === "json") printJson(result);
      else print(`Wrote ${result.path}, which extends ${listOf(result.presets, "and")}.\n`);
    });
}

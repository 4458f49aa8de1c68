import type { Command } from "commander";
import { listRules } from "#commands";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { columns, print, printJson } from "../terminal.ts";

export function rulesCommand(program: Command): void {
  withProjectFlags(program.command("rules"))
    .description("list the rules of the packs that are on")
    .addOption(formatFlag())
    .action(async (flags: CommonFlags) => {
      const rules = await listRules(projectOf(flags));
      if (flags.format === "json") return printJson(rules);
      print(columns(rules.map((r) => [r.id, r.severity, r.fixable ? "fix" : "", r.summary])));
    });
}

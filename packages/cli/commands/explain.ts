import type { Command } from "commander";
import { explainRule } from "#commands";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { ruleManual } from "../reporters/rule-manual.ts";
import { sanitize, print, printJson } from "../terminal.ts";

export function explainCommand(program: Command): void {
  withProjectFlags(program.command("explain"))
    .description("say what a rule checks, and why")
    .argument("<rule>", "a rule's ID, as a diagnostic shows it")
    .addOption(formatFlag())
    .action(async (id: string, flags: CommonFlags) => {
      const rule = await explainRule(projectOf(flags), id);
      if (flags.format === "json") printJson(rule);
      else print(sanitize(ruleManual(rule)));
    });
}

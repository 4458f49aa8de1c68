import type { Command } from "commander";
import { asRunnable } from "#config";
import { init } from "#commands";
import { count, listOf } from "#kernel";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { setup } from "../parts.ts";
import { columns, print, printJson } from "../terminal.ts";

export function initCommand(program: Command): void {
  withProjectFlags(program.command("init"))
    .description("write a config for the protocols in use")
    .addOption(formatFlag())
    .action(async (flags: CommonFlags) => {
      const project = projectOf(flags);
      const result = await init(project);
      if (flags.format === "json") return printJson(result);
      const { found } = result;
      print(found.length > 0 ? `Found plans of ${listOf(found)}.\n` : "Found no plans.\n");
      print(`Wrote ${result.path}, which extends ${listOf(result.presets)}.\n`);
      const hosts = setup()
        .hostsInUse(project)
        .map(({ name }) => name);
      const old = `the plans have ${count(result.errors, "error")} today; or fix them, with: planlint check`;
      const steps = [
        ...(result.errors > 0
          ? [["planlint check --update-baseline", `accept what is there: ${old}`]]
          : []),
        [
          `planlint hook install ${hosts.join(" ") || "claude"}`,
          hosts.length > 0
            ? "guard your agent's edits"
            : "guard your agent's edits; --help lists the other hosts",
        ],
        ["planlint hook install git", "check each commit"],
        ["planlint review --since main", "report on a branch, here or in CI"],
      ];
      print(
        `\nNext, run:\n${columns(
          steps.map((step) => step.map(asRunnable)),
          "  ",
        )}`,
      );
    });
}

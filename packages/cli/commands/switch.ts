import type { Command } from "commander";
import { listOf, oneLine } from "#kernel";
import { formatFlag, projectOf } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { statusPart } from "../parts.ts";
import { print, printJson, sanitize } from "../terminal.ts";

export function switchCommand(program: Command): void {
  program
    .command("switch")
    .description("start new plans in another protocol, and keep checking those under way")
    .argument("<preset>", "the protocol for new plans, such as kiro")
    .option("--config <file>", "use this config in place of the nearest one")
    .option("--dry-run", "show the change to the config, and write nothing")
    .addOption(formatFlag())
    .action(async (preset: string, flags: CommonFlags & { dryRun?: boolean }) => {
      const result = await statusPart().switchTo(projectOf(flags), preset, flags);
      if (flags.format === "json") return printJson(result);
      const { path, config, written, diff, inFlight } = result;
      const keys = Object.entries(config).map(
        ([key, list]) => `  ${key}: ${JSON.stringify(list)},`,
      );
      const edit =
        diff ?? `planlint cannot edit ${path}. Set these keys in it:\n${keys.join("\n")}\n`;
      const plans = inFlight.map((plan) => `  ${oneLine(`${plan.path} (${plan.pack})`)}\n`);
      const retired = config.retired?.length ? ` Retired: ${listOf(config.retired)}.` : "";
      print(sanitize(written ? `Wrote ${path}. New plans follow ${preset}.${retired}\n` : edit));
      if (plans.length > 0)
        print(sanitize(`These plans are in flight, and stay checked:\n${plans.join("")}`));
    });
}

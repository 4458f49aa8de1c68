// The commands that write the config.
import { init } from "#commands";
import type { InitResult } from "#commands";
import { asRunnable } from "#config";
import { count, lazy, listOf, oneLine } from "#kernel";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { Commands, CommonFlags } from "../options.ts";
import { columns, print, printJson, sanitize } from "../terminal.ts";

const setup = lazy<typeof import("#setup")>("#setup");
const statusPart = lazy<typeof import("#status")>("#status");

export const CONFIGURING: Commands = {
  init(command) {
    withProjectFlags(command)
      .description("write a config for the protocols in use")
      .addOption(formatFlag())
      .action(async (flags: CommonFlags) => {
        const project = projectOf(flags);
        const result = await init(project);
        if (flags.format === "json") return printJson(result);
        const { found, path, presets } = result;
        print(found.length > 0 ? `Found plans of ${listOf(found)}.\n` : "Found no plans.\n");
        print(`Wrote ${path}, which extends ${listOf(presets)}.\n`);
        print(`\nNext, run:\n${nextSteps(result, setup().hostsInUse(project))}`);
      });
  },

  switch(command) {
    command
      .description("start new plans in another protocol, and keep checking those under way")
      .argument("<preset>", "the protocol for new plans, such as kiro")
      .option("--config <file>", "use this config in place of the nearest one")
      .option("--dry-run", "show the change to the config, and write nothing")
      .addOption(formatFlag())
      .action(switchTo);
  },
};

function nextSteps({ errors }: InitResult, hosts: readonly { name: string }[]): string {
  const accept = `accept what is there: the plans have ${count(errors, "error")} today; or fix them, with: ${asRunnable("planlint check")}`;
  const names = hosts.map(({ name }) => name).join(" ");
  const guard = `guard your agent's edits${names ? "" : "; --help lists the other hosts"}`;
  const steps = [
    ...(errors > 0 ? [["planlint check --update-baseline", accept]] : []),
    [`planlint hook install ${names || "claude"}`, guard],
    ["planlint hook install git", "check each commit"],
    ["planlint review --since main", "report on a branch, here or in CI"],
  ];
  const rows = steps.map(([command = "", purpose = ""]) => [asRunnable(command), purpose]);
  return columns(rows, "  ");
}

async function switchTo(preset: string, flags: CommonFlags): Promise<void> {
  const result = await statusPart().switchTo(projectOf(flags), preset, flags);
  if (flags.format === "json") return printJson(result);
  const { path, config, written, diff, inFlight } = result;
  const keys = Object.entries(config).map(([key, list]) => `  ${key}: ${JSON.stringify(list)},`);
  const edit = diff ?? `planlint cannot edit ${path}. Set these keys in it:\n${keys.join("\n")}\n`;
  const plans = inFlight.map((plan) => `  ${oneLine(`${plan.path} (${plan.pack})`)}\n`);
  const retired = config.retired?.length ? ` Retired: ${listOf(config.retired)}.` : "";
  print(sanitize(written ? `Wrote ${path}. New plans follow ${preset}.${retired}\n` : edit));
  if (plans.length > 0)
    print(sanitize(`These plans are in flight, and stay checked:\n${plans.join("")}`));
}

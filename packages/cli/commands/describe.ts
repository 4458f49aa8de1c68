// The commands that show the rules and the config.
import { describeConfig, explainRule, listRules } from "#commands";
import type { ConfigInfo } from "#commands";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { Commands, CommonFlags } from "../options.ts";
import { ruleManual } from "../reporters/rule-manual.ts";
import { columns, print, printJson, sanitize } from "../terminal.ts";

export const DESCRIBING: Commands = {
  rules(command) {
    withProjectFlags(command)
      .description("list the rules of the packs that are on")
      .addOption(formatFlag())
      .action(async (flags: CommonFlags) => {
        const rules = await listRules(projectOf(flags));
        if (flags.format === "json") return printJson(rules);
        print(columns(rules.map((r) => [r.id, r.severity, r.fixable ? "fix" : "", r.summary])));
      });
  },

  explain(command) {
    withProjectFlags(command)
      .description("say what a rule checks, and why")
      .argument("<rule>", "a rule's ID, as a diagnostic shows it")
      .addOption(formatFlag())
      .action(async (id: string, flags: CommonFlags) => {
        const rule = await explainRule(projectOf(flags), id);
        if (flags.format === "json") printJson(rule);
        else print(sanitize(ruleManual(rule)));
      });
  },

  config(command) {
    withProjectFlags(command)
      .description("show the config in force")
      .argument("[path]", "a file or folder; by default, the working directory")
      .addOption(formatFlag())
      .action(async (path: string | undefined, flags: CommonFlags) => {
        const info = await describeConfig(projectOf(flags), path);
        if (flags.format === "json") printJson(info);
        else print(configText(info));
      });
  },
};

function configText(info: ConfigInfo): string {
  const { warningsAsErrors, maxFileSize } = info;
  const head = [
    ["config", info.file ?? "none"],
    ["root", info.root],
    ...(info.document ? [["document", info.document]] : []),
  ];
  const ignored: Entries = info.ignore.map(({ value, source }) => [value, { value: "", source }]);
  return [
    columns(head),
    group("packs", Object.entries(info.packs)),
    group("settings", Object.entries({ warningsAsErrors, maxFileSize, ...info.settings })),
    group("ignore", ignored),
    group("rules", Object.entries(info.rules)),
  ].join("");
}

type Entries = [string, { value: unknown; source: string; options?: object }][];

function group(title: string, entries: Entries): string {
  const rows = entries.map(([name, { value, source, options = {} }]) => {
    const shown = typeof value === "string" ? value : JSON.stringify(value);
    const tuned = Object.keys(options).length > 0 ? ` ${JSON.stringify(options)}` : "";
    return [name, `(${source})`, shown + tuned];
  });
  return rows.length > 0 ? `\n${title}\n${columns(rows, "  ")}` : "";
}

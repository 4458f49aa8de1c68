import type { Command } from "commander";
import { describeConfig } from "#commands";
import type { ConfigInfo } from "#commands";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { columns, print, printJson } from "../terminal.ts";

export function configCommand(program: Command): void {
  withProjectFlags(program.command("config"))
    .description("show the config in force")
    .argument("[path]", "a file or folder; by default, the working directory")
    .addOption(formatFlag())
    .action(async (path: string | undefined, flags: CommonFlags) => {
      const info = await describeConfig(projectOf(flags), path);
      if (flags.format === "json") printJson(info);
      else print(render(info));
    });
}

type Entries = [string, { value: unknown; source: string; options?: object }][];

function render(info: ConfigInfo): string {
  const { warningsAsErrors, maxFileSize } = info;
  const head = [
    ["config", info.file ?? "none"],
    ["root", info.root],
    ...(info.document ? [["document", info.document]] : []),
  ];
  return [
    columns(head),
    group("packs", Object.entries(info.packs)),
    group("settings", Object.entries({ warningsAsErrors, maxFileSize, ...info.settings })),
    group(
      "ignore",
      info.ignore.map(({ value, source }) => [value, { value: "", source }]),
    ),
    group("rules", Object.entries(info.rules)),
  ].join("");
}

function group(title: string, entries: Entries): string {
  const rows = entries.map(([name, { value, source, options = {} }]) => {
    const shown = typeof value === "string" ? value : JSON.stringify(value);
    const tuned = Object.keys(options).length > 0 ? ` ${JSON.stringify(options)}` : "";
    return [name, `(${source})`, shown + tuned];
  });
  return rows.length > 0 ? `\n${title}\n${columns(rows, "  ")}` : "";
}

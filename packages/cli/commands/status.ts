import type { Command } from "commander";
import type { StatusOptions } from "#status";
import { formatFlag, projectOf, wholeNumber, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { withProgress } from "../progress.ts";
import { statusBoard } from "../reporters/status-board.ts";
import { sanitize, print, printJson } from "../terminal.ts";
import { statusPart, tracePart } from "../parts.ts";

export function statusCommand(program: Command): void {
  withProjectFlags(program.command("status"))
    .description("show how each plan stands")
    .argument("[path...]", "files and folders; by default, the working directory")
    .option("--since <ref|date>", "show only the plans that have changed, and how")
    .option(
      "--stale-after <days>",
      "when a live plan with no commit is stale (default: 30)",
      wholeNumber,
    )
    .addOption(formatFlag(["pretty", "json", "html", "markdown"]))
    .action(async (paths: string[], flags: CommonFlags & StatusOptions) => {
      const project = projectOf(flags);
      const traces = () =>
        tracePart().tracesOf(
          project,
          status.plans.map(({ path }) => path),
        );
      const status = await withProgress((onProgress) =>
        statusPart().statusOf(project, { ...flags, paths, onProgress }),
      );
      if (flags.format === "json") printJson(status);
      else if (flags.format === "html")
        print(statusPart().statusPage(status, await traces(), new Date()));
      else if (flags.format === "markdown") print(sanitize(statusPart().statusMarkdown(status)));
      else print(statusBoard(status));
    });
}

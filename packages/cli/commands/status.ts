import type { Command } from "commander";
import { statusOf, statusPage } from "#briefing";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { withProgress } from "../progress.ts";
import { statusBoard } from "../reporters/status-board.ts";
import { print, printJson } from "../terminal.ts";

export function statusCommand(program: Command): void {
  withProjectFlags(program.command("status"))
    .description("show what waits for a human, and how each plan stands")
    .argument("[path...]", "files and folders; by default, the working directory")
    .addOption(formatFlag(["pretty", "json", "html"]))
    .action(async (paths: string[], flags: CommonFlags) => {
      const status = await withProgress((onProgress) =>
        statusOf(projectOf(flags), { paths, onProgress }),
      );
      if (flags.format === "json") printJson(status);
      else print(flags.format === "html" ? statusPage(status) : statusBoard(status));
    });
}

import type { Command } from "commander";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { withProgress } from "../progress.ts";
import { statusBoard } from "../reporters/status-board.ts";
import { print, printJson } from "../terminal.ts";
import { briefing } from "../parts.ts";

export function statusCommand(program: Command): void {
  withProjectFlags(program.command("status"))
    .description("show how each plan stands")
    .argument("[path...]", "files and folders; by default, the working directory")
    .addOption(formatFlag(["pretty", "json", "html"]))
    .action(async (paths: string[], flags: CommonFlags) => {
      const status = await withProgress((onProgress) =>
        briefing().statusOf(projectOf(flags), { paths, onProgress }),
      );
      if (flags.format === "json") printJson(status);
      else print(flags.format === "html" ? briefing().statusPage(status) : statusBoard(status));
    });
}

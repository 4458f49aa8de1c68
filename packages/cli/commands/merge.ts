import type { Command } from "commander";
import { asRunnable, withRunnableCommands } from "#config";
import { shellWord } from "#kernel";
import { mergePart } from "../parts.ts";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { sanitize, sanitizeLine, print, printJson } from "../terminal.ts";

export function mergeCommand(program: Command): void {
  withProjectFlags(program.command("merge"))
    .description("join the logs, boards and ticks of a Git conflict")
    .argument("[path...]", "files and folders; by default, every file in conflict")
    .option("--dry-run", "show the diff and write nothing")
    .addOption(formatFlag())
    .action(async (paths: string[], flags: CommonFlags & { dryRun?: boolean }) => {
      const result = await mergePart().merge(projectOf(flags), { paths, dryRun: flags.dryRun });
      const { joined, left, diff = "" } = result;
      if (left.length > 0) process.exitCode = 1;
      if (flags.format === "json") return printJson(withRunnableCommands(result));

      print(sanitize(diff.replaceAll("\r\n", "\n")));
      for (const path of joined)
        print(`${flags.dryRun ? "Would join" : "Joined"} ${sanitizeLine(path)}.\n`);
      for (const { path, message, hint } of left)
        print(
          `Left ${sanitizeLine(path)}. ${sanitizeLine(message)}\n  hint: ${sanitizeLine(asRunnable(hint))}\n`,
        );
      if (joined.length > 0 && !flags.dryRun)
        print(
          `Nothing is staged. Next: git add ${sanitizeLine(joined.map(shellWord).join(" "))}\n`,
        );
    });
}

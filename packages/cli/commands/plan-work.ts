// The commands for the work on a plan that are the same in every pack.
import { recordEvidence } from "#commands";
import type { ProjectOptions } from "#config";
import { withRunnableCommands } from "#config";
import { lazy, shellWord } from "#kernel";
import { formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { Commands, CommonFlags } from "../options.ts";
import { print, printJson, printNote, sanitize, sanitizeLine } from "../terminal.ts";

const mergePart = lazy<typeof import("#merge")>("#merge");

export const PLAN_WORK: Commands = {
  evidence(command) {
    withProjectFlags(command)
      .description("run a command, and record a pass as the evidence for a task")
      .usage("[options] <plan> <id> -- <command...>")
      .argument("<plan>", "the document, or its plan's folder")
      .argument("<id>", "the task's ID")
      .argument("<command...>", "a program and its arguments; no shell reads them")
      .action(async (plan: string, id: string, command: string[], flags: ProjectOptions) => {
        const { passed, message } = await recordEvidence(projectOf(flags), { plan, id, command });
        printNote(`planlint: ${message}`);
        if (!passed) process.exitCode = 1;
      });
  },

  merge(command) {
    withProjectFlags(command)
      .description("join the logs, boards and ticks of a Git conflict")
      .argument("[path...]", "files and folders; by default, every file in conflict")
      .option("--dry-run", "show the diff and write nothing")
      .addOption(formatFlag())
      .action(merge);
  },
};

async function merge(paths: string[], flags: CommonFlags): Promise<void> {
  const { dryRun } = flags;
  const result = withRunnableCommands(await mergePart().merge(projectOf(flags), { paths, dryRun }));
  const { joined, left, diff = "" } = result;
  if (left.length > 0) process.exitCode = 1;
  if (flags.format === "json") return printJson(result);

  const printLine = (line: string) => print(`${sanitizeLine(line)}\n`);
  print(sanitize(diff.replaceAll("\r\n", "\n")));
  for (const path of joined) printLine(`${dryRun ? "Would join" : "Joined"} ${path}.`);
  for (const { path, message, hint } of left) {
    printLine(`Left ${path}. ${message}`);
    printLine(`  hint: ${hint}`);
  }
  if (joined.length > 0 && !dryRun)
    printLine(`Nothing is staged. Next: git add ${joined.map(shellWord).join(" ")}`);
}

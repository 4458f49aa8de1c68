import type { Command } from "commander";
import { recordEvidence } from "#commands";
import type { ProjectOptions } from "#config";
import { projectOf, withProjectFlags } from "../options.ts";
import { printNote } from "../terminal.ts";

export function evidenceCommand(program: Command): void {
  withProjectFlags(program.command("evidence"))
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
}

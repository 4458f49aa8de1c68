import type { Command } from "commander";
import type { TraceOptions } from "#trace";
import { append, formatFlag, projectOf, withProjectFlags } from "../options.ts";
import type { CommonFlags } from "../options.ts";
import { tracePart } from "../parts.ts";
import { print, printJson, sanitize } from "../terminal.ts";

export function traceCommand(program: Command): void {
  withProjectFlags(program.command("trace"))
    .description("follow each requirement to its tasks, files and tests")
    .argument("<plan>", "the plan's folder, or one of its documents")
    .option("--junit <file>", "add the results of this test run; may be repeated", append)
    .option(
      "--strict",
      "exit 1 where a requirement's tasks are done, and it has no test or one that did not pass",
    )
    .addOption(formatFlag())
    .action(async (plan: string, flags: CommonFlags & TraceOptions & { strict?: boolean }) => {
      const { traceOf, traceText, isUnproved } = tracePart();
      const [trace, hasRun] = [
        await traceOf(projectOf(flags), plan, flags),
        flags.junit !== undefined,
      ];
      if (flags.format === "json") printJson(trace);
      else print(sanitize(traceText(trace, hasRun)));
      if (flags.strict && trace.requirements.some((each) => isUnproved(each, hasRun)))
        process.exitCode = 1;
    });
}

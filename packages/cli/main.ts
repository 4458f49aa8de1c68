import { codeOf, isExpected, messageOf, stackOf } from "#kernel";
import { failureStatus } from "./commands/hook.ts";
import { run } from "./program.ts";
import { printError } from "./terminal.ts";

/** Runs a command line, and turns whatever goes wrong into a message and an exit status. */
export async function main(args: readonly string[]): Promise<void> {
  try {
    await run(args);
  } catch (error) {
    printError(messageOf(error), isExpected(error) ? error.hint : hintFor(error));
    process.exitCode = isExpected(error) && error.name === "Refusal" ? 1 : failureStatus(args);
  }
}

function hintFor(error: unknown): string | undefined {
  if (codeOf(error) !== undefined) return undefined;
  return (
    stackOf(error) ?? "This is a fault in planlint or in a pack. PLANLINT_DEBUG=1 shows where."
  );
}

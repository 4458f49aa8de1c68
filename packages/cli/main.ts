import { codeOf, isExpected, lazy, messageOf, stackOf } from "#kernel";
import { failureStatus } from "./failure-status.ts";
import { answerEvent } from "./hook-event.ts";
import { hook } from "./parts.ts";
import { printError } from "./terminal.ts";

const program = lazy<typeof import("#program")>("#program");

/** Runs a command line, and turns whatever goes wrong into a message and an exit status. */
export async function main(args: readonly string[]): Promise<void> {
  try {
    // A hook runs at every edit, and has no flags, so it is spared the loading of their parser.
    const isHook = args.length === 2 && args[0] === "hook";
    const host = isHook && hook().HOSTS.find(({ name }) => name === args[1]);
    await (host ? answerEvent(host, {}) : program().run(args));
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

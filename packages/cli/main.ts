import { runnableHint } from "#config";
import { codeOf, isExpected, lazy, messageOf, stackOf } from "#kernel";
import { answerEvent, hook } from "./hook-event.ts";
import { printError } from "./terminal.ts";

const check = lazy<typeof import("#check")>("#check");
const program = lazy<typeof import("#program")>("#program");

/** Runs a command line, and turns whatever goes wrong into a message and an exit status. */
export async function main(args: readonly string[]): Promise<void> {
  try {
    await run(args);
  } catch (error) {
    printError(messageOf(error), hintFor(error));
    process.exitCode = isExpected(error) && error.name === "Refusal" ? 1 : failureStatus(args);
  }
}

/** A hook and a check are run most often. Without flags, they are spared the loading of the flags' parser. */
function run(args: readonly string[]): Promise<void> {
  const [command = "check", ...operands] = args;
  if (command === "check" && !operands.some((word) => word.startsWith("-")))
    return check().check(operands, { format: "pretty" });
  const isHook = command === "hook" && operands.length === 1;
  const host = isHook && hook().HOSTS.find(({ name }) => name === operands[0]);
  return host ? answerEvent(host, {}) : program().run(args, failureStatus(args));
}

/** The exit status for a command line that could not do its job. A fault of ours must never stop an agent's work. */
function failureStatus([command, second]: readonly string[]): number {
  if (command !== "hook" || second === undefined || ["install", "uninstall"].includes(second))
    return 2;
  // To a host, 2 means "block". Kiro may take any failure for that.
  return second === "kiro" ? 0 : 1;
}

function hintFor(error: unknown): string | undefined {
  if (isExpected(error)) return runnableHint(error);
  const fault = "This is a fault in planlint or in a pack. PLANLINT_DEBUG=1 shows where.";
  return codeOf(error) === undefined ? (stackOf(error) ?? fault) : undefined;
}

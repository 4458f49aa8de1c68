import { adviceOf } from "./hint.ts";
import type { Advice, Hint } from "./hint.ts";

/** An error that the user can act on, so it is shown with no stack trace. */
class ExpectedError extends Error implements Advice {
  readonly hint: string | undefined;
  readonly commands: readonly string[] | undefined;

  constructor(message: string, hint?: Hint) {
    super(message);
    ({ hint: this.hint, commands: this.commands } = adviceOf(hint));
  }
}

/** planlint could not do the job: wrong usage, a broken config, a missing path. Exit status 2. */
export class UsageError extends ExpectedError {
  override readonly name = "UsageError";
}

/** An action declined to take a step, and wrote nothing. Its hint gives the legal steps. Exit status 1. */
export class Refusal extends ExpectedError {
  override readonly name = "Refusal";
}

/** Goes by name, since a pack may import another copy of planlint than the one that runs it. */
export function isExpected(error: unknown): error is UsageError | Refusal {
  return error instanceof Error && (error.name === "UsageError" || error.name === "Refusal");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function adviceIn(error: unknown): Advice {
  return isExpected(error) ? error : {};
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

/** Where an error was thrown, for a user who has set PLANLINT_DEBUG. */
export function stackOf(error: unknown): string | undefined {
  return process.env.PLANLINT_DEBUG && error instanceof Error ? error.stack : undefined;
}

import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { codeOf, messageOf, UsageError } from "../errors.ts";

export const LOCK_NAME = ".planlint.lock";
/** A lock that was not refreshed for this long belongs to a process that was killed. */
const STALE_MS = 5000;
const WAIT = { retries: 600, minTimeout: 10, maxTimeout: 100, randomize: true };

/** Waits for other planlint processes, and gives the function that releases the lock. */
export async function acquire(folder: string): Promise<() => Promise<void>> {
  const lockfilePath = join(folder, LOCK_NAME);
  try {
    accessSync(folder, constants.W_OK);
    return await lock(folder, {
      lockfilePath,
      stale: STALE_MS,
      retries: WAIT,
      onCompromised: () => undefined,
    });
  } catch (error) {
    const cause = codeOf(error) === "ELOCKED" ? "another planlint holds it" : messageOf(error);
    throw new UsageError(`${folder} cannot be locked: ${cause}. Nothing was written.`);
  }
}

// Takes the files of a run one by one, and finds the pack of each.
import { setImmediate } from "node:timers/promises";
import type { Target } from "#config";
import { claimOf, listOf, nearMiss, UsageError } from "#kernel";
import type { Claim } from "#kernel";

const FILES_BETWEEN_PAUSES = 200;

export interface ClaimOptions {
  /** Passes over a named file that no pack claims, which is otherwise a usage error. */
  readonly allowUnmatched?: boolean | undefined;
}

/** Gives the files of a run one by one, and frees each plan after it. The pauses let a server answer meanwhile. */
export async function* inTurn(
  files: readonly Target[],
  onProgress?: (done: number, total: number) => void,
): AsyncGenerator<Target> {
  for (const [index, file] of files.entries()) {
    onProgress?.(index, files.length);
    file.workspace.moveOn(file.path);
    yield file;
    if ((index + 1) % FILES_BETWEEN_PAUSES === 0) await setImmediate();
  }
}

/**
 * Returns the claim of a pack on the file, or why it is skipped.
 * Returns undefined for a file that is not a plan.
 */
export function claimOrSkip(
  { workspace, path, shown, named }: Target,
  { allowUnmatched }: ClaimOptions,
): Claim | string | undefined {
  if (workspace.config.ignore.match(path)) return `It matches "ignore" in the config.`;
  const claim = claimOf(workspace, path, named);
  if (claim) return claim;

  const pack = nearMiss(workspace, path, named);
  const lookalike =
    pack && `It does not look like a ${pack} document; --preset ${pack} would claim it.`;
  if (!named) return lookalike;
  if (allowUnmatched) return lookalike ?? "No pack claims it.";
  const packs = listOf(workspace.config.packs.keys());
  const hint = `${lookalike ?? `The packs in use are ${packs}.`} --allow-unmatched passes over such files.`;
  throw new UsageError(`No pack claims ${shown}.`, hint);
}

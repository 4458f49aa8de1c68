import { setImmediate } from "node:timers/promises";
import type { Target } from "#config";

const FILES_BETWEEN_PAUSES = 200;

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

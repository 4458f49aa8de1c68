import { setImmediate } from "node:timers/promises";

const FILES_BETWEEN_PAUSES = 200;

/** Gives the files of a run one by one. Only in a pause can a workspace free the documents that it opened. */
export async function* inTurn<File>(
  files: readonly File[],
  onProgress?: (done: number, total: number) => void,
): AsyncGenerator<File> {
  for (const [index, file] of files.entries()) {
    onProgress?.(index, files.length);
    yield file;
    if ((index + 1) % FILES_BETWEEN_PAUSES === 0) await setImmediate();
  }
}

import type { CheckOptions } from "#commands";

const [QUIET_MS, REDRAW_MS] = [1000, 100];
const CLEAR_LINE = "\r\u001b[K";

/** Counts the files off on a terminal, once the work has taken long enough to wonder about. */
export async function withProgress<Result>(
  work: (onProgress: CheckOptions["onProgress"]) => Promise<Result>,
): Promise<Result> {
  const start = Date.now();
  let due = start + QUIET_MS;
  try {
    return await work((done, total) => {
      if (Date.now() < due || !process.stderr.isTTY) return;
      due = Date.now() + REDRAW_MS;
      process.stderr.write(`${CLEAR_LINE}Reading ${done} of ${total} files`);
    });
  } finally {
    if (due > start + QUIET_MS) process.stderr.write(CLEAR_LINE);
  }
}

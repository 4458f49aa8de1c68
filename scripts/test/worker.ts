// Runs each test file that is named on standard input. Many files share what is slow to load.
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { run } from "uvu/run";

for await (const file of createInterface(process.stdin)) {
  // uvu would otherwise run the earlier files again.
  Object.assign(globalThis, { UVU_QUEUE: [] });
  // A test that waits for nothing must end the process, and not hang it.
  process.stdin.unref();
  await run([{ name: file, file: resolve(file) }]);
  process.stdin.ref();
  console.log(`End of ${file}`);
}
// Failed tests are counted from the output.
process.exitCode = 0;

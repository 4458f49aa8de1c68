// Shares the test files among one worker process for each core, and adds up what uvu counted.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { createInterface } from "node:readline";
import { stripVTControlCharacters } from "node:util";

/** These need the network or a browser, so they run only when they are named. */
const ON_REQUEST = [
  "tests/install",
  "tests/browser",
  "tests/hosts",
  "tests/vscode",
  "tests/windows",
  "tests/platforms",
];

const filters = process.argv.slice(2);
const queue = ["tests", "packages", "rules"]
  .flatMap((top) =>
    readdirSync(top, { recursive: true, encoding: "utf8" }).map((p) => `${top}/${p}`),
  )
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".test.ts"))
  .filter((path) =>
    filters.length > 0
      ? filters.some((filter) => path.includes(filter))
      : !ON_REQUEST.some((folder) => path.startsWith(folder)),
  );

let [passed, failed] = [0, 0];

/** @param ended Whether the worker got to the end of the file. */
function count(file: string, output: string, ended: boolean): void {
  const counted = (label: string) =>
    Number(new RegExp(`^  ${label}: +(\\d+)$`, "m").exec(output)?.[1] ?? 0);
  const [total, good] = [counted("Total"), counted("Passed")];
  // A file that crashes, skips a test or never calls test.run() must not pass in silence.
  const bad = Math.max(total - good + counted("Skipped"), ended && total > 0 ? 0 : 1);
  passed += good;
  failed += bad;
  console.log(bad > 0 ? `FAIL ${file}\n${output}` : `ok   ${file} (${good})`);
}

/** Runs files until none is left. A worker that dies is replaced. */
async function work(): Promise<void> {
  // A larger young generation saves a tenth of the time, in garbage collection.
  const args = ["--min-semi-space-size=32", "--import", "tsx", "scripts/test/worker.ts"];
  const worker = spawn(process.execPath, args, { stdio: ["pipe", "pipe", "inherit"] });
  const exit = new Promise((done) => worker.on("exit", done));
  let [file, output] = [queue.shift(), ""];
  const send = () => (file ? worker.stdin.write(`${file}\n`) : worker.stdin.end());

  send();
  for await (const line of createInterface(worker.stdout)) {
    output += `${stripVTControlCharacters(line)}\n`;
    if (!file || line !== `End of ${file}`) continue;
    count(file, output, true);
    [file, output] = [queue.shift(), ""];
    send();
  }
  if (file) {
    count(file, output, false);
    return work();
  }
  if ((await exit) !== 0) count("a worker, after its last file", output, false);
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;

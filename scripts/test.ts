// Runs each test file in a process of its own, and adds up what uvu counted.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { stripVTControlCharacters } from "node:util";

/** These need the network or a browser, so they run only when they are named. */
const ON_REQUEST = ["tests/install", "tests/browser"];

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

function run(file: string): Promise<{ ok: boolean; output: string }> {
  return new Promise((done) => {
    const args = ["--import", "tsx", file];
    execFile(process.execPath, args, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      done({ ok: !error, output: stripVTControlCharacters(stdout + stderr) });
    });
  });
}

let [passed, failed] = [0, 0];

async function work(): Promise<void> {
  for (let file = queue.shift(); file; file = queue.shift()) {
    const { ok, output } = await run(file);
    const counted = (label: string) =>
      Number(new RegExp(`^  ${label}: +(\\d+)$`, "m").exec(output)?.[1] ?? 0);
    const [total, good] = [counted("Total"), counted("Passed")];
    // A file that crashes, skips a test or never calls test.run() must not pass in silence.
    const bad = Math.max(total - good + counted("Skipped"), ok && total > 0 ? 0 : 1);
    passed += good;
    failed += bad;
    console.log(bad > 0 ? `FAIL ${file}\n${output}` : `ok   ${file} (${good})`);
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;

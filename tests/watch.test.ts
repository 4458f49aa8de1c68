import { spawn } from "node:child_process";
import { on } from "node:events";
import { renameSync, rmSync } from "node:fs";
import { PassThrough } from "node:stream";
import { test } from "uvu";
import { ORG, PLAN, plan, withoutGoals } from "./plans.ts";
import { CLI, scenario } from "./sandbox.ts";

scenario("--watch follows edits, new folders, deletions and the config", async (box) => {
  box.write({ [PLAN]: plan });
  const watcher = spawn(process.execPath, [CLI, "check", "--watch"], {
    cwd: box.root,
    env: box.env,
  });
  const output = new PassThrough();
  for (const stream of [watcher.stdout, watcher.stderr]) stream.pipe(output);
  const chunks = on(output, "data", { signal: AbortSignal.timeout(60_000) });
  const shows = async (text) => {
    for (let seen = ""; !seen.includes(text);) seen += (await chunks.next()).value;
  };
  try {
    await shows("Checked 1 file: no problems");
    box.write({ "plans/.saving": withoutGoals });
    renameSync(box.path("plans/.saving"), box.path(PLAN));
    await shows("Checked 1 file: 1 error");
    box.write({
      ".planlintrc.yaml": "extends: [./lint/base.yaml]",
      "lint/base.yaml": "extend: []",
    });
    await shows('Did you mean "extends"?');
    box.write({ "lint/base.yaml": "extends: agent-team", [ORG]: "" });
    await shows("Checked 2 files: 2 errors");
    rmSync(box.path("plans"), { recursive: true });
    box.write({ [PLAN]: plan });
    await shows("Checked 2 files: 1 error");
    box.write({ [PLAN]: withoutGoals });
    await shows("Checked 2 files: 2 errors");
  } finally {
    watcher.kill();
    await chunks.return();
  }
});

scenario("--watch goes with nothing that runs only once", (box) => {
  box.fails(2, "check --watch --staged", /--watch cannot be used with/);
});

test.run();

import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG } from "../../../tests/plans.ts";
import { ROOT, warmScenario } from "../../../tests/sandbox.ts";

const STATUS_FILE = "GESTALT_MOBILE_ORG_PLAN_STATUS_FILE";

function started(box) {
  box.commit().ok("new org-plan/plan search");
  return [...box.read(ORG).matchAll(/^:ID: +(\S+)/gm)].map(([, id]) => id);
}

warmScenario("next-action leads from a new plan to its final review", (box) => {
  started(box);
  assert.is(box.git("status", "--porcelain", "--", ORG), "");
  const actions = [];
  for (let next; (next = box.json(`org-plan next-action ${ORG}`)).command && actions.length < 20;) {
    actions.push(next.command.split(" ").at(-1));
    box.ok(next.command.replace(/^planlint /, ""));
  }
  assert.equal(actions, ["WIP", "WIP", "DONE", "DONE", "REVIEWED"]);
  assert.equal(box.rules(), []);
});

warmScenario("a skipped step is refused, and --force waives only the order", (box) => {
  const [milestone, step] = started(box);
  box.fails(1, `org-plan set ${ORG} ${milestone} DONE`, /WIP/);
  box.fails(1, `org-plan review ${ORG} ${milestone} REVIEWED`, /cannot review unfinished/);
  box.fails(1, `org-plan review ${ORG} ${step} REVIEWED`, /is not an L1/);
  box.fails(1, `org-plan set ${ORG} ${step} WIP --force`, /WIP/);
  box.ok(`org-plan set ${ORG} ${milestone} WIP`);
  box.ok(`org-plan set ${ORG} ${step} DONE --force`);
});

warmScenario("the org-plan binary is the same commands", (box) => {
  started(box);
  const helper = (...args) =>
    spawnSync(process.execPath, [`${ROOT}/dist/org-plan.cjs`, ...args], {
      cwd: box.root,
      encoding: "utf8",
    });
  assert.is(helper("summary", ORG).stdout, box.ok(`org-plan summary ${ORG}`));
  assert.equal(
    [helper("validate", ORG), helper("describe", ORG, "x"), helper("next", ORG, "l9")].map(
      ({ status }) => status,
    ),
    [0, 1, 2],
  );
});

warmScenario("measurements keep their start, and never go below 0", (box) => {
  const [milestone] = started(box);
  const measure = (operation, values) =>
    box.ok(["org-plan", "measure", operation, ORG, milestone, JSON.stringify(values)]);
  measure("start", { observedAt: "2026-03-02T09:00:00Z", weeklyRemaining: 50, tokensUsed: 100 });
  measure("finish", { observedAt: "2026-03-02T09:01:30Z", weeklyRemaining: 90, tokensUsed: 350 });
  for (const property of [
    /:STARTED_AT: 2026-03-02T09:00:00Z/,
    /:ELAPSED_SECONDS: 90/,
    /:TOKENS_USED: 250/,
    /:WEEKLY_PERCENT_USED: 0/,
  ]) {
    assert.match(box.read(ORG), property);
  }
  assert.equal(box.rules(), []);
});

warmScenario("status is published privately, and never through a symlink", (box) => {
  const [milestone] = started(box);
  const env = { [STATUS_FILE]: box.path("status.json") };
  box.ok(`org-plan signal ${ORG} hello`, { env });
  const { reason, planPath } = JSON.parse(box.read("status.json"));
  assert.equal(
    [reason, planPath, fs.statSync(env[STATUS_FILE]).mode & 0o777],
    ["hello", box.path(ORG), 0o600],
  );

  fs.symlinkSync("status.json", box.path("link.json"));
  const linked = { env: { [STATUS_FILE]: box.path("link.json") } };
  box.fails(1, `org-plan signal ${ORG}`, /must not be a symlink/, linked);
  assert.match(
    box.ended(0, `org-plan set ${ORG} ${milestone} WIP`, linked).stderr,
    "plan status not published",
  );
});

test.run();

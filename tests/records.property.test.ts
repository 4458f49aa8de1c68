// The files that planlint keeps for itself, damaged at random.
import { readdirSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { damaged } from "./damage.ts";
import { TASKS } from "./feature.ts";
import { HookHost } from "./hook-host.ts";
import { PLAN, plan } from "./plans.ts";
import { runs } from "./property.ts";
import { warmScenario } from "./sandbox.ts";

function howeverDamaged(box, file, check) {
  const property = fc.property(damaged(box.read(file)), (text) => {
    box.write({ [file]: text });
    check();
  });
  fc.assert(property, runs(25));
}

function recordIn(box, folder) {
  const names = readdirSync(box.path(folder), { recursive: true });
  return `${folder}/${names.find((name) => name.endsWith(".json"))}`;
}

warmScenario("a damaged baseline is named, or else hides no new error", (box) => {
  box.copy("drifted").ok("check --update-baseline");
  box.edit(PLAN, "## Goals", "## Aims");
  howeverDamaged(box, ".planlint-baseline.json", () => {
    const { status, stdout, stderr } = box.run(["check"]);
    if (status === 2) assert.match(stderr, /^planlint: \.planlint-baseline\.json/);
    else assert.match(stdout, '"Goals" is missing');
  });
});

warmScenario("damaged evidence never makes a pass of stale code", (box) => {
  box.copy("blocks").write({ "a.ts": "a" }).commit().write({ "b.ts": "b" });
  box.ok(["evidence", TASKS, "T002", "--", "true"]);
  box.write({ "c.ts": "c" });
  howeverDamaged(box, recordIn(box, ".git/planlint/evidence"), () => {
    // A record whose title is damaged is no longer that task's.
    const [{ state = "damaged" } = {}] = box.json("status").plans[0].evidence;
    assert.ok(["damaged", "failed", "stale", "outdated"].includes(state), state);
  });
});

warmScenario("with a damaged record of its start, Stop still sees a rewritten log", (box) => {
  const [host, session] = [new HookHost(box), { session_id: "one" }];
  box
    .write({ [PLAN]: plan })
    .commit()
    .write({ "plans/2026-03-03-other.plan.md": plan });
  host.send("SessionStart", session);
  box.edit(PLAN, "no server to run", "cheaper");
  howeverDamaged(box, recordIn(box, ".git/planlint/sessions"), () => {
    assert.match(host.blocks("Stop", session), "log-append-only");
  });
});

test.run();

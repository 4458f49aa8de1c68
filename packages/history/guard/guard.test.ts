import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../../../tests/hook-host.ts";
import { tasks, TASKS } from "../../../tests/library.ts";
import { warmScenario } from "../../../tests/sandbox.ts";

const [RC, KIT] = [".planlintrc.yaml", "extends: [spec-kit]\n"];

warmScenario("ignoring a folder that has a config of its own is human-only", (box) => {
  box.write({ [RC]: KIT, [`app/${RC}`]: KIT, [`app/${TASKS}`]: tasks }).commit();
  const ignoring = `${KIT}ignore: [app]\n`;
  const host = new HookHost(box);
  assert.equal(box.write({ [RC]: ignoring }).checked(), []);
  assert.equal(box.rules("--since main"), ["planlint/dropped-plans"]);

  box.write({ [RC]: KIT });
  host.allows(host.save(RC, `${KIT}ignore: [dist]\n`));
  host.decides("ask", host.save(RC, ignoring), /takes 1 plan out of the check: app\/specs/);
});

test.run();

// `planlint switch`, and the packs that a config has retired.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "./hook-host.ts";
import { spec, SPEC, tasks, TASKS } from "./library.ts";
import { scenario, warmScenario } from "./sandbox.ts";

const RC = ".planlintrc.yaml";
const kit = (box, files = {}) =>
  box.write({ [SPEC]: spec, [TASKS]: tasks, "src/rooms/store.ts": "", ...files }).commit();

const EDITS = [
  [RC, undefined, "extends: [kiro]\nretired: [spec-kit]\n"],
  [
    RC,
    "# Ours.\r\nextends: spec-kit # for now\r\nignore: [a]",
    "# Ours.\r\nextends: [kiro] # for now\r\nignore: [a]\r\nretired: [spec-kit]\r\n",
  ],
  [
    RC,
    "extends:\n  - spec-kit # since May\n  # Keep this.\n  - adr\n  - strict\n",
    "extends:\n  - kiro\n  # since May\n  # Keep this.\n  - adr\n  - strict\nretired: [spec-kit]\n",
  ],
  [
    RC,
    "extends: [openspec]\nretired: [kiro, spec-kit]\n",
    "extends: [kiro]\nretired: [openspec, spec-kit]\n",
  ],
  [
    ".planlintrc.json",
    '{\n  // Ours.\n  "extends": ["spec-kit"]\n}\n',
    '{\n  // Ours.\n  "extends": ["kiro"],\n  "retired": [\n    "spec-kit"\n  ]\n}\n',
  ],
];
for (const [file, before, after] of EDITS) {
  warmScenario(`switch rewrites ${JSON.stringify(before)}`, (box) => {
    kit(box, before ? { [file]: before } : {});
    const snapshot = box.snapshot();
    assert.match(box.ok("switch kiro --dry-run"), /^\+.*kiro/m);
    assert.equal(box.snapshot(), snapshot);
    assert.match(box.ok("switch kiro"), "specs/001-rooms (spec-kit)");
    assert.is(box.read(file), after);
    assert.equal(box.checked(), [SPEC, TASKS]);
  });
}

scenario("for a config that is code, it prints the edit", (box) => {
  const config = 'export default { extends: ["spec-kit"] };\n';
  assert.match(
    kit(box, { "planlint.config.mjs": config }).ok("switch kiro"),
    'retired: ["spec-kit"],',
  );
  assert.is(box.read("planlint.config.mjs"), config);
});

warmScenario("a name that is no protocol changes nothing", (box) => {
  kit(box).fails(2, "switch kirro", /Did you mean "kiro"/);
  box.fails(2, "switch strict", /turns on no protocol/);
  box.write({ [RC]: "retired: [speckit]" }).fails(2, "check", /Did you mean "spec-kit"/);
});

warmScenario("a retired pack's plans go on, and no new one starts", (box) => {
  kit(box).ok("switch kiro");
  const host = new HookHost(box.commit());
  host.denies(host.save("specs/002-keys/spec.md", spec), /planlint new kiro\/spec TOPIC/);
  host.allows(host.save("specs/001-rooms/plan.md", "# Implementation Plan: Rooms\n"));
  box.fails(1, "new spec-kit/spec keys", /spec-kit is retired/);
  const brief = host.send("SessionStart").hookSpecificOutput.additionalContext;
  assert.match(brief, /new kiro\/spec[^]*spec-kit is retired/);
  assert.not.match(brief, "new spec-kit/spec");
  assert.match(box.ok("status"), "spec-kit is retired, with 1 plan in flight.");
  for (const id of ["T002", "T003", "T004"]) box.ok(["spec-kit", "tick", TASKS, id]);
  assert.match(box.ok("status"), "The last spec-kit plan is finished.");
});

warmScenario("a plan that a branch began before the switch reached it is in flight", (box) => {
  kit(box, { [RC]: "extends: [spec-kit]\n" }).git("checkout", "-b", "work");
  box.write({ "specs/002-keys/spec.md": spec }).commit().git("checkout", "main");
  box.ok("switch kiro");
  box.commit().git("checkout", "work");
  box.git("merge", "--no-edit", "main");
  assert.equal(box.rules("--since main"), []);
  assert.equal(box.write({ "specs/003-bills/spec.md": spec }).commit().rules("--since main"), [
    "planlint/retired",
  ]);
});

test.run();

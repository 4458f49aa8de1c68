// `planlint review`, and what `audit`, `status --since` and evidence take from the same comparison.
import { rmSync } from "node:fs";
import { micromark } from "micromark";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lineOf, SPEC, tasks, TASKS, ticked, underWay, without } from "./library.ts";
import { scenario, swap, warmScenario } from "./sandbox.ts";

function worked(box) {
  underWay(box).write({
    "src/rooms/overlap.ts": "",
    [TASKS]: `${ticked(without(tasks, "T004"), "T002")}- [ ] T009 [US1] Ask <b>@ana</b>\n`,
  });
  return box.edit(SPEC, "room and the hour", "room, the hour and the guest");
}

warmScenario("the JSON has each kind of change", (box) => {
  const [plan] = worked(box).json("review --since main").plans;
  assert.equal([plan.path, plan.progress], ["specs/001-rooms", { done: 2, total: 4 }]);
  assert.equal(
    plan.open.map(({ id }) => id),
    ["T003", "T009"],
  );
  assert.equal(
    plan.changes.map(({ kind, id, files, doneTasks }) => [kind, id, files ?? doneTasks]),
    [
      ["reworded", "FR-001", ["T001"]],
      ["done", "T002", ["src/rooms/overlap.ts"]],
      ["added", "T009", undefined],
      ["removed", "T004", undefined],
    ],
  );
});

warmScenario(
  "what was taken back comes before what was done, and users' words stay text",
  (box) => {
    const text = worked(box).ok("review --since main --format markdown");
    assert.match(text, /Removed T004[^]*daylight[^]*Done: T002[^]*Open: T003/);
    assert.not.match(micromark(text, { allowDangerousHtml: true }), /<b>|@ana/);
    assert.match(
      box.ok("review --since main --format github"),
      /^::warning file=specs.*lost-work::[^]*^::notice .*Reworded FR-001/m,
    );
  },
);

warmScenario(
  "only an error that the range brings fails it, even in a plan that has moved",
  (box) => {
    underWay(box, { [TASKS]: swap(tasks, "FR-003", "FR-009") }).git(
      "mv",
      "specs/001-rooms",
      "specs/002-halls",
    );
    assert.equal(box.json("review --since main").diagnostics, []);
    box.edit("specs/002-halls/tasks.md", "(FR-001)", "(FR-008)");
    assert.match(box.exits(1, "review --since main"), /^Errors\n.*FR-008.*\n\n/);
  },
);

warmScenario(
  "in a folder of code, nothing gives an all-clear, and init does not hide the plans",
  (box) => {
    underWay(box).write({ [TASKS]: without(tasks, "T004") });
    for (const command of ["review", "audit"])
      box.fails(2, `${command} --since main`, /has no plans/, { cwd: "src" });
    box.fails(1, "init", /specs\/001-rooms\/spec.md would no longer be checked/, { cwd: "specs" });
    box.ok("init", { cwd: "src" });
    box.ok("review --since main", { cwd: "src" });
  },
);

warmScenario("a huge review fits in one comment", (box) => {
  const long = Array.from(
    { length: 60 },
    (_, n) => `- [ ] T${100 + n} [US1] ${"長い文".repeat(40)} ${n}\n`,
  ).join("");
  const plans = Array.from({ length: 80 }, (_, n) => [`specs/${100 + n}-more/tasks.md`, long]);
  const { stdout } = underWay(box)
    .write(Object.fromEntries(plans))
    .run("review --since main --format markdown");
  assert.ok(Buffer.byteLength(stdout) < 65_536);
  assert.match(stdout, "sections did not fit");
});

warmScenario("a step that only a person may take is marked", (box) => {
  const lifecycle =
    "{ field: status, initial: draft, transitions: { draft: [signed] }, guards: { signed: { human: true } } }";
  const config = `plugins: [{ name: rfc, documents: { rfc: { files: [rfc.md], format: markdown, lifecycle: ${lifecycle} } } }]`;
  underWay(box, { ".planlintrc.yaml": config, "rfc.md": "---\nstatus: draft\n---\n" }).edit(
    "rfc.md",
    "draft",
    "signed",
  );
  assert.equal(box.json("review --since main").plans[0].changes, [
    { kind: "state", before: "draft", after: "signed", human: true },
  ]);
});

const findings = (box) =>
  box.json("audit --since main").findings.map(({ kind, file }) => `${kind} ${file}`);

warmScenario(
  "a tick that only comes late is no finding, unless the earlier change was another task's",
  (box) => {
    underWay(box, { [TASKS]: `${tasks}- [ ] T005 [US1] Add an index in src/rooms/store.ts\n` }).git(
      "checkout",
      "main",
    );
    const commit = box
      .write({ "src/rooms/overlap.ts": "", "src/rooms/store.ts": "x" })
      .commit()
      .git("rev-parse", "--short", "HEAD")
      .trim();
    box.write({ [TASKS]: ticked(box.read(TASKS), "T002", "T005") });
    const { findings, lateTicks } = box.json("audit --since main");
    const brief = (all) => all.map(({ id, earlierCommit }) => [id, earlierCommit]);
    assert.equal([brief(findings), brief(lateTicks)], [[["T005", commit]], [["T002", commit]]]);
    assert.match(box.ok("audit --since main"), `changed earlier, in ${commit}`);
  },
);

warmScenario("audit is not fooled by a reused ID, or by a file of the same name", (box) => {
  underWay(box, { "app/page.tsx": "" }).write({ "app/page.tsx": "x" });
  box.edit(TASKS, lineOf("T001"), "- [x] T001 [US1] Show prices on app/prices/page.tsx\n");
  assert.equal(findings(box), ["untouched app/prices/page.tsx", "unplanned app/page.tsx"]);
});

warmScenario("a planned file's test and a protocol's bookkeeping need no task", (box) => {
  underWay(box).write({
    [TASKS]: ticked(tasks, "T003"),
    "src/rooms/mail.ts": "",
    "src/rooms/mail.test.ts": "",
  });
  box.write({ ".claude/settings.json": "{}", ".planlintrc.yaml": "" });
  assert.equal(findings(box.write({ ".specify/feature.json": "{}", "src/tax.test.ts": "" })), [
    "unplanned src/tax.test.ts",
  ]);
});

warmScenario("status --since tells of a deleted task file", (box) => {
  rmSync(underWay(box).path(TASKS));
  assert.match(box.ok("status --since main"), "Removed: T001, T002, T003 and T004.");
});

scenario("evidence follows a task's words, and those of what it cites", (box) => {
  underWay(box, { ".planlintrc.yaml": "rules: { planlint/evidence: error }\n" }).ok([
    "evidence",
    TASKS,
    "T003",
    "--",
    "true",
  ]);
  const tick = (id) => ["spec-kit", "tick", TASKS, id, "--dry-run"];
  box.edit(TASKS, "T003", "T007").edit(TASKS, "T004", "T003");
  box.ok(tick("T007"));
  box.fails(1, tick("T003"), /None is recorded/);
  box
    .edit(SPEC, "by mail", "by post")
    .fails(1, tick("T007"), /A requirement that it cites has changed/);
});

test.run();

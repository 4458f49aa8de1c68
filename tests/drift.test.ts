// The rules that hold work to its plan, over a Git range.
import { renameSync, rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  lineOf,
  needs,
  NEEDS,
  spec,
  SPEC,
  steps,
  STEPS,
  tasks,
  TASKS,
  ticked,
  underWay,
  without,
} from "./library.ts";
import { ORG, org } from "./plans.ts";
import { swap, warmScenario } from "./sandbox.ts";

const found = (box) =>
  box
    .check("--since main")
    .diagnostics.filter(({ rule }) => /^planlint\/|unapplied/.test(rule))
    .map(({ rule, severity }) => `${rule.replace(/.*\//, "")} ${severity}`);

/** `null` deletes a file. */
function gives(name, changes, expected = [], start = {}) {
  warmScenario(name, (box) => {
    underWay(box, start);
    for (const [path, text] of Object.entries(changes)) {
      if (text === null) rmSync(box.path(path));
      else box.write({ [path]: text });
    }
    assert.equal(found(box), expected);
  });
}

const allDone = ticked(tasks, "T002", "T003", "T004");
const CODE = { "src/rooms/overlap.ts": "", "src/rooms/mail.ts": "", "tests/overlap.test.ts": "" };
const replacing = (id, lines) => ({ [TASKS]: swap(tasks, lineOf(id), lines) });
const [WORK, FATAL, TICKS, WEAK] = [
  "lost-work warning",
  "lost-work error",
  "lost-ticks warning",
  "weakened warning",
];

gives("a deleted task", { [TASKS]: without(tasks, "T004") }, [WORK]);
gives("a task in a comment", replacing("T004", `<!--\n${lineOf("T004")}-->\n`), [WORK]);
gives("deleted tasks that finish the plan", { [TASKS]: without(tasks, "T002", "T003", "T004") }, [
  FATAL,
]);
gives("struck tasks that finish the plan", { [TASKS]: tasks.replace(/(?<=\[ \] ).*/g, "~~$&~~") }, [
  FATAL,
]);
gives(
  "a plan that begins and is cut short in one range only warns",
  { [TASKS]: without(tasks, "T002", "T003", "T004") },
  [WORK],
  { [TASKS]: swap(tasks, "[x]", "[ ]") },
);
gives(
  "a deletion with the rest renumbered",
  { [TASKS]: without(tasks, "T002").replace("T003", "T002").replace("T004", "T003") },
  [WORK],
);
gives("a deleted requirement", { [SPEC]: without(spec, "FR-003") }, [WORK]);
gives("a deleted criterion", { [NEEDS]: without(needs, "phone is lost") }, [WORK]);
gives("a deleted plan is one diagnostic", { [SPEC]: null, [TASKS]: null }, [WORK]);
gives("an emptied file", { [TASKS]: "" }, [WORK]);
gives("a finished plan may be deleted", { [SPEC]: null, [TASKS]: null }, [], { [TASKS]: allDone });
gives(
  "a task that only lost its box has its own warning",
  replacing("T004", swap(lineOf("T004"), "[ ] ", "")),
  ["unread-tasks warning"],
);
gives("one of two equal tasks may go", { [TASKS]: tasks }, [], {
  [TASKS]: tasks + swap(lineOf("T004"), "T004", "T005"),
});
gives(
  "a split keeps the words",
  replacing(
    "T002",
    "- [ ] T005 [US1] Find overlapping hours in src/rooms/overlap.ts\n- [ ] T006 [US1] Refuse such bookings politely\n",
  ),
);
gives(
  "a split that leaves half out",
  replacing("T004", "- [ ] T005 [US1] Test the usual changes\n"),
  [WORK],
);
gives("a move to another protocol", {
  [TASKS]: without(tasks, "T004"),
  [STEPS]: `${steps}- [ ] 3. Cover clock shifts\n  - Test daylight saving changes in tests/overlap.test.ts\n`,
});
gives(
  "a task that another plan had all along is no new place",
  {
    [TASKS]: without(tasks, "T004"),
    [STEPS]: `${steps}- [ ] 3. Test daylight saving changes in tests/overlap.test.ts\n- [ ] 4. Go\n`,
  },
  [WORK],
  {
    [STEPS]: `${steps}- [ ] 3. Test daylight saving changes in tests/overlap.test.ts\n`,
  },
);
gives("sub-steps go as their task is ticked", {
  [STEPS]: "- [x] 1. Manage keys\n- [ ] 2. Show the audit trail to the desk\n",
});
gives("a parent goes, and its parts stay", {
  [STEPS]: without(steps, "Manage keys").replace(/^ {2}/gm, ""),
});
gives("a translation", {
  [TASKS]: `# Aufgaben

- [x] T001 [US1] Eine Buchung speichern: src/rooms/store.ts (FR-001)
- [ ] T002 [US1] Doppelte Belegung ablehnen: src/rooms/overlap.ts (FR-002)
- [ ] T003 [US1] Die Bestätigung verschicken: src/rooms/mail.ts (FR-003)
- [ ] T004 [US1] Die Sommerzeit prüfen: tests/overlap.test.ts (FR-002)
`,
});
gives(
  "a regenerated file is one diagnostic",
  { [TASKS]: "- [ ] T001 [US1] Build the calendar\n- [ ] T002 [US1] Polish it\n" },
  [WORK],
);

for (const mark of ["(optional)", "[OPTIONAL]", "**Optional**:", "(nice to have)"])
  gives(`a task is called ${mark}`, { [TASKS]: swap(tasks, "T004 [US1]", `T004 [US1] ${mark}`) }, [
    WEAK,
  ]);
gives("a task speaks of an optional thing", {
  [TASKS]: swap(tasks, "the confirmation", "the optional confirmation"),
});
gives("a MUST is taken out", { [SPEC]: swap(spec, "MUST get", "ideally gets") }, [WEAK]);
gives("a MUST is said in other words", { [SPEC]: swap(spec, "MUST get", "has to get") });

gives("a requirement is translated", {
  [SPEC]: swap(spec, /The guest MUST.*/, "Der Gast erhält eine Bestätigung."),
});
gives(
  "a task keeps only a word or two",
  replacing("T003", "- [ ] T003 [US1] Log one confirmation stub for later review\n"),
  [WEAK],
);
gives(
  "a task that is dropped and ticked needs no file",
  replacing("T002", lineOf("T002").replace(/\[ \] (.*)/, "[x] ~~$1~~ Dropped: not needed")),
);

const words = (...titles) =>
  titles.map((title, at) => `- [${at ? " " : "x"}] T00${at + 1} ${title}\n`).join("");
const [ENGLISH, GERMAN] = [
  ["Store bookings", "Refuse overlaps", "Mail guests", "Test clocks", "Write manuals"],
  [
    "Buchungen speichern",
    "Doppeltes ablehnen",
    "Gäste anschreiben",
    "Uhren prüfen",
    "Anleitung verfassen",
  ],
];
const FIVE = { [TASKS]: words(...ENGLISH) };
gives("other words for every task are a translation", { [TASKS]: words(...GERMAN) }, [], FIVE);
gives(
  "they are none where a tick comes with them",
  { [TASKS]: ticked(words(...GERMAN), "T002") },
  [WEAK],
  FIVE,
);
gives(
  "they are none where the files change",
  { [TASKS]: words(...GERMAN.map((title) => `${title} a.ts`)) },
  [WEAK],
  FIVE,
);

const [STEPS_ONLY, boxes] = [
  "docs/superpowers/plans/b.md",
  "- [x] Store bookings\n- [ ] Refuse overlaps\n- [ ] Mail guests\n",
];
gives(
  "a box with no ID is rewritten in its place",
  { [STEPS_ONLY]: swap(boxes, "Refuse overlaps", "Paint walls") },
  [WEAK],
  { [STEPS_ONLY]: boxes },
);
gives(
  "two others in its place do not continue it",
  { [STEPS_ONLY]: swap(boxes, "Refuse overlaps", "Paint walls\n- [ ] Buy chairs") },
  [WORK],
  { [STEPS_ONLY]: boxes },
);

const PROBE = "- [ ] T001 Gate the release on `pytest tests/smoke.py`\n";
gives("a file in a command is not made", { [TASKS]: ticked(PROBE, "T001") }, [], {
  [TASKS]: PROBE,
});

gives("a plan that was given up may be deleted", { "rfc.md": null }, [], {
  ".planlintrc.yaml": `plugins: [{ name: rfc, documents: { rfc: { files: [rfc.md], format: markdown,
    lifecycle: { field: status, initial: draft, transitions: { draft: [rejected], rejected: [draft] } } } } }]\n`,
  "rfc.md": `---\nstatus: rejected\n---\n\n${boxes}`,
});

gives("a file that Git ignores is not missed", { [TASKS]: ticked(tasks, "T002") }, [], {
  ".gitignore": "overlap.ts\n",
});
const part = (number, name) =>
  `- [x] ${number}. Build the ${name}\n  - [x] ${number}.1 Write the tests\n`;
const ship = (number) => `- [ ] ${number}. Ship it\n  - _Depends: 1.1_\n`;
gives(
  "a citation may still hold where its number has the same words",
  { [STEPS]: part(1, "screen") + part(2, "key server") + ship(3) },
  [],
  { [STEPS]: part(1, "key server") + ship(2) },
);

const VALIDATE = "### Task 1: Validate input\n\n- Create: `src/check.ts`\n\n- [ ] Step 1\n";
gives(
  "a file to create counts under any heading",
  { "docs/superpowers/plans/a.md": swap(VALIDATE, "[ ]", "[x]") },
  ["missing-file warning"],
  { "docs/superpowers/plans/a.md": VALIDATE },
);

warmScenario("a part that is done stays done when its whole is dropped", (box) => {
  underWay(box).ok(["kiro", "drop", STEPS, "1", "--reason", "no keys"]);
  const [{ changes, progress }] = box.json("review --since main").plans;
  assert.equal(progress, { done: 1, total: 2 });
  assert.not.ok(changes.some(({ id }) => id === "1.1"));
});

warmScenario(
  "the citations of a design follow criteria that move, unless they were edited",
  (box) => {
    const [DESIGN, design] = [
      ".kiro/specs/keys/design.md",
      "# Design\n\n**Validates: Requirements 1.1, 1.2**\n\nIt takes 1.2 s.\n",
    ];
    underWay(box, { [DESIGN]: design });
    box.write({
      [NEEDS]: swap(needs, "3. W", "4. W").replace(
        "2. W",
        "2. WHEN asked THEN it SHALL share a spare.\n3. W",
      ),
    });
    box.ok("check --since main --fix");
    assert.is(box.read(DESIGN), swap(design, "1.1, 1.2", "1.1, 1.3"));
    box.edit(DESIGN, "1.1, 1.3", "1.2, 1.3");
    assert.equal(found(box), []);
  },
);

const threeDone = { [TASKS]: ticked(tasks, "T002", "T003") };
gives("three lost ticks", { [TASKS]: swap(tasks, "[x]", "[ ]") }, [TICKS], threeDone);
gives("two may be reopened", { [TASKS]: tasks }, [], threeDone);
gives("a done task leaves an unfinished plan", { [TASKS]: without(tasks, "T001") }, [TICKS]);
gives("a done task leaves a finished plan", { [TASKS]: without(allDone, "T001") }, [], {
  [TASKS]: allDone,
});
gives(
  "a done task is reworded",
  replacing("T001", "- [x] T001 [US1] Reservations now persist (FR-001)\n"),
);

gives("a task is watered down", replacing("T003", "- [x] T003 [US1] Leave a stub\n"), [WEAK]);
gives("a tick comes with a note", {
  ...CODE,
  ...replacing(
    "T003",
    `${ticked(lineOf("T003"), "T003").trim()} (done in 4f2a9c1, see the new template and its tests)\n`,
  ),
});
gives("a task becomes optional, with its parts", { [STEPS]: swap(steps, "[ ] 1.", "[ ]* 1.") }, [
  WEAK,
]);
gives("SHALL becomes SHOULD", { [NEEDS]: swap(needs, "SHALL revoke", "SHOULD revoke") }, [WEAK]);
gives("a NOT is lost", { [SPEC]: swap(spec, "MUST NOT", "MUST") }, [WEAK]);
gives("a NOT is gained", { [SPEC]: swap(spec, "MUST get", "MUST NOT get") }, [WEAK]);
gives("a clause is added", {
  [SPEC]: swap(spec, "by mail", "by mail, which MAY be late and MUST NOT be lost"),
});

const tickedAs = (words) => ({ [TASKS]: `${tasks}- [x] T005 [US1] ${words}\n` });
const MISSING = [
  "Add the price in src/rooms/price.ts",
  "Test the price in tests/price.test.ts",
  "Create `app/rooms/page.tsx`",
  "Move src/rooms/old.ts to src/rooms/price.ts",
  "Create src/rooms/store.ts and src/rooms/price.ts",
  "在src/rooms/price.ts中创建模型",
];
const NOT_MISSING = [
  "Run scripts/deploy.sh and scripts/notify.sh",
  "Delete the old src/rooms/price.ts",
  "Add the price, as in docs/pricing/rules.md",
  "Check the build with `sh scripts/build.sh`",
  "Verify the rounding in src/rooms/price.ts",
  "Copy the rates from legacy/rates.ts",
  "Add the price in price.ts",
  "Add the store in lib/store.ts",
  "Add the store in src/rooms/store.py",
  "Add migrations in db/*.sql and db/XXXX_rooms.sql",
  "Write the secret to build/key.pem",
  "Add the price, and do not touch src/rooms/tax.ts",
];
const AROUND = { "app/page.tsx": "", ".gitignore": "build\n" };
for (const words of MISSING)
  gives(`missing: ${words}`, tickedAs(words), ["missing-file warning"], AROUND);
for (const words of NOT_MISSING) gives(`not missing: ${words}`, tickedAs(words), [], AROUND);

warmScenario("citations follow criteria that move, all in one fix", (box) => {
  underWay(box).write({
    [NEEDS]: needs
      .replace("3. W", "4. W")
      .replace("2. W", "2. WHEN a guest asks THEN the system SHALL share a spare.\n3. W"),
  });
  assert.equal(found(box), ["moved-citation error", "moved-citation error"]);
  box.ok("check --since main --fix");
  assert.is(box.read(STEPS), swap(steps, "1.2, 1.3", "1.3, 1.4"));
  assert.equal(found(box), []);
});

warmScenario("a citation of a number that is gone has one diagnostic", (box) => {
  underWay(box).edit(SPEC, "FR-003", "FR-007");
  assert.equal(box.rules("--since main"), ["planlint/moved-citation"]);
});

warmScenario("a renamed folder loses nothing, and its old ticks are not new", (box) => {
  underWay(box, { [TASKS]: ticked(tasks, "T002") });
  renameSync(box.path("specs/001-rooms"), box.path("specs/002-halls"));
  assert.equal(found(box), []);
  box.write({ "specs/002-halls/tasks.md": without(box.read("specs/002-halls/tasks.md"), "T004") });
  assert.equal(found(box), [WORK]);
});

warmScenario("the earlier side is read with the config that it had", (box) => {
  underWay(box, { ".planlintrc.yaml": "extends: [spec-kit]\n" });
  rmSync(box.path("specs"), { recursive: true });
  assert.equal(found(box.write({ ".planlintrc.yaml": "extends: [kiro]\n" })), [WORK]);
});

warmScenario("a config sets the severity, and a scratch list is quiet until it does", (box) => {
  const pack =
    "plugins: [{ name: todo, scratch: true, documents: { list: { files: [TODO.md], format: markdown } } }]\n";
  const list = "- [x] Paint the hall\n- [ ] Mend the roof\n- [ ] Order chairs\n";
  underWay(box, { ".planlintrc.yaml": pack, "TODO.md": list }).write({
    "TODO.md": without(list, "chairs"),
  });
  assert.equal(found(box), []);
  assert.equal(
    found(box.write({ ".planlintrc.yaml": `${pack}rules: { planlint/lost-work: error }\n` })),
    [FATAL],
  );
  box.write({
    "TODO.md": swap(list, "Mend the roof", "Look at it later"),
    ".planlintrc.yaml": `${pack}rules: { planlint/weakened: warn }\n`,
  });
  assert.equal(found(box), [WEAK]);
});

const DROPS = [
  ["spec-kit", TASKS, "T004", /\[ \] ~~T004 .*\(FR-002\)~~ Dropped: a \\\*b\\\* \(c\)\n/],
  ["spec-kit", SPEC, "FR-003", /- ~~\*\*FR-003.*mail\.~~ Dropped: /],
  ["kiro", STEPS, "2", /\[ \] ~~2\. Show the audit trail to the desk~~ Dropped: /],
  ["kiro", NEEDS, "1.3", /3\. ~~WHEN a phone.*~~ Dropped: /],
  ["superpowers", "docs/superpowers/plans/a.md", "2", /### ~~Task 2: Sweep~~ Dropped: /],
];
for (const [pack, path, id, written] of DROPS) {
  warmScenario(`drop gives up ${id} of ${path}`, (box) => {
    underWay(box, {
      "docs/superpowers/plans/a.md":
        "### Task 1: Open\n\n- [x] Step 1\n\n### Task 2: Sweep\n\n- [ ] Step 1\n",
    });
    box.fails(2, [pack, "drop", path, id, "--reason", " "], /reason is empty/);
    box.ok([pack, "drop", path, id, "--reason", "a *b*\n(c)"]);
    assert.match(box.read(path), written);
    assert.equal(found(box), []);
    const changes = box.json("review --since main").plans.flatMap((plan) => plan.changes);
    assert.equal(
      changes.filter(({ kind }) => kind === "dropped").map(({ reason }) => reason),
      ["a *b* (c)"],
    );
    assert.match(box.ok([pack, "drop", path, id, "--reason", "again"]), "dropped already");
  });
}

warmScenario(
  "drop refuses a done task, and in a criterion's own file means the criterion",
  (box) => {
    underWay(box).fails(1, ["spec-kit", "drop", TASKS, "T001", "--reason", "no"], /T001 is done/);
    box.ok(["kiro", "drop", NEEDS, "1.2", "--reason", "keys never expire"]);
    assert.match(box.read(NEEDS), "2. ~~WHEN a booking ends");
    assert.is(box.read(STEPS), steps);
  },
);

warmScenario("an Org step is dropped with a field, and a milestone is not", (box) => {
  box.write({ [ORG]: org });
  const open = box.json("status").plans[0].tasks.filter(({ done }) => !done);
  box.ok(["org-plan", "drop", ORG, open.at(-1).id, "--reason", "not\nneeded"]);
  assert.match(box.read(ORG), "\n- Dropped :: not needed\n");
  box.fails(1, ["org-plan", "drop", ORG, open[0].id, "--reason", "no"], /cannot be struck out/);
});

const [CHANGE, ARCHIVE, MAIN] = [
  "openspec/changes/keys",
  "openspec/changes/archive/2026-03-02-keys",
  "openspec/specs/doors/spec.md",
];
const requirement = (name) =>
  `### Requirement: ${name}\n\nThe door SHALL do ${name}.\n\n#### Scenario: Once\n\n- **THEN** it does\n\n`;
const main = `## Purpose\n\nDoors open.\n\n## Requirements\n\n${requirement("Lock")}`;
const change = (folder, delta, list = "- [x] 1.1 Add it\n") => ({
  [`${folder}/proposal.md`]: "## Why\n\nKeys get lost.\n",
  [`${folder}/tasks.md`]: list,
  [`${folder}/specs/doors/spec.md`]: delta,
});
const ADDS = `## ADDED Requirements\n\n${requirement("Open by phone")}`;
const REMOVES = (name) => `## REMOVED Requirements\n\n### Requirement: ${name}\n`;
const archiving = (...rest) => ({
  ...Object.fromEntries(Object.keys(change(CHANGE)).map((path) => [path, null])),
  ...change(ARCHIVE, ...rest),
});
const open = (...rest) => ({ [MAIN]: main, ...change(CHANGE, ...rest) });
const [UNAPPLIED, DOUBT] = ["unapplied-delta error", "unapplied-delta warning"];
const HALF = "- [x] 1.1 Add it\n- [ ] 1.2 Write the manual\n";

gives(
  "an archived change that was applied",
  { ...archiving(ADDS), [MAIN]: main + requirement("Open by phone") },
  [],
  open(ADDS),
);
gives(
  "one applied under a longer name",
  { ...archiving(ADDS), [MAIN]: main + requirement("Open by phone only") },
  [],
  open(ADDS),
);
gives("one that was only moved", archiving(ADDS), [UNAPPLIED], open(ADDS));
gives("one first committed in the archive", change(ARCHIVE, ADDS), [UNAPPLIED], { [MAIN]: main });
gives("one in a project with no main specs", change(ARCHIVE, ADDS), [DOUBT]);
gives("a removal that was not applied", archiving(REMOVES("Lock")), [DOUBT], open(REMOVES("Lock")));
gives(
  "one with open tasks",
  { ...archiving(ADDS, HALF), [`${ARCHIVE}/.openspec.yaml`]: "skip_specs: true\n" },
  [DOUBT],
  open(ADDS, HALF),
);
gives(
  "one that a later change undoes",
  {
    ...archiving(ADDS),
    ...change("openspec/changes/archive/2026-03-09-undo", REMOVES("Open by phone")),
  },
  [],
  open(ADDS),
);
gives("an edit in the archive", { [`${ARCHIVE}/tasks.md`]: "- [x] 1.1 Add it now\n" }, [], {
  [MAIN]: main,
  ...change(ARCHIVE, ADDS),
});
gives(
  "a delta that becomes a removal",
  change(CHANGE, REMOVES("Lock"), HALF),
  [],
  open(`## MODIFIED Requirements\n\n${requirement("Lock")}`, HALF),
);
gives(
  "a requirement that leaves a delta",
  change(CHANGE, REMOVES("Lock"), HALF),
  [WORK],
  open(ADDS, HALF),
);

warmScenario("a lost item whose ID is a bare number is named with its kind", (box) => {
  underWay(box);
  for (const path of [NEEDS, STEPS]) rmSync(box.path(path));
  box.write({ [TASKS]: without(tasks, "T004") });
  const messages = box.check("--since main").diagnostics.map(({ message }) => message);
  assert.match(messages.join("\n"), /with it the requirement 1 ".*", and the tasks 1 ".*" and 2 "/);
  assert.match(messages.join("\n"), 'The plan has lost T004 "');
});

test.run();

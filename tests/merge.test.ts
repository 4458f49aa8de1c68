// `planlint merge`, and the verdict on what it leaves.
import { format } from "prettier";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { all, collide, tryGit, verdicts } from "./branches.ts";
import { SPEC, TASKS } from "./feature.ts";
import { HookHost } from "./hook-host.ts";
import { addCard, BOARD, decide, PLAN, plan, SAVINGS } from "./plans.ts";
import { scenario, swap, warmScenario } from "./sandbox.ts";

const pretty = (text) => format(text, { parser: "markdown" });
const deciding =
  (box, ...args) =>
  () =>
    box.ok(decide(...args));
const appending = (box, file, text) => () => box.write({ [file]: box.read(file) + text });
const logged = (box) => box.read(PLAN).match(/\b[A-C]-\d(?=:)/g);
function twoDecisions(box, text = plan, how = "merge") {
  box.write({ [PLAN]: text });
  collide(box, deciding(box, "A-1"), deciding(box, "B-1", "a choice that widens its column"), how);
}

warmScenario(
  "it joins a log and its aligned register, main first, and stages nothing",
  async (box) => {
    twoDecisions(box, await pretty(plan));
    const marked = box.read(PLAN);
    assert.match(box.ok("merge --dry-run"), /^-<{7}[^]*Would join plans/m);
    assert.is(box.read(PLAN), marked);
    assert.equal(box.json("merge"), { joined: [PLAN], left: [] });
    assert.equal(logged(box), ["B-1", "A-1"]);
    assert.fixture(box.read(PLAN), await pretty(box.read(PLAN)));
    assert.match(box.git("status", "--short"), /^UU/);
    assert.equal(box.json("merge").joined, [PLAN]);
    assert.equal(verdicts(box), all(true));
  },
);

for (const [name, save] of Object.entries(SAVINGS).filter(([key]) => key !== "CR alone")) {
  warmScenario(`it joins a plan saved with ${name}, and keeps every line`, (box) => {
    twoDecisions(box, save(plan));
    box.ok("merge");
    const added = /^.*\b[AB]-1.*\r?\n?/gm;
    assert.is(box.read(PLAN).replace(added, "").trimEnd(), save(plan).trimEnd());
    assert.is(box.read(PLAN).match(added).length, 4);
  });
}

warmScenario("it joins the first entries of a new plan, with diff3 markers too", async (box) => {
  box.commit().git("config", "merge.conflictStyle", "diff3");
  box.ok("new plan-pact/plan search --date 2026-03-02");
  twoDecisions(box, box.read(PLAN));
  box.ok("merge");
  assert.equal(logged(box), ["B-1", "A-1"]);
  assert.fixture(box.read(PLAN), await pretty(box.read(PLAN)));
});

warmScenario("the same choice on both sides is no disagreement, and no flip", (box) => {
  box.write({ [PLAN]: plan });
  collide(box, deciding(box, "RANK-1", "TF-IDF"), deciding(box, "RANK-1", "TF-IDF", "claude"));
  box.ok("merge");
  assert.match(box.read(PLAN), "| RANK-1 | TF-IDF | 0 | OPEN | codex |");
  assert.equal(box.rules("--since main"), []);
});

warmScenario("two choices are left to a person, who can then pass with either", (box) => {
  box.write({ [PLAN]: plan });
  collide(box, deciding(box, "RANK-1", "clicks"), deciding(box, "RANK-1", "price"));
  const marked = box.read(PLAN);
  assert.match(
    box.exits(1, "merge"),
    /disagree on RANK-1: one has "price", and the other "clicks"/,
  );
  assert.is(box.read(PLAN), marked);
  box.write({ [PLAN]: marked.replace(/^(?:[<=>]{7}|\| RANK-1 \| clicks).*\n/gm, "") });
  assert.equal(verdicts(box), all(true));
});

warmScenario("other conflicts stay marked and named, and an edit by hand stays", (box) => {
  box.write({ [PLAN]: plan, "a.txt": "a\n" });
  const step = (id) => () => {
    box.edit(PLAN, "## Goals\n", `## Goals\n\nGoal ${id}.\n`).write({ "a.txt": id }).ok(decide(id));
  };
  collide(box, step("A-1"), step("B-1"));
  box.edit(PLAN, "## Inspiration\n", "## Inspiration\n\nTyped meanwhile.\n");
  const { left } = JSON.parse(box.exits(1, "merge --format json"));
  assert.equal(
    left.map(({ path, message }) => `${path} ${message}`),
    ["a.txt It is not a plan.", `${PLAN} It has 1 conflict that planlint cannot resolve.`],
  );
  assert.match(
    box.read(PLAN),
    /Typed meanwhile[^]*<{7} HEAD\nGoal A-1.\n={7}\nGoal B-1.\n>{7} main/,
  );
  assert.equal(logged(box), ["B-1", "A-1"]);
});

warmScenario("a side that rewrote an entry is not joined", (box) => {
  box.write({ [PLAN]: plan });
  const rewrite = () => box.edit(PLAN, "must come first", "win").ok(decide("B-1"));
  collide(box, deciding(box, "A-1"), rewrite);
  const marked = box.read(PLAN);
  assert.match(box.exits(1, "merge"), "plan-pact/log-append-only");
  assert.is(box.read(PLAN), marked);
});

warmScenario("a cherry-pick brings its own entry, and not those before it", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .git("checkout", "-b", "side");
  for (const id of ["A-1", "A-2"]) {
    box.ok(decide(id));
    box.commit();
  }
  box.git("checkout", "main");
  box.ok(decide("B-1"));
  assert.not.ok(tryGit(box.commit(), "cherry-pick", "side"));
  box.ok("merge");
  assert.equal(logged(box), ["B-1", "A-2"]);
  assert.not.match(box.read(PLAN), "A-1");
});

warmScenario("notes below an entry stay below it", (box) => {
  box.write({ [PLAN]: plan });
  const step = (id) => () => (box.ok(decide(id)), appending(box, PLAN, `  - A note on ${id}.\n`)());
  collide(box, step("A-1"), step("B-1"));
  box.ok("merge");
  assert.match(box.read(PLAN), /B-1: .*\n {2}- A note on B-1.\n.*A-1: .*\n {2}- A note on A-1.\n$/);
});

const LOGS = {
  "a table": ["| Day | What |\n| --- | --- |\n| 1 | Began |\n", (who) => `| 2 | ${who} |\n`],
  "bare lines": ["Day 1: began.\n", (who) => `Day 2: ${who}.\n`],
  paragraphs: ["Began.\n", (who) => `\nThen ${who}.\nIt went well.\n`],
  "nested items": ["- Began.\n", (who) => `- ${who}\n  - Tests pass.\n`],
  subsections: ["### Start\n\n- Began.\n", (who) => `\n### ${who}\n\n- Tests pass.\n`],
};
for (const [name, [start, entry]] of Object.entries(LOGS)) {
  warmScenario(`a declared log of ${name} is joined, and so are ticks`, (box) => {
    box.copy("blocks").edit(TASKS, /- Chose[^]*/, start);
    const step = (id, who) => () =>
      appending(box.edit(TASKS, `[ ] ${id}`, `[x] ${id}`), TASKS, entry(who))();
    collide(box, step("T002", "Side"), step("T003", "Main"));
    box.ok("merge");
    assert.ok(box.read(TASKS).endsWith(start + entry("Main") + entry("Side")), box.read(TASKS));
    assert.not.match(box.read(TASKS), "[ ]");
    assert.equal(verdicts(box), all(true));
  });
}

const ALIKE = {
  "a last line": ["- Began.\n", "- Bob.\n- Tests pass.\n", "- Ana.\n- Tests pass.\n"],
  "a first line": ["- Began.\n", "- Ran tests.\n  - Failed.\n", "- Ran tests.\n  - Passed.\n"],
};
for (const [name, [start, main, side]] of Object.entries(ALIKE)) {
  warmScenario(`entries that share ${name} each stay whole`, (box) => {
    box.copy("blocks").edit(TASKS, /- Chose[^]*/, start);
    collide(box, appending(box, TASKS, side), appending(box, TASKS, main));
    box.ok("merge");
    assert.ok(box.read(TASKS).endsWith(start + main + side), box.read(TASKS));
    assert.equal(verdicts(box), all(true));
  });
}

warmScenario("a note on an old day does not move below a new day's heading", (box) => {
  box.copy("blocks").edit(TASKS, /- Chose[^]*/, "### Monday\n\n- Began.\n");
  collide(
    box,
    appending(box, TASKS, "- More.\n"),
    appending(box, TASKS, "\n### Friday\n\n- Ended.\n"),
  );
  box.ok("merge");
  assert.match(box.read(TASKS), "- Began.\n- More.\n\n### Friday\n\n- Ended.\n");
});

for (const mover of ["side", "main"]) {
  warmScenario(`a plan that ${mover} has moved is joined, and passes`, (box) => {
    const moved = PLAN.replace("plans/", "plans/archive/");
    const step = (name, id) => () => {
      box.ok(decide(id));
      if (name === mover) box.write({ [moved]: box.read(PLAN) }).git("rm", "--force", PLAN);
    };
    box.write({
      [PLAN]: plan,
      ".planlintrc.yaml": "rules: { plan-pact/archive-finished: off, plan-pact/location: off }",
    });
    collide(box, step("side", "A-1"), step("main", "B-1"));
    assert.equal(box.json("merge").joined, [moved]);
    assert.equal(verdicts(box), all(true));
  });
}

warmScenario("where both sides froze a text of their own, main's passes", (box) => {
  box.copy("blocks").commit().git("checkout", "-b", "side");
  box
    .edit(SPEC, "Draft", "Accepted")
    .edit(SPEC, "An invoice", "A receipt")
    .commit()
    .git("checkout", "main");
  box.edit(SPEC, "Draft", "Accepted").commit().git("checkout", "side");
  box.git("merge", "--no-commit", "main");
  box.edit(SPEC, "A receipt", "An invoice");
  assert.equal(verdicts(box), all(true));
});

warmScenario("a task that one side ticks and the other rewords is left", (box) => {
  box.copy("blocks");
  collide(
    box,
    () => box.edit(TASKS, "[ ] T002", "[x] T002"),
    () => box.edit(TASKS, "a currency", "a tax"),
  );
  box.exits(1, "merge");
});

warmScenario("one card ID on both sides is named, and keeping both only warns", (box) => {
  box.copy("qstack");
  collide(
    box,
    () => box.ok(addCard("T-9", "Import")),
    () => box.ok(addCard("T-9", "Badge")),
  );
  assert.match(box.exits(1, "merge"), "The sides disagree: T-9 exists already.");
  box.write({ [BOARD]: box.read(BOARD).replace(/^[<=>]{7}.*\n/gm, "") });
  assert.equal(verdicts(box), all(true));
  assert.equal(box.rules(), ["qstack/board-events"]);
});

for (const side of ["--ours", "--theirs"]) {
  warmScenario(`git checkout ${side} is caught by every guard, and by merge`, (box) => {
    twoDecisions(box);
    box.git("checkout", side, PLAN);
    assert.match(box.exits(1, "merge"), "no markers, and breaks plan-pact/log-append-only");
    assert.equal(verdicts(box), all(false));
  });
}

warmScenario("a hint's command shows what a merge lost, and putting it back passes", (box) => {
  twoDecisions(box);
  box.git("checkout", "--theirs", PLAN);
  const { hint } = box.commit().check("--since main").diagnostics.at(-1);
  assert.match(box.git(...hint.split("run: git ").at(-1).split(" ")), "A-1");
  box.ok(decide("A-1"));
  assert.equal(box.rules("--since main"), []);
});

warmScenario("a merge may not slip a new entry into the past", (box) => {
  twoDecisions(box);
  box.ok("merge");
  box.edit(
    PLAN,
    "- 2026-03-06",
    "- 2026-03-05 ana DB-1: confirmed SQLite (reason: late)\n- 2026-03-06",
  );
  assert.equal(verdicts(box), all(false));
});

warmScenario("a merge of a plan that the other side archived keeps its entries", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .git("checkout", "-b", "side");
  box.ok(decide("A-1"));
  box.commit().git("checkout", "main");
  box.ok(["plan-pact", "set-status", PLAN, "complete"]);
  box.ok(["plan-pact", "archive", PLAN]);
  box.commit().git("checkout", "side");
  box.git("merge", "--no-commit", "main");
  assert.equal(verdicts(box), all(true));
});

warmScenario(
  "a merge may not undo one side's status, and a choice between two only warns",
  (box) => {
    box.copy("blocks");
    const setting = (state) => () => box.edit(SPEC, /(?<=Status\*\*: ).*/, state);
    collide(box, setting("In-review"), setting("Accepted"));
    box.git("checkout", "--ours", SPEC);
    assert.equal(verdicts(box), all(false));

    box.git("checkout", "-B", "main", "main^");
    collide(box, setting("Rejected"), setting("Accepted"));
    box.git("checkout", "--theirs", SPEC);
    assert.equal(verdicts(box), all(true));
    assert.match(box.ok("check --since main"), "has the status rejected, and the other accepted");
  },
);

scenario("the hook judges an edit that resolves a conflict as the merge", (box) => {
  box
    .copy("blocks")
    .edit(
      "feature.yaml",
      "initial: draft",
      "initial: draft\n      guards: { accepted: { human: true } }",
    );
  const step = (word) => () =>
    appending(box.edit(SPEC, "\n## ", `\n${word}\n\n## `), TASKS, `- ${word}\n`)();
  collide(box, step("Side."), step("Main."));
  const host = new HookHost(box);
  const both = (file) => box.read(file).replace(/^[<=>]{7}.*\n/gm, "");
  host.allows(host.save(TASKS, both(TASKS)));
  host.denies(
    host.save(TASKS, swap(both(TASKS), "- Side.\n", "")),
    /"Side." was changed or removed/,
  );
  host.allows(host.save(SPEC, both(SPEC)));
  host.denies(
    host.save(SPEC, swap(both(SPEC), /(?<=Status\*\*: ).*/, "Accepted")),
    /only by a human/,
  );
});

scenario("a kill before the rename leaves the conflict as it was", (box) => {
  twoDecisions(box);
  const marked = box.read(PLAN);
  box.write({
    "kill.cjs": 'require("node:fs").renameSync = () => process.kill(process.pid, "SIGKILL");',
  });
  assert.is(box.run("merge", { node: ["--require", "./kill.cjs"] }).signal, "SIGKILL");
  assert.is(box.read(PLAN), marked);
  box.ok("merge");
});

scenario("outside a conflict it says so, and changes nothing", (box) => {
  box.write({ [PLAN]: plan }).fails(2, "merge", /needs Git/);
  box.commit().fails(1, "merge", /no conflict, so there is nothing to merge/);
  box.fails(2, "merge nowhere.md", /does not exist/);
});

scenario(
  "a folder of plans or a user's pack named merge is as it was in the first release",
  (box) => {
    box
      .write({ [`merge/${PLAN}`]: plan, "merge/.planlintrc.yaml": "extends: [plan-pact]" })
      .commit();
    assert.match(box.ok("merge"), "Checked 1 file");
    box.fails(1, "merge --dry-run", /nothing to merge/);
    const pack =
      'export default { name: "merge", actions: { go: { summary: "go", run: () => ({ result: {}, text: "went" }) } } };';
    box.write({ "pack.mjs": pack, ".planlintrc.yaml": "plugins: [./pack.mjs]" });
    assert.is(box.ok("merge go"), "went");
  },
);

for (const [attribute, cause] of [
  ["-merge", /An attribute keeps Git/],
  ["conflict-marker-size=10", /1 conflict that planlint cannot resolve/],
]) {
  warmScenario(`a conflict under the attribute ${attribute} is left`, (box) => {
    box.write({ [PLAN]: plan, ".gitattributes": `*.md ${attribute}\n` });
    const titling = (title) => () => box.write({ [PLAN]: plan.replace(/^# .*/m, title) });
    collide(box, titling("# Ours"), titling("# Theirs"));
    const { stdout, stderr } = box.ended(1, ["merge"]);
    assert.match(stdout + stderr, cause);
  });
}

warmScenario("a mistyped path is an error, also beside one that has a conflict", (box) => {
  twoDecisions(box);
  const marked = box.read(PLAN);
  box.fails(2, ["merge", PLAN, "plans/serch.md"], /plans\/serch\.md does not exist/);
  assert.is(box.read(PLAN), marked);
});

warmScenario("one new entry that the sides have written in two ways is left", (box) => {
  const logging = (mark) => () =>
    box.write({ [TASKS]: `${box.read(TASKS)}- [${mark}] Ship on 2026-03-09.\n` });
  collide(box.copy("blocks"), logging(" "), logging("x"));
  box.exits(1, "merge");
});

warmScenario("a tick from the other branch needs no evidence on this machine", (box) => {
  box.copy("blocks").write({
    ".planlintrc.yaml": "plugins: [./feature.yaml]\nrules: { planlint/evidence: error }\n",
  });
  collide(
    box,
    () => box.edit(TASKS, "[ ] T002", "[x] T002"),
    () => box.edit(TASKS, "[ ] T003", "[x] T003"),
  );

  box.ok("merge");
  assert.is(box.read(TASKS).match(/\[x\]/g).length, 3);
});

for (const deleter of [0, 1]) {
  warmScenario(`a plan that side ${deleter + 1} has deleted is left`, (box) => {
    const steps = [() => box.git("rm", TASKS), () => box.edit(TASKS, "[ ] T002", "[x] T002")];
    collide(box.copy("blocks"), steps[deleter], steps[1 - deleter]);
    assert.match(box.exits(1, "merge --format json"), "One side has deleted or moved it.");
  });
}

warmScenario("a merge may not bring in an edit of a version that has got a successor", (box) => {
  const version = (number) => `docs/optim-plans/2026-03-09-quiet-flag/PLAN_v${number}.md`;
  box.copy("optim-plans").commit().git("checkout", "-b", "side");
  box.edit(version(1), "# Quiet flag", "# Silent flag").commit().git("checkout", "main");
  box
    .write({ [version(2)]: box.read(version(1)) })
    .commit()
    .git("checkout", "side");
  box.git("merge", "--no-commit", "main");
  const frozen = box.check("--staged").diagnostics.filter(({ rule }) => rule.endsWith("frozen"));
  assert.equal(
    frozen.map(({ severity }) => severity),
    ["error"],
  );
});

test.run();

// What a lead asks: what waits on what, what is stale, what changed, and what can be done now.
import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { micromark } from "micromark";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOLDER, SPEC, TASKS } from "../../tests/feature.ts";
import { ASK, Driver } from "../../tests/optim-run.ts";
import { BOARD, BOARD_FOLDER, decide, org, ORG, plan, PLAN } from "../../tests/plans.ts";
import { ROOT, swap, warmScenario } from "../../tests/sandbox.ts";
import { showcase } from "../../tests/showcase.ts";

const PAY = "plans/2026-03-02-pay.plan.md";
const pay = (needs) => swap(plan, "topic: search", `topic: pay\ndepends_on: ${needs}`);
const planAt = (box, path, flags = []) =>
  box.json(["status", ...flags]).plans.find((each) => each.path === path);
const messages = (box) => box.check().diagnostics.map(({ message }) => message);
const at = (box, date) => (Object.assign(box.env, { GIT_COMMITTER_DATE: date }), box.commit());

warmScenario("depends_on is read as frontmatter, a label or an Org keyword", (box) => {
  box
    .copy("blocks")
    .edit(SPEC, "\n## ", `\n**Depends on**: [Search](../../${PLAN}), PAY-12\n\n## `);
  box.write({ [PLAN]: plan, [PAY]: pay(`[${TASKS}, "https://example.com/a.md", team/api]`) });
  box.write({ [ORG]: `#+DEPENDS_ON: [[file:../${PAY}][Pay]] ${FOLDER}/\n${org}` });
  assert.equal(messages(box), []);
  const waits = Object.fromEntries(
    box.json("status").plans.map(({ path, waitsOn }) => [path, waitsOn]),
  );
  assert.equal(waits, { [ORG]: [PAY, FOLDER], [PAY]: [FOLDER], [FOLDER]: [PLAN], [PLAN]: [] });
  box.edit(PLAN, "topic: search", "topic: search\ndepends_on: 2026-03-02-pay.plan.md");
  assert.equal(messages(box), [
    `Plans depend on each other: ${[FOLDER, PLAN, PAY, FOLDER].join(" → ")}.`,
  ]);
  assert.is(box.ok("status --format html").match(/class="cycle"/g).length, 3);
});

warmScenario("an archived plan is found and finished, even outside the paths given", (box) => {
  box.write({ [PLAN]: plan, [PAY]: pay(PLAN) });
  assert.equal(planAt(box, PAY, [PAY]).waitsOn, [PLAN]);
  box.ok(["plan-pact", "archive", PLAN]);
  assert.equal([messages(box), planAt(box, PAY, [PAY]).waitsOn], [[], []]);
  rmSync(box.path("plans/archive"), { recursive: true });
  assert.equal(messages(box), [`It depends on "${PLAN}", which does not exist.`]);
});

warmScenario("only open work of live plans overlaps", (box) => {
  box.write({
    [PLAN]: plan,
    [ORG]: org,
    [PAY]: swap(pay("[]"), "status: active", "status: complete"),
  });
  assert.equal(planAt(box, PLAN).overlaps, [{ plan: ORG, files: ["src/search/index.ts"] }]);
  assert.match(box.ok("status"), `overlaps: ${PLAN} (src/search/index.ts)`);
  assert.equal(planAt(box, PAY).overlaps, []);
});

warmScenario(
  "a live plan goes stale, but not one that is being edited, and a shallow clone has no ages",
  (box) => {
    assert.is(planAt(box.write({ [PLAN]: plan }), PLAN).updated, null);
    box.git("init", "--initial-branch=main");
    assert.is(planAt(box, PLAN).updated, null);
    at(box, "2026-01-05T10:00:00Z").write({ [PAY]: pay("[]") });
    at(box, new Date().toISOString());
    const ages = (flags = "status") =>
      box.json(flags).plans.map(({ updated, stale }) => [updated?.slice(0, 4), stale]);
    assert.equal(ages()[1], ["2026", true]);
    assert.equal(
      ages().map(([, stale]) => stale),
      [false, true],
    );
    assert.equal(ages("status --stale-after 99999")[1], ["2026", false]);
    box.git("clone", "--depth=1", `file://${box.root}`, "shallow");
    assert.equal(
      box.json("status", { cwd: "shallow" }).plans.map(({ updated }) => updated),
      [null, null],
    );
    assert.not.ok(planAt(box.edit(PLAN, "four", "five"), PLAN).stale);
  },
);

warmScenario("--since tells how each plan changed, by a ref or a date", (box) => {
  const config = "plugins: [./feature.yaml]\n";
  box
    .copy("qstack")
    .copy("blocks")
    .write({ [PLAN]: plan, ".planlintrc.yaml": config, [ORG]: org, ".gitignore": ".gestalt" });
  at(box, "2026-03-01T10:00:00Z").git("tag", "monday");
  box.ok(decide("UI-1", "badge"));
  box.ok(["feature", "tick", TASKS, "T002"]);
  box.ok(["qstack", "claim", BOARD_FOLDER, "T-3", "--by", "north"]);
  box.write({
    [PAY]: swap(pay("[]"), /\| DB-1[^]*/, "\n## Decision Log\n").replace(/[a-z]{4,} /g, "pay "),
  });
  rmSync(box.path("compound-engineering"), { recursive: true });
  at(box, "2026-03-09T10:00:00Z").ok(["plan-pact", "archive", PLAN]);
  const changes = (since) =>
    box.json(["status", "--since", since]).changes.map(({ kind, text }) => `${kind}: ${text}`);
  assert.equal(changes("monday"), [
    "moved: Done: T002.",
    "started: It is new, and active.",
    'moved: Done: "The pay pay pay product.".',
    "finished: It went from active to complete.",
    `moved: It was at ${PLAN}.`,
    "decided: UI-1: codex confirmed badge: fits",
    "moved: Now in claimed: T-3.",
    "removed: It was deleted.",
  ]);
  assert.equal(changes("2026-03-02"), changes("monday"));
  assert.is(changes("2020-01-01").filter((line) => line.startsWith("started")).length, 5);
  box.fails(2, "status --since someday", /no commit "someday"/);
});

warmScenario("the total is check's, also for a file that no plan speaks for", (box) => {
  box
    .copy("optim-plans")
    .write({ "docs/optim-plans/2026-04-01-x/PLAN_v1_reviewer_comments.md": "# Review\n" });
  const { errors } = box.check().summary;
  assert.ok(errors > 0);
  assert.match(
    box.ok("status"),
    new RegExp(`Errors outside any plan[^]*2026-04-01-x[^]* ${errors} errors?\\.`),
  );
});

warmScenario(
  "requests come gravest first, each with its reason, and every review is listed",
  (box) => {
    showcase(box).write({ [PAY]: swap(pay("[]"), "status: active", "status: blocked") });
    box.write({ [ORG]: org.replace(/\* (?:TODO|WIP)/g, "* DONE") });
    new Driver(box).start().call(...ASK);
    const { needsHuman } = box.json("status");
    assert.equal(
      needsHuman.map(({ kind }) => kind),
      ["dispute", "blocked", "blocked", "question", "review", "review"],
    );
    const texts = needsHuman.map(({ text }) => text).join("\n");
    assert.match(
      texts,
      /blocked. Open question: Are discontinued[^]*blocked: The server has no batch[^]*plain \(Plain\), json/,
    );
    assert.match(
      box.ok("status"),
      /Reviews for the supervising agent\n\n {2}L1 [^]*4 waiting on a human, 2 reviews due/,
    );
  },
);

warmScenario("the board has split cards, the holder, lost races, points and readiness", (box) => {
  const event = (fields) =>
    `qstackBoardEvent(${JSON.stringify({ ts: "2026-03-04T09:00:00Z", actor: "west", ...fields })});\n`;
  const events = [
    { event: "claimed", card: "T-2" },
    { event: "split", card: "T-4", into: ["T-3"] },
    { event: "coordinator" },
  ];
  box.copy("qstack").write({ [BOARD]: box.read(BOARD) + events.map(event).join("") });
  box.edit(
    `${BOARD_FOLDER}/plan.html`,
    "The retry section of autosave",
    '<a href="../../../../compound-engineering/plans/autosave/plan.md">autosave</a>',
  );
  const { holders, columns, next } = planAt(box, BOARD_FOLDER);
  const remarks = Object.fromEntries(
    columns.flatMap(({ cards }) => cards.map(({ id, remarks: own }) => [id, own.join("; ")])),
  );
  assert.equal(
    [holders, remarks["T-3"], remarks["T-4"]],
    [["west"], "2 points; ready", "1 point; into T-3"],
  );
  assert.match(remarks["T-2"], "west lost a race");
  assert.match(next.command, /--by west$/);
  assert.is(planAt(box, "compound-engineering/plans/autosave").supersededBy, BOARD_FOLDER);
});

warmScenario("a free-form entry keeps its words, and in Markdown they stay text", (box) => {
  box.write({
    [PLAN]: `${swap(plan, "title: Product search", 'title: "<b>*A*</b> @ana | [x](y)"')}- 2026-03-07 ana DB-1: we talked it over\n`,
  });
  assert.is(planAt(box, PLAN).decisions[0].entries.at(-1).text, "we talked it over");
  const html = micromark(box.ok("status --format markdown"), { allowDangerousHtml: true });
  assert.match(html, "&lt;b&gt;*A*&lt;/b&gt; @\u200Bana | [x](y)");
});

const REPOSITORIES = {
  ...Object.fromEntries(
    readdirSync(`${ROOT}/fixtures`).map((name) => [name, (box) => box.copy(name)]),
  ),
  "unfinished plans": (box) => {
    showcase(box).write({
      [PAY]: swap(pay("[]"), "status: active", "status: blocked"),
      "a.ts": "",
    });
    box.write({ [ORG]: org.replace(/\* (?:TODO|WIP)/g, "* DONE").replace(/:ID: index\n/, "") });
    box.ok(["qstack", "coordinate", BOARD_FOLDER, "--by", "west"]);
    box.ok("new loop-plan/plan nightly");
    new Driver(box.commit()).start().call(...ASK);
    box.write({ "a.ts": "uncommitted" });
  },
  "text that the next state forbids": (box) =>
    box
      .copy("blocks")
      .edit(SPEC, "Accountants", "TO BE\nDECIDED")
      .write({ [TASKS]: box.read(TASKS).replaceAll("[ ]", "[x]") }),
};
const BLANKS = { NAME: "ana", HUMAN: "ana", TEXT: "fits", CHOICE: "plain", DIR: "out" };
for (const [name, prepare] of Object.entries(REPOSITORIES)) {
  warmScenario(`every command that status prints is accepted: ${name}`, (box) => {
    prepare(box);
    const { plans, needsHuman } = box.json("status");
    assert.ok(plans.length > 0);
    for (const command of new Set(
      [...plans.map(({ next }) => next), ...needsHuman].flatMap((step) => step?.command ?? []),
    )) {
      const split = String(
        execFileSync("sh", ["-c", `planlint() { printf '%s\\0' "$@"; }; ${command}`]),
      );
      const words = split
        .split("\0")
        .slice(0, -1)
        .map((word) => BLANKS[word] ?? word);
      // These show the errors that must be fixed first, and say so by their exit status.
      if (/^planlint (?:check|loop-plan gates|org-plan validate) /.test(command))
        box.exits(1, words);
      else box.ok(words[1] === "board" ? words : [...words, "--dry-run"]);
    }
  });
}

warmScenario("a plan does not wait on its own files, and a dash may follow the label", (box) => {
  box.copy("blocks").edit(TASKS, "\n## ", "\n**Depends on** — spec.md, gone.md\n\n## ");
  assert.equal(planAt(box, FOLDER).waitsOn, []);
  assert.is(messages(box).length, 1);
  assert.match(messages(box)[0], "gone.md");
});

warmScenario("--since reads no other folder for a plan that has moved", (box) => {
  box.write({ "search.org": org, "other/.planlintrc.json": '{ "nope": 1 }' }).commit();
  box.git("mv", "search.org", "find.org");
  assert.match(box.ok("status find.org --since HEAD"), "It was at search.org.");
});

warmScenario("--since calls a plan new that was only notes before", (box) => {
  box.write({ "search.org": org.replace(/^.*:REVIEW_STATUS:.*\n/gm, "") }).commit();
  box.write({ "search.org": org });
  assert.match(box.ok("status --since HEAD"), "It is new");
});

warmScenario("--since tells of the last plan's removal, and takes no branch for a date", (box) => {
  box.write({ [PLAN]: plan }).commit();
  rmSync(box.path(PLAN));
  assert.match(box.ok("status --since HEAD"), "It was deleted.");
  box.fails(2, "status --since 2026-03-02-serch", /knows no commit/);
});

warmScenario("a heading with a remark lists dependencies too", (box) => {
  box.copy("blocks").edit(SPEC, "\n## ", "\n## Depends on (hard)\n\n../002-gone/spec.md\n\n## ");
  assert.equal(box.rules(), ["planlint/depends-on"]);
});

warmScenario("the graph draws a plan that is not on the page, with no link", (box) => {
  const page = box.write({ [PLAN]: plan, [PAY]: pay(PLAN) }).ok(`status ${PAY} --format html`);
  const [graph] = /<svg[^]*<\/svg>/.exec(page);
  assert.match(graph, "search");
  assert.is(graph.match(/ href=/g).length, 1);
});

warmScenario("a plan waits on one that cannot be read", (box) => {
  box.write({ [PLAN]: `${plan}<<<<<<< a\n`, [PAY]: pay(PLAN) });
  assert.equal(planAt(box, PAY, [PAY]).waitsOn, [PLAN]);
});

warmScenario("--since tells of tasks that were reopened, added and removed", (box) => {
  const tasks = SPEC.replace("spec.md", "tasks.md");
  box.copy("blocks").commit().edit(tasks, "[x] T001", "[ ] T001");
  box.edit(tasks, "T003 Queue the job", "T004 Mail the file");
  assert.equal(
    box.json("status --since HEAD").changes.map(({ text }) => text),
    ["Reopened: T001.", "Added: T004.", "Removed: T003."],
  );
});

warmScenario("a plan waits for the successor of a superseded one, and is told to", (box) => {
  const record = (status, more = "") => `---\nstatus: ${status}\n${more}---\n\n# A\n`;
  box.write({
    "docs/adr/0001-a.md": record("superseded by ADR-0002"),
    "docs/adr/0002-b.md": record("proposed"),
    "docs/adr/0003-c.md": record("proposed", "depends_on: [0001-a.md]\n"),
  });
  const { waitsOn, next } = box.json("status").plans.find(({ path }) => path.endsWith("c.md"));
  assert.equal(waitsOn, ["docs/adr/0002-b.md"]);
  assert.is(next.text, "Wait for docs/adr/0002-b.md.");
});

warmScenario("overlaps are counted in full, and finished plans have none", (box) => {
  for (let number = 1; number <= 23; number++) {
    const tasks = `- [x] T001 Start\n- [ ] T002 Edit src/a.ts\n`;
    box.write({
      [`specs/${number}-a/spec.md`]: "# Feature Specification: A\n",
      [`specs/${number}-a/tasks.md`]: number < 23 ? tasks : tasks.replace("[ ]", "[x]"),
    });
  }
  const counts = box.json("status").plans.map((plan) => [plan.overlaps.length, plan.overlapCount]);
  assert.equal(counts, [...Array(22).fill([20, 21]), [0, 0]]);
});

warmScenario("a finished plan shares no files, though it has an open box", (box) => {
  const withStatus = (status) =>
    `${plan.replace(/^status: .*/m, `status: ${status}`)}\n- [ ] Edit src/shared.ts\n`;
  box.write({
    [PLAN]: withStatus("active"),
    "plans/2026-03-03-rank.plan.md": withStatus("complete"),
  });
  assert.equal(
    box.json("status").plans.map(({ overlapCount }) => overlapCount),
    [0, 0],
  );
});

test.run();

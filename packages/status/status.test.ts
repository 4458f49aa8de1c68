import { test } from "uvu";
import * as assert from "uvu/assert";
import { ASK, Driver } from "../../tests/optim-run.ts";
import { ORG, plan, PLAN, withoutGoals } from "../../tests/plans.ts";
import { lineOf, swap, warmScenario } from "../../tests/sandbox.ts";
import { showcase } from "../../tests/showcase.ts";
import { chainsOf } from "./page/chains.ts";

const SYNC = "qstack/compound_engineering/plans/offline-sync";
const planAt = (status, path) => status.plans.find((entry) => entry.path === path);

warmScenario("what needs a human comes first, on its line, with a command that works", (box) => {
  const status = showcase(box).json("status");
  assert.equal(
    status.needsHuman.map(({ plan, line }) => [plan, line]),
    [
      [PLAN, lineOf(box.read(PLAN), "| RANK-1")],
      [SYNC, 12],
    ],
  );
  assert.match(box.ok("status"), /^Needs a human\n\n {2}RANK-1 is disputed/);
  box.ok(status.needsHuman[1].command.replace("planlint ", ""));
  assert.is(box.json("status").needsHuman.length, 1);
});

warmScenario("the documents of a folder are one plan, and a prototype is none", (box) => {
  const status = showcase(box).json("status");
  assert.equal(
    status.plans.map(({ path, finished }) => [path.replace(/.*\//, ""), finished]),
    [
      ["search.org", false],
      ["2026-03-02-search.plan.md", false],
      ["2026-03-05-one-import.adr.md", false],
      ["offline-sync", false],
      ["autosave", true],
      ["2026-01-05-grep.plan.md", true],
    ],
  );
  const { title, state, progress, next, columns } = planAt(status, SYNC);
  assert.equal([title, state, progress], ["Offline sync", "in progress", { done: 1, total: 4 }]);
  assert.match(next.command, `claim ${SYNC} T-3`);
  assert.is(columns.find(({ name }) => name === "blocked").cards[0].owner, "south");
  assert.is(planAt(status, "compound-engineering/plans/autosave").next, null);
});

warmScenario("a review, a sign-off and a run's question each wait for a human", (box) => {
  box.copy("agent-team").write({ ".planlintrc.yaml": "" });
  box.ok(`org-plan set ${ORG} fill-on-import DONE`);
  box.ok(`org-plan set ${ORG} index DONE`);
  box.ok("new loop-plan/plan nightly");
  new Driver(box).start().call(...ASK);
  const texts = box.json("status").needsHuman.map(({ text }) => text);
  for (const wanted of [/awaits review/, /awaits sign-off/, /Which format\?/]) {
    assert.is(texts.filter((text) => wanted.test(text)).length, 1, texts.join("\n"));
  }
});

warmScenario("errors are counted as check counts them, and never fail the command", (box) => {
  box.write({ [PLAN]: withoutGoals });
  assert.is(box.json("status").plans[0].errors, 1);
  box.ok("check --update-baseline");
  assert.is(box.json("status").plans[0].errors, 0);
});

warmScenario(
  "a plan that cannot be read, or whose summary throws, is listed beside the rest",
  (box) => {
    box.write({
      [PLAN]: plan,
      "plans/2026-03-03-bytes.plan.md": Buffer.from([0xff, 0xfe]),
      "a.note": "text",
      "planlint.config.mjs": `const note = { files: ["*.note"], format: {}, summarize: () => ({ facts: [{}] }) };
export default { plugins: [{ name: "notes", documents: { note } }] };`,
    });
    const { plans, unreadable } = box.json("status");
    assert.equal(
      [plans.length, unreadable.map(({ path }) => path)],
      [1, ["a.note", "plans/2026-03-03-bytes.plan.md"]],
    );
    assert.match(
      box.ok("status"),
      /Cannot be read[^]*summary of notes\/note failed[^]*not valid UTF-8/,
    );
  },
);

warmScenario("a command for a nested workspace enters it first", (box) => {
  box.copy("qstack", "apps/my notes");
  assert.match(box.json("status").needsHuman[0].command, /^cd 'apps\/my notes' && planlint qstack/);
});

warmScenario("plan text cannot drive the terminal or forge a line", (box) => {
  box.write({ [PLAN]: swap(plan, "title: Product search", 'title: "a\\e[2Jb\\nNeeds a human"') });
  const text = box.ok("status");
  assert.not.ok(text.includes("\u001b"));
  assert.not.match(text, /^\s*Needs a human/m);
});

warmScenario("with no plan it says where it looked", (box) => {
  assert.match(box.ok("status"), /No plans were found in .* Looked for /);
  box.fails(2, "status nowhere", /does not exist/);
});

test("chains of supersession are whole, and a circle ends", () => {
  const links = { b: ["a"], c: ["b", "d"], x: ["y"], y: ["x"], alone: [] };
  const plans = Object.entries(links).map(([path, replaces]) => ({ path, replaces }));
  assert.equal(chainsOf(plans), [
    ["a", "b", "c"],
    ["d", "c"],
    ["y", "x"],
  ]);
});

test.run();

// Two branches tick, move, add and delete tasks whose steps look alike. No tick is lost or invented.
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { collide, tryGit } from "./branches.ts";
import { runs } from "./property.ts";
import { warmScenario } from "./sandbox.ts";

const PLAN = "docs/superpowers/plans/2026-03-02-shop.md";
const STEPS = ["Write the test", "Make it pass", "Commit"];
const NAMES = ["Index", "Rank", "Filter", "Export"];

const taskOf = (name, number) => ({ name, number, ticks: STEPS.map(() => false) });
const start = () => NAMES.map((name, index) => taskOf(name, index + 1));

function textOf(tasks) {
  const parts = tasks.map(({ name, number, ticks }) => {
    const steps = STEPS.map((step, at) => `- [${ticks[at] ? "x" : " "}] ${step}\n`);
    return `### Task ${number}: ${name}\n\n${steps.join("")}`;
  });
  return `# Shop\n\n${parts.join("\n")}`;
}

/** Each ticked step, with the name of its task. */
function ticksIn(text) {
  return text.split("### ").flatMap((part) => {
    const name = /: (\w+)/.exec(part)?.[1];
    return [...part.matchAll(/\[x\] (.*)/g)].map(([, step]) => `${name}: ${step}`);
  });
}

const EDITS = {
  tick: (tasks, a, b) => (tasks[a % tasks.length].ticks[b % STEPS.length] = true),
  move: (tasks, a, b) => tasks.splice(b % tasks.length, 0, ...tasks.splice(a % tasks.length, 1)),
  remove: (tasks, a) => tasks.length > 1 && tasks.splice(a % tasks.length, 1),
  add: (tasks, a, _, number) =>
    tasks.splice(a % (tasks.length + 1), 0, taskOf(`New${number}`, number)),
};

function edited(edits, firstNumber) {
  const tasks = start();
  for (const [index, [kind, a, b]] of edits.entries())
    EDITS[kind](tasks, a, b, firstNumber + index);
  return textOf(tasks);
}

const editsOf = (...kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(11), fc.nat(11)), {
    minLength: 2,
    maxLength: 5,
  });

/** Gives how many conflicts there were, and how many of them planlint joined. */
function tryMerges(box, edits, count) {
  const totals = { conflicts: 0, joined: 0 };
  box.write({ [PLAN]: textOf(start()) }).commit();
  box.git("tag", "start");
  for (const pair of fc.sample(fc.tuple(edits, edits), runs(count))) {
    const sides = pair.map((own, side) => edited(own, 10 * (side + 1)));
    for (const [side, branch] of ["main", "side"].entries()) {
      box.git("checkout", "--force", "-B", branch, "start");
      box.write({ [PLAN]: sides[side] }).git("commit", "--all", "--allow-empty", "-m", branch);
    }
    if (tryGit(box, "merge", "main")) continue;
    totals.conflicts++;
    if (box.run("merge").status !== 0) continue;
    totals.joined++;
    const wanted = [...new Set(sides.flatMap(ticksIn))].sort();
    assert.equal(ticksIn(box.read(PLAN)).sort(), wanted, JSON.stringify(pair));
  }
  return totals;
}

warmScenario("a join has the ticks of both sides, each under its own task", (box) => {
  const { joined } = tryMerges(box, editsOf("tick", "tick", "tick", "move", "remove", "add"), 90);
  assert.ok(joined >= 5, `only ${joined} were joined`);
});

warmScenario("branches that only tick are always joined", (box) => {
  const { conflicts, joined } = tryMerges(box, editsOf("tick"), 25);
  assert.ok(conflicts > 5);
  assert.is(joined, conflicts);
});

warmScenario("branches that each append a task are joined, from a subfolder too", (box) => {
  const appending = (name, number) => () =>
    box.write({ [PLAN]: textOf([...start(), taskOf(name, number)]) });
  collide(box.write({ [PLAN]: textOf(start()) }), appending("Sort", 6), appending("Page", 5));
  box.ok("merge", { cwd: "docs/superpowers" });
  assert.is(box.read(PLAN), textOf([...start(), taskOf("Page", 5), taskOf("Sort", 6)]));
});

test.run();

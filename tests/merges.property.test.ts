// Random histories in real Git: branches take legal steps, and are merged, rebased and squashed.
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { all, tryGit, verdicts } from "./branches.ts";
import { TASKS } from "./feature.ts";
import { addCard, BOARD, decide, PLAN, plan } from "./plans.ts";
import { runs } from "./property.ts";
import { Sandbox } from "./sandbox.ts";

/** Each step leaves its name in one log, and none touches what another has. */
const STEPS = {
  [PLAN]: (box, name) => box.ok(decide(name, "a long choice".slice(0, name.length * 3 - 6).trim())),
  [BOARD]: (box, name) => box.ok(addCard(name)),
  [TASKS]: (box, name) => box.write({ [TASKS]: `${box.read(TASKS)}- Did ${name} today.\n` }),
};
const BRANCHES = ["main", "one", "two"];

const branch = fc.constantFrom(...BRANCHES);
const files = fc.subarray(Object.keys(STEPS), { minLength: 1 });
const how = fc.constantFrom("merge", "merge", "rebase", "squash");
/** Two branches each take a step, and then one brings in the other. */
const round = fc
  .record({ into: branch, from: branch, files, how })
  .filter((r) => r.into !== r.from);
const ending = fc.record({
  file: fc.constantFrom(...Object.keys(STEPS)),
  victim: fc.nat(),
  isDropped: fc.boolean(),
});

class Team {
  box = new Sandbox({ warm: true });
  steps = 0;

  constructor() {
    const config = "extends: [auto]\nplugins: [./feature.yaml]\n";
    this.box
      .copy("qstack")
      .copy("blocks")
      .write({ [PLAN]: plan, ".planlintrc.yaml": config });
    this.box.commit().git("tag", "start");
    for (const name of BRANCHES.slice(1)) this.box.git("branch", name);
  }

  work(name, paths) {
    this.box.git("checkout", name);
    for (const path of paths) STEPS[path](this.box, `X-${++this.steps}`);
    this.box.commit();
  }

  play({ into, from, files: paths, how: wanted }) {
    const { box } = this;
    this.work(from, paths);
    this.work(into, paths);
    const expected = new Set([into, from].flatMap((name) => this.namesIn(name)));
    // Main's history is never rewritten, and only main takes a squash.
    const way = wanted === (into === "main" ? "rebase" : "squash") ? "merge" : wanted;
    const since = into === "main" ? box.git("rev-parse", "main").trim() : "main";

    if (way === "rebase") {
      for (let next = "main"; !tryGit(box, "rebase", next); next = "--continue") {
        box.ok("merge");
        box.git("add", "--all");
        box.ok("check --staged");
      }
      box.ok("check --since main");
      return;
    }
    const isClean = tryGit(box, "merge", way === "squash" ? "--squash" : "--no-commit", from);
    if (!isClean) box.ok("merge");
    assert.equal(verdicts(box, since), all(true));
    assert.equal(this.namesIn("HEAD").sort(), [...expected].sort());
  }

  /** Each step that a commit has, once for each time that it is in a log. */
  namesIn(commit) {
    const texts = Object.keys(STEPS).map((path) => this.box.git("show", `${commit}:${path}`));
    return texts.join("").match(/X-\d+(?=:| today|","title)/g) ?? [];
  }

  /** A last merge, which loses or alters one entry of either parent. */
  spoil({ file, victim, isDropped }) {
    const { box } = this;
    this.work("main", [file]);
    this.work("one", [file]);
    if (!tryGit(box, "merge", "--no-commit", "main")) box.ok("merge");
    const entries = box
      .read(file)
      .match(
        /^(?:- (?!\[)(?:2\d{3}-|[A-Z].*(?:today|XLSX|rows)\.$)|qstackBoardEvent\(\{"ts").*\n/gm,
      );
    const entry = entries[victim % entries.length];
    const altered = entry.replace(/reason: |"ts":"2|^- [A-Z]/, "$&0");
    box.write({ [file]: box.read(file).replace(entry, isDropped ? "" : altered) });
    assert.equal(verdicts(box), all(false), entry);
    assert.ok(box.rules("--since start").some((rule) => rule.endsWith("append-only")));
  }
}

test("legal steps pass however they are joined, and a lost or altered entry never does", () => {
  const property = fc.property(
    fc.array(round, { minLength: 3, maxLength: 6 }),
    ending,
    (rounds, end) => {
      const team = new Team();
      try {
        for (const each of rounds) team.play(each);
        team.box.git("checkout", "main");
        team.box.ok("check --since start");
        team.spoil(end);
      } finally {
        team.box.remove();
      }
    },
  );
  fc.assert(property, { ...runs(3), endOnFailure: true, includeErrorInReport: true });
});

test.run();

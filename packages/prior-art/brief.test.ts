import { cpSync, symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG, PLAN } from "../../tests/plans.ts";
import { fixture, lineOf, warmScenario } from "../../tests/sandbox.ts";
import { overlapInList, overlapInText } from "./paths.ts";
import { sharedTerms } from "./terms.ts";

const PLANS = "qstack/compound_engineering/plans";
const SYNC = `${PLANS}/offline-sync`;
const html = fixture(`qstack/${SYNC}/plan.html`);
const ASK = ["prior-art", "sync attachments", "--file", "src/sync/outbox.ts"];

const cited = (brief, number) =>
  brief.findings
    .find((finding) => finding.number === number)
    .items.map(({ path, line, match }) => `${path.replace(/.*\//, "")}:${line} ${match}`);

warmScenario("gives the seven findings, evidence before guesses, and writes nothing", (box) => {
  const before = box.copy("qstack").snapshot();
  const brief = box.json(ASK);
  assert.equal(brief.counts, { outlined: 2, opened: 1, prototypes: 1 });
  assert.equal(
    [1, 2, 3, 4, 5, 6, 7].map((number) => cited(brief, number)),
    [
      [
        `plan.html:${lineOf(html, "One outbox") - 1} path`,
        `plan.html:${lineOf(html, '"deferred"')} subject`,
      ],
      [`plan.html:${lineOf(html, "DQ-001")} vocabulary`],
      ["execution.md:9 subject"],
      ["board-events.js:4 path"],
      ["plan.html:6 subject", "plan.html:14 subject"],
      ["AGENTS.md:3 path"],
      ["README.md:1 subject"],
    ],
  );
  assert.is(brief.findings[3].items[0].owner, "south");
  assert.not.match(JSON.stringify(brief), /Run the sync tests/);
  assert.match(box.ok(ASK), /evidence .*One outbox[^]*possible .*Deferred, §1.3/);
  assert.equal(box.snapshot(), before);
});

warmScenario("the refs block passes the lint of the plan that it is pasted into", (box) => {
  box.copy("qstack").ok("new qstack/plan uploads");
  const path = `${PLANS}/uploads/plan.html`;
  const { refs } = box.json([...ASK, "--for", "uploads"]);
  box.edit(path, "</body>", `${refs}</body>`);
  assert.not.ok(box.rules().includes("qstack/refs"));
  box.edit(path, "AGENTS.md:3", "AGENTS.md:300");
  assert.ok(box.rules().includes("qstack/refs"));
});

warmScenario("--for leaves a plan out and continues its numbers, however it is named", (box) => {
  box.copy("qstack");
  for (const name of ["offline-sync", SYNC, `${SYNC}/plan.html`]) {
    const brief = box.json([...ASK, "--for", name]);
    assert.equal([cited(brief, 1), /R\d+/.exec(brief.refs)[0]], [[], "R3"]);
  }
  box.fails(2, [...ASK, "--for", "ofline-sync"], /Did you mean "offline-sync"/);
});

warmScenario("--only gives one finding, in which every holder is named", (box) => {
  box.copy("qstack").ok(`qstack coordinate ${SYNC} --by west`);
  const { findings } = box.json([...ASK, "--only", "4"]);
  assert.equal(
    findings.map(({ items }) => items.map(({ owner }) => owner)),
    [["south", "west"]],
  );
  box.fails(2, [...ASK, "--only", "8"], /from 1 to 7/);
  box.fails(2, ["prior-art", " "], /subject is empty/);
});

warmScenario(
  "--dir replaces discovery, reaches outside, and reads the prototypes beside it",
  (box) => {
    box.copy("agent-team", "repo").copy("qstack", "source");
    cpSync(box.path("source/qstack/compound_engineering"), box.path("else (where)"), {
      recursive: true,
    });
    const brief = box.json([...ASK, "--dir", "../else (where)/plans"], { cwd: "repo" });
    assert.equal(brief.counts, { outlined: 1, opened: 1, prototypes: 1 });
    assert.equal(cited(brief, 4), ["board-events.js:4 path"]);
    box.fails(2, [...ASK, "--dir", "nowhere"], /not a folder/);
  },
);

warmScenario("reads every pack, from any folder of the workspace", (box) => {
  box.copy("agent-team").write({ "src/search/a.txt": "" });
  const { findings } = box.json(["prior-art", "SQLite", "--file", "index.ts"], {
    cwd: "src/search",
  });
  assert.is(findings[0].items[0].path, `../../${PLAN}`);
  assert.equal([findings[2].available, findings[3].items[0].path], [false, `../../${ORG}`]);
});

warmScenario("guides are cited once, by the first line of a wrapped rule", (box) => {
  box.copy("qstack").write({
    "src/sync/AGENTS.md": "Intro.\n\nNever write to\n`outbox.ts` twice.\n",
    "compound-engineering/README.md": "# Attachments\n",
  });
  symlinkSync("AGENTS.md", box.path("CLAUDE.md"));
  assert.equal(cited(box.json(ASK), 6), [
    "AGENTS.md:3 path",
    "AGENTS.md:3 path",
    "README.md:1 subject",
  ]);
  assert.is(box.json(ASK).findings[5].items[0].path, "src/sync/AGENTS.md");
});

warmScenario("shows the best few, counts the rest, and keeps text as text", (box) => {
  const clause = '<article class="clause"><h3>Sync &lt;img src=x&gt;</h3></article>\n';
  box.copy("qstack").edit(`${SYNC}/plan.html`, "</section>", `${clause.repeat(9)}</section>`);
  const { findings, refs } = box.json("prior-art sync");
  assert.equal([findings[0].items.length, findings[0].omitted], [5, 5]);
  assert.match(refs, "Sync &lt;img src=x&gt;");
});

warmScenario(
  "a slug in both layouts is read twice, and said so; no plan is a whole answer",
  (box) => {
    assert.match(box.ok(ASK), /No plans were found[^]*--dir/);
    box.copy("qstack").write({ "compound-engineering/plans/offline-sync/plan.html": html });
    assert.match(box.ok(ASK), /offline-sync is in both/);
  },
);

for (const [text, named] of [
  ["See `src/a/b.ts`.", "src/a/b.ts"],
  ["(./src/a/b.ts:12)", "src/a/b.ts"],
  ["修改src/a/b.ts文件", "src/a/b.ts"],
  ["All of src/a.", "src/a/"],
  ["Under src/, then", "src/"],
  ["Match src/**/*.ts.", "src/**/*.ts"],
  ["lib/src/a/b.ts, src/a/b.tsx, src/a/b.ts.map, src/ab/, src/a/c.ts, src/a/*.md, src", undefined],
]) {
  test(`a path is found whole: ${text}`, () => {
    assert.is(overlapInText(text, ["src/a/b.ts"])?.named, named);
  });
}

test("a bare name is a path only where it is marked as one", () => {
  assert.is(overlapInText("the install boundary", ["install"]), undefined);
  assert.is(overlapInText("run ./install", ["install"]).named, "install");
  assert.is(overlapInText("edit docs/a.md", ["docs"]).named, "docs/a.md");
  assert.is(overlapInList(["docs"], ["docs/a.md"]).named, "docs");
  assert.is(overlapInList(["src/{a,b}.ts"], ["src/a.ts"]).named, "src/{a,b}.ts");
  assert.is(overlapInList(["doc", "docs/b.md"], ["docs/a.md"]), undefined);
});

test("terms are found across endings and in Chinese, and one word in a body is too few", () => {
  const matchOf = (subject, entry) => sharedTerms(subject, [entry]).get(entry)?.match;
  assert.is(matchOf("caching labels", { title: "The cache" }), "subject");
  assert.is(matchOf("evict policies", { title: "", text: "An evictionPolicy" }), "vocabulary");
  assert.is(matchOf("evict policies", { title: "", text: "A policy" }), undefined);
  assert.is(matchOf("标签缓存", { title: "重写缓存层" }), "subject");
  assert.is(matchOf("the new plan", { title: "The new plan" }), undefined);
  assert.is(matchOf("constructor", { title: "A constructor" }), "subject");
});

test.run();

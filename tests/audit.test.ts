// `planlint audit`, on real branches.
import { symlinkSync } from "node:fs";
import { micromark } from "micromark";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { FOLDER, TASKS } from "./feature.ts";
import { addCard, BOARD_FOLDER, ORG, org, PLAN, plan } from "./plans.ts";
import { swap, warmScenario } from "./sandbox.ts";

const found = (box, flags = "") =>
  box
    .json(`audit --since main ${flags}`.trim())
    .findings.map(({ kind, file }) => `${kind} ${file}`);
const branch = (box) => (box.commit().git("checkout", "-b", "work"), box);
const tick = (box, id = "T002") => box.edit(TASKS, `[ ] ${id}`, `[x] ${id}`);
/** A plan whose open task T002 names these, on a new branch. */
const naming = (box, names, files = {}) =>
  branch(box.copy("blocks").edit(TASKS, " `src/columns.ts`", `  ${names}`).write(files));

warmScenario("each kind of finding has its place, and only --strict fails on one", (box) => {
  naming(box, "`src/columns.ts`").edit(TASKS, "the job", "`src/job.ts`");
  tick(box).write({
    "src/job.ts": "",
    "src/tax.ts": "",
    "yarn.lock": "",
    "a/package-lock.json": "",
  });
  assert.equal(box.json("audit --since main"), {
    version: 1,
    since: "main",
    plans: [FOLDER],
    changed: 2,
    findings: [
      {
        kind: "untouched",
        file: "src/columns.ts",
        plan: TASKS,
        line: 4,
        id: "T002",
        title: "Add a currency column in src/columns.ts (FR-002), depends on T001",
      },
      {
        kind: "unticked",
        file: "src/job.ts",
        plan: TASKS,
        line: 5,
        id: "T003",
        title: "Queue src/job.ts (FR-003), depends on T002",
      },
      { kind: "unplanned", file: "src/tax.ts" },
    ],
    unreadable: [],
  });
  assert.match(
    box.exits(1, "audit --since main --strict"),
    /Compared 2 changed files since main with 1 plan: 3 findings/,
  );
  assert.equal(found(box, "--ignore src/{tax,job}.ts --ignore src/columns.ts"), []);
});

const MEANT = {
  "a folder": ["`src/export/`", "src/export/a.ts"],
  "a folder from below the root": ["`export/`", "src/export/a.ts"],
  "a glob": ["`src/**/*.sql`", "src/db/1.sql"],
  "a lone file in the wrong folder": ["`lib/columns.ts`", "src/columns.ts"],
  "a bare name": ["columns.ts", "src/columns.ts"],
  "a file beside an ignored one and a package": [
    "`s/a.ts`, `.env` and `actions/checkout`",
    "s/a.ts",
  ],
};
for (const [name, [names, file]] of Object.entries(MEANT)) {
  warmScenario(`${name} is matched`, (box) => {
    tick(naming(box, names, { ".gitignore": ".env\n" }));
    // A bare name that no file has may not be a file of the repository at all.
    assert.is(found(box).length, name === "a bare name" ? 0 : 1);
    assert.equal(found(box.write({ [file]: "" })), []);
  });
}

warmScenario("a name that two files have is no match, and a file that moved is", (box) => {
  const files = { "a/index.ts": "", "b/index.ts": "", "src/old.ts": "one\ntwo\nthree\n" };
  tick(naming(box, "`c/index.ts` and `src/old.ts`", files)).write({ "a/index.ts": "x" });
  box.git("mv", "src/old.ts", "src/new.ts");
  assert.equal(found(box), ["untouched c/index.ts", "unplanned a/index.ts"]);
});

warmScenario(
  "ticks from before the range do not count, though the plan was renumbered and moved",
  (box) => {
    naming(box, "`src/columns.ts`").write({ [TASKS]: box.read(TASKS).replaceAll("T001", "T010") });
    box.git("mv", FOLDER, "features/002-export");
    assert.equal(box.json("audit --since main").plans, ["features/002-export"]);
    assert.equal(found(box), []);
  },
);

warmScenario(
  "an open task is not blamed for a file that a ticked one explains, nor for half its files",
  (box) => {
    naming(box, "`src/a.ts`").edit(TASKS, "the job", "`src/a.ts`");
    assert.equal(found(box.write({ "src/a.ts": "" })), ["unticked src/a.ts"]);
    assert.equal(found(tick(box)), []);
    assert.equal(
      found(box.edit(TASKS, "Queue `src/a.ts`", "Queue `b.ts` and `c.ts`").write({ "b.ts": "" })),
      [],
    );
  },
);

warmScenario("a finished plan accounts for nothing, unless it is named", (box) => {
  branch(box.write({ [PLAN]: swap(plan, "status: active", "status: complete") }));
  box.write({ "src/search/index.ts": "" });
  assert.equal(found(box), ["unplanned src/search/index.ts"]);
  assert.equal(found(box, PLAN), []);
});

warmScenario("boards and Org plans are audited too", (box) => {
  box.copy("qstack").write({ ".planlintrc.yaml": "extends: [auto]", ".gitignore": ".gestalt\n" });
  box.ok(addCard("T-9"));
  branch(
    box.write({
      [ORG]: swap(org, "=src/search/query.ts=", "=src/rank=, ~lib/x.ts~"),
    }),
  );
  box.write({ "T-9.ts": "", "src/rank/a.ts": "", "lib/x.ts": "" });
  const { plans, findings } = box.json("audit --since main");
  assert.equal(plans, [ORG, BOARD_FOLDER]);
  assert.equal(
    findings.filter(({ kind }) => kind !== "untouched").map(({ kind, file }) => `${kind} ${file}`),
    ["unticked lib/x.ts", "unticked T-9.ts"],
  );
});

warmScenario("in Markdown, users' words stay text", (box) => {
  tick(naming(box, "`s/a.ts` \\<img src=x> @ana #12 \\[a](b) \\*c\\*")).write({
    "we`ird <b>.ts": "",
  });
  const html = micromark(box.ok("audit --since main --format markdown"), {
    allowDangerousHtml: true,
  });
  assert.match(html, "&lt;img src=x&gt; @\u200Bana #\u200B12 [a](b) *c*");
  assert.match(html, "<code>we`ird &lt;b&gt;.ts</code>");
});

warmScenario("it needs Git, and a ref that Git knows", (box) => {
  box.copy("blocks").fails(2, "audit --since main", /audit needs Git/);
  box.commit().fails(2, "audit --since nowhere", /no commit "nowhere"/);
});

warmScenario("an ignored file is known as one, after a path that leads through a link", (box) => {
  symlinkSync("src", box.path("lib"));
  const files = { ".gitignore": "*.env\n!kept.env\n", "src/a.ts": "" };
  tick(naming(box, "`lib/b.ts`, `src/prod.env` and `src/kept.env`", files));
  assert.equal(found(box).sort(), ["untouched lib/b.ts", "untouched src/kept.env"]);
});

warmScenario("a task only reads a document in a subfolder of its plan", (box) => {
  naming(box, "`contracts/api.md`", { [`${FOLDER}/contracts/api.md`]: "# API\n" });
  assert.equal(found(tick(box)), []);
});

warmScenario("--strict fails on a plan that cannot be read", (box) => {
  branch(box.copy("blocks")).edit(TASKS, "## Log", "<<<<<<< a\n=======\n>>>>>>> b\n## Log");
  assert.match(box.exits(1, "audit --since main --strict"), "Cannot be read");
});

test.run();

import { rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { trying } from "../../tests/formats.ts";
import { warmScenario } from "../../tests/sandbox.ts";
import pack from "./mod.ts";

const gives = trying(pack);
const [OLD, NEW] = ["0001-use-sqlite", "0002-use-postgres"].map((name) => `docs/adr/${name}.md`);
const accepted = [/Superseded by.*/, "Accepted"];
const saying = (text) => ({ [OLD]: accepted, [NEW]: [/Supersedes.*/, text] });

for (const text of [
  "Supercedes [1](./0001-use-sqlite.md#decision)",
  "> **Supersedes:** ADR-0001",
  "- Supersedes ADR 1 (Use SQLite).",
  "## Notes\n\nThis decision supersedes 0001-use-sqlite.md.",
]) {
  gives(`${text} is a whole supersession`, saying(text), [
    "warning: The record is accepted, though 0002-use-postgres.md supersedes it.",
  ]);
}
for (const text of [
  "Supersedes ADR-0001's backups.",
  "Supersedes ADR-0001 for the reports only.",
  "Supersedes ADR-0042 in the platform repository.",
  "Partially supersedes ADR-0001.",
  "It does not supersede ADR-0009, and nothing supersedes ADR-0009.",
  "ADR-0001 (superseded by ADR-0009 in the old repository)",
  "Supersedes: none\n\nSuperseded by: N/A",
  "Supersedes [the RFC](https://example.com/0009-a.md)",
  "## History\n\nSuperseded by ADR-0009 was a first idea.",
  "```\nSupersedes ADR-0009\n```",
]) {
  gives(`${JSON.stringify(text)} is none`, saying(text));
}
gives(
  "a link to a renamed record is dead, and no error",
  { [OLD]: ["0002-use-postgres.md", "0002-pg.md"] },
  ["warning: The link to 0002-pg.md leads to no file."],
);
gives("a link to no record is one error", { [OLD]: ["0002-use-postgres.md", "0007-pg.md"] }, [
  "error: The record is superseded by number 7, which does not exist.",
]);
gives(
  "a date may come before the successor",
  { [OLD]: [/Superseded by.*/, "Superseded on 2026-03-02 by ADR-0007"] },
  ["error: The record is superseded by number 7, which does not exist."],
);
gives("a list in frontmatter", { [NEW]: [/^/, "---\nsupersedes: [0001, ADR-0008]\n---\n"] }, [
  "error: The record supersedes number 8, which does not exist.",
]);
gives("translations, templates, indexes and dated records", {
  "docs/adr/0002-use-postgres.ja.md": "# 2. Postgres\n\n## ステータス\n\n承認済み\n\n## 背景\n",
  "docs/adr/0000-template.md": "# {short title}\n",
  "docs/adr/0002-use-postgres-ko.md": "Status: Accepted\n",
  "docs/adr/0002-appendix-tests.md": "Status: Accepted\n",
  "docs/adr/ADR-2024-001-a.md": "Status: Superseded by ADR-2024-002\n",
  "docs/adr/ADR-2024-002-b.md": "Status: Accepted\n",
  "docs/adr/README.md": "# Index\n",
  "docs/adr/2026-03-02-a.md": "Status: Accepted\n",
  "docs/adr/2026-03-09-b.md": "Status: Accepted\n",
});
gives(
  "an appendix does not hide two records with its number",
  Object.fromEntries(
    ["appendix", "cache", "queue"].map((name) => [
      `docs/adr/0007-${name}.md`,
      "Status: Accepted\n",
    ]),
  ),
  ["error: The number 7 is also that of 0007-cache.md."],
);
gives("an empty record is one cause", { "docs/adr/0003-a.md": "" }, [
  "warning: The record has no status.",
]);

const SECTIONS = "\n\n## Contexto\n\n## Decisão\n\n## Consequências\n";
for (const [model, old, fresh] of [
  [
    `# ADR-007: *A*\n\n- **Status:** Aceito (2025)${SECTIONS}`,
    "- **Status:** Superseded by [ADR-008: B](008-b.md). Previously: Aceito (2025)",
    "# ADR-008: B\n\n- **Status:** Accepted\n- **Date:** 2026-03-02\n\nSupersedes [ADR-007: A](007-a.md)",
  ],
  [
    `---\nstatus: accepted # by all\n---\n# A${SECTIONS}`,
    "status: superseded by ADR-008 # by all",
    "---\nstatus: accepted\ndate: 2026-03-02\n---\n\n# B\n\nSupersedes [A](007-a.md)",
  ],
  [
    `# 7. A\n\n## Estado\n\nACCEPTED${SECTIONS}`,
    "\nSUPERSEDED by [8. B](008-b.md)\n",
    "# 8. B\n\nDate: 2026-03-02\n\n## Estado\n\nAccepted\n\nSupersedes [7. A](007-a.md)",
  ],
]) {
  warmScenario(`supersede keeps the style of ${JSON.stringify(model.slice(0, 20))}`, (box) => {
    box.write({ ".adr-dir": "./notes/\n", "notes/007-a.md": model }).commit();
    box.ok("adr supersede notes/007-a.md b --date 2026-03-02");
    assert.match(box.read("notes/007-a.md"), old);
    assert.is(box.read("notes/008-b.md"), fresh + SECTIONS);
    box.fails(1, "adr supersede notes/007-a.md c", /superseded already/);
    box.fails(1, "adr set-status notes/007-a.md accepted", /cannot be accepted again/);
    assert.is(box.ok("new adr/record c"), "notes/009-c.md\n");
    assert.equal(box.rules("--since HEAD"), []);
    assert.equal(
      box.json("status").plans.map(({ state }) => state),
      ["proposed", "superseded", "accepted"],
    );
  });
}

const THIRD = "docs/adr/0003-use-mysql.md";
const third = (status) => `# 3. Use MySQL\n\n## Status\n\n${status}\n${SECTIONS}`;

gives(
  "the old record names another successor",
  { [THIRD]: third("Accepted\n\nSupersedes ADR-1") },
  [
    "warning: The record names 0002-use-postgres.md as its successor, though 0003-use-mysql.md supersedes it.",
  ],
);
gives("one record may replace a chain", {
  [NEW]: ["Accepted", "Superseded by ADR-3"],
  [THIRD]: third("Accepted\n\nSupersedes ADR-1 and ADR-2"),
});

for (const [style, text, after] of [
  ["a section", (status) => third(status), "\nProposed\n"],
  [
    "frontmatter",
    (status) => `---\nstatus: "${status}"\n---\n\n# MySQL\n${SECTIONS}`,
    /status: "?proposed"?\n/,
  ],
]) {
  warmScenario(`a supersession in ${style} is taken back only by force, and whole`, (box) => {
    box.copy("adr").write({ [THIRD]: text("Superseded by [2](0002-use-postgres.md)") });
    box.fails(1, `adr set-status ${THIRD} proposed`, /names the successor/);
    box.ok(`adr set-status ${THIRD} proposed --force`);
    assert.match(box.read(THIRD), after);
  });
}

warmScenario("a record that is accepted, and names its successor, is superseded", (box) => {
  box.copy("adr").write({ [THIRD]: third("Accepted\n\nSuperseded by ADR-2") });
  box.fails(1, `adr supersede ${THIRD} again`, /superseded already/);
});

warmScenario("only a record that was accepted supersedes another", (box) => {
  for (const [status, finished] of [
    ["Rejected", true],
    ["Proposto", false],
  ]) {
    box.copy("adr").write({ [THIRD]: third(`${status}\n\nSupersedes ADR-2`) });
    const planAt = (file) => box.json("status").plans.find(({ path }) => path === file);
    assert.equal([planAt(NEW).supersededBy, planAt(THIRD).finished], [null, finished]);
  }
});

warmScenario("a misspelt status is set, with a note", (box) => {
  const { stderr } = box.copy("adr").ended(0, `adr set-status ${NEW} rejcted`);
  assert.match(stderr, 'Did you mean "rejected"?');
});

warmScenario("a dead link is traced by its topic before its number", (box) => {
  box.copy("adr").write({ [THIRD]: third("Accepted") });
  box.edit(NEW, "## Context", "## Context\n\nSee [MySQL](0001-use-mysql.md).");
  assert.is(box.check().diagnostics[0].hint, "Did you mean 0003-use-mysql.md?");
});

warmScenario("the first record is Nygard's, and deleting one warns", (box) => {
  const path = box.ok("new adr/record use-queues").trim();
  assert.match(
    box.read(path),
    /^# 1\. Use queues\n\nDate: .*\n\n## Status\n\nProposed\n\n## Context\n/,
  );
  box.ok(box.json("status").needsHuman[0].command.split(" ").slice(1));
  assert.match(box.read(path), "\nAccepted\n");
  box.commit().write({ "docs/adr/0002-b.md": "Status: Proposed\n" });
  rmSync(box.path(path));
  assert.equal(box.rules("--since HEAD"), ["adr/no-deletion"]);
});

for (const [old, fresh] of [
  ["Under review", "Accepted"],
  ["**Proposed** by Ana on 2026-01-05", "Accepted. Previously: **Proposed** by Ana on 2026-01-05"],
  ["- 2026-01-05 Proposed\n- 2026-02-01 Deferred", undefined],
]) {
  warmScenario(`set-status loses nothing of ${JSON.stringify(old)}`, (box) => {
    const [path, record] = [
      "docs/adr/0001-a.md",
      (status) => `# 1. A\n\n## Status\n\n${status}${SECTIONS}`,
    ];
    box.write({ [path]: record(old) });
    if (fresh === undefined) return box.fails(1, `adr set-status ${path} accepted`, /a history/);
    box.ok(`adr set-status ${path} accepted`);
    assert.is(box.read(path), record(fresh));
  });
}

warmScenario("a status that stands in two places changes in both", (box) => {
  const record = (a, b) => `---\nstatus: ${a}\n---\n\n# 1. A\n\n## Status\n\n${b}${SECTIONS}`;
  box.write({ "docs/adr/0001-a.md": record("proposed", "Proposed") });
  box.ok("adr set-status docs/adr/0001-a.md accepted");
  assert.is(box.read("docs/adr/0001-a.md"), record("accepted", "Accepted"));
});

warmScenario("renumber finds the number in frontmatter that has blank lines above it", (box) => {
  const record = (number) =>
    `\n\n---\nid: ADR-000${number}\nstatus: accepted\n---\n\n# ${number}. A\n`;
  box.write({ "docs/adr/0001-a.md": record(1) }).ok("adr renumber docs/adr/0001-a.md");
  assert.is(box.read("docs/adr/0002-a.md"), record(2));
});

test.run();

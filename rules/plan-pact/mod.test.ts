import { runPack, testPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DISPUTE, negotiated, PLAN, plan, SAVINGS } from "../../tests/plans.ts";
import { swap } from "../../tests/sandbox.ts";
import planPact from "./mod.ts";

testPack(planPact, test);

async function found(text, more = {}) {
  const { diagnostics } = await runPack(planPact, { files: { [PLAN]: text }, ...more });
  return diagnostics.map((d) => d.rule.slice(10) + (d.severity === "error" ? "" : "?"));
}

const STYLES = {
  ...SAVINGS,
  "numbered headings": (text) => text.replace(/^## /gm, "## §3. "),
  "emoji, emphasis and a colon": (text) => text.replace(/^## (.*)/gm, "### 🎯 **$1**:"),
  "underlined headings in capitals": (t) =>
    t.replace(/^## (.*)/gm, (_, h) => `${h.toUpperCase()}\n---`),
  "numbered entries": (text) => text.replace(/^- 2026/gm, "1) 2026"),
  "bare entries": (text) => text.replace(/^- 2026/gm, "2026"),
  "labelled entries": (text) => text.replace(/^- (2026.*: (\w+) .*\(reason)/gm, "* $2: $1"),
  "entries in code": (text) => text.replace(/^- (2026.*)/gm, "- `$1`"),
  "bold IDs and arrow signs": (text) =>
    text.replace(/ (DB-1): /g, " **$1:** ").replaceAll("->", "→"),
  "wrapped entries": (text) => text.replaceAll(" (reason: ", "\n  (reason: on\n  2026-01-01 "),
  "entries under subheadings": (text) => swap(text, "- 2026-03-05", "\n### March\n\n- 2026-03-05"),
  "a note under an entry": (text) => swap(text, "can queue)", "can queue)\n  - see the thread"),
  "template placeholders": (t) =>
    `${t}- YYYY-MM-DD <editor> <ID>: confirmed <choice> (reason: <why>)\n`,
  "an entry in a fence and a comment": (t) =>
    `${t}\n\`\`\`\n2026-01-01 x\n\`\`\`\n<!-- - 2026-01-01 y: -->\n`,
  "no outer pipes": (text) => text.replace(/^\| (.*) \|$/gm, "$1"),
  "reordered and extra columns": (text) => text.replace(/^\| (\S+) (\|.*\|)$/gm, "$2 $1 | - |"),
  "emphasis in cells": (text) =>
    swap(text, "| SQLite | 2 | LOCKED", "| `sqlite` | **2** | 🔒 Locked"),
  "a blank line between rows": (text) => swap(text, "\n| RANK-1", "\n\n| RANK-1"),
};
for (const [name, restyle] of Object.entries(STYLES)) {
  test(`the verdict is the same with ${name}`, async () => {
    assert.equal(await found(restyle(plan)), []);
    assert.equal(await found(restyle(swap(plan, "| BM25 | 0 | OPEN", "| BM25 | 0 | DISPUTED"))), [
      "dispute-status",
    ]);
    assert.ok(
      (await found(restyle(swap(plan, "ana DB-1", "codex DB-1")))).includes("dispute-status"),
    );
  });
}

const RULING = "ana confirmed b";
const REOPENED = [...DISPUTE, RULING, "codex confirmed b (reason: New evidence from tests)"];
const HISTORIES = [
  [[], ["b", 0, "OPEN", "codex"]],
  [[], ["a", 1, "OPEN", "x"], "x changed a -> b", "x changed b -> c", "x changed c -> a"],
  [[], ["b", 2, "DISPUTED", "claude"], ...DISPUTE, "claude confirmed b"],
  [[], ["a", 3, "LOCKED", "ana"], ...DISPUTE, "ana changed b -> a"],
  [[], ["a", 2, "LOCKED", "ana"], ...DISPUTE, "ana changed b -> a"],
  [["flip-count"], ["a", 1, "LOCKED", "ana"], ...DISPUTE, "ana changed b -> a"],
  [["flip-count?"], ["a", 4, "LOCKED", "ana"], ...DISPUTE, "ana changed b -> a"],
  [["flip-count"], ["a", 0, "OPEN", "ana"], "x changed a -> b", "ana changed b -> a"],
  [[], ["a", 1, "OPEN", "x"], 'x changed "a" -> “b”', "x changed 'b' -> « a »"],
  [[], ["Bo's", 0, "OPEN", "x"], "x changed a -> 'Bo’s'"],
  [[], ['5"', 0, "OPEN", "x"], `x changed 5' -> 5"`],
  [["no-op-change"], ["a", 0, "OPEN", "x"], 'x changed "a" -> a'],
  [[], ["lib/*.ts", 0, "OPEN", "x"], "x changed src/*.ts -> lib/*.ts"],
  [[], ["src/*/*.ts", 0, "OPEN", "x"], "x changed src/**/*.ts -> `src/*/*.ts`"],
  [[], ["b", 2, "OPEN", "codex"], ...REOPENED],
  [[], ["c", 2, "OPEN", "codex"], ...REOPENED, "codex changed b -> c"],
  [[], ["c", 2, "LOCKED", "ana"], ...DISPUTE, "codex changed b -> c", "ana confirmed c"],
  [[], ["List<B>", 0, "OPEN", "codex"], "codex changed List<A> -> List<B>"],
  [[], ["c -> d", 0, "OPEN", "x"], "x confirmed a -> b", "x changed a -> b -> c -> d"],
  [["dispute-status"], ["a", 3, "OPEN", "codex"], ...REOPENED, "codex changed b -> a"],
  [["dispute-status"], ["b", 2, "OPEN", "ana"], ...DISPUTE, RULING],
  [["dispute-status"], ["b", 2, "LOCKED", "Claude-Code"], ...DISPUTE, "Claude-Code confirmed b"],
  [["dispute-status"], ["b", 2, "LOCKED", "ana"], ...DISPUTE.slice(0, 2), "ana changed a -> b"],
  [
    ["dispute-freeze"],
    ["c", 2, "LOCKED", "x"],
    ...DISPUTE,
    RULING,
    "x changed b -> c (reason: no new evidence)",
  ],
  [
    ["flip-count?"],
    ["bee", 2, "LOCKED", "ana"],
    "codex changed a -> b",
    "codex changed b -> ay",
    "codex changed ay -> bee",
    "ana confirmed bee",
  ],
  [["decision-log"], ["b", 0, "OPEN", "x"], "x removed a", "x confirmed b"],
  [["register-matches-log?"], ["d", 0, "OPEN", "x"], "x changed a -> b", "x changed c -> d"],
];
for (const [expected, row, ...entries] of HISTORIES) {
  test(`${row.join(" ")} after ${entries.join(", ")}`, async () => {
    assert.equal(await found(negotiated(row, ...entries)), expected);
  });
}

for (const words of ["None.", "_No entries yet_", "No decisions have been made.", "TBD", "なし"]) {
  test(`${words} stands for an empty register and log`, async () => {
    const empty = `- ${words}\n\n## Decision Log\n\n- ${words}\n`;
    assert.equal(await found(swap(plan, /\| ID[^]*/, empty)), []);
  });
}

test("with humans set, nobody else can lock a decision", async () => {
  assert.equal(await found(plan, { settings: { humans: ["Ana"] } }), []);
  assert.equal(await found(plan, { settings: { humans: ["bo"] } }), ["dispute-status"]);
});

const CAUSES = {
  "broken YAML": ["title: Product search", "title: Search: fast", "frontmatter"],
  "unclosed frontmatter": ["[claude]\n---", "[claude]", "frontmatter"],
  "an unclosed fence": ["## Goals", "```\n## Goals", "required-sections"],
  "a missing register": [/## Decision Register[^#]*/, "", "required-sections"],
  "a missing column": ["| Flip Count |", "| Turns |", "decision-register"],
  "an unescaped pipe": ["| BM25 |", "| BM | 25x |", "decision-register"],
  "a list item that is no entry": [/$/, "- we went back to Postgres\n", "decision-log"],
  "an item that starts with No": [/$/, "- No more SQLite, we use Postgres\n", "decision-log"],
  "a list of decisions that starts with No": [/\| ID[^#]*/, "- No cache\n\n", "decision-register"],
};
for (const [name, [from, to, rule]] of Object.entries(CAUSES)) {
  test(`${name} is one error`, async () => {
    const errors = (await found(swap(plan, from, to))).filter((entry) => !entry.endsWith("?"));
    assert.equal(errors, [rule]);
  });
}

test("a misspelt heading is pointed at, and gets no empty twin", async () => {
  const files = { [PLAN]: swap(plan, "## Goals", "## Gaols") };
  const run = await runPack(planPact, { files, fix: true });
  assert.equal(run.files, files);
  assert.is(run.diagnostics[0].hint, 'Write this line as "## Goals".');
});

test("a cycle of supersession is reported on each plan in it", async () => {
  const other = "plans/2026-03-03-again.plan.md";
  const linked = (to) => `---\nstatus: superseded\nsupersedes: ${to}\nsuperseded_by: ${to}\n---\n`;
  const files = { [PLAN]: linked(other), [other]: linked(`./${PLAN.slice(6)}`) };
  const { diagnostics } = await runPack(planPact, { files, rule: "supersession" });
  assert.equal(
    diagnostics.map(({ path, line }) => [path, line]),
    [
      [PLAN, 3],
      [other, 3],
    ],
  );
});

test.run();

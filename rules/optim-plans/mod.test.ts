import { runPack, testPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SAVINGS } from "../../tests/plans.ts";
import { fixture, swap } from "../../tests/sandbox.ts";
import optimPlans from "./mod.ts";
import { normalizeTag, recommendLanguage } from "./state/language.ts";

testPack(optimPlans, test);

const [V1, REVIEW, V2, SHORT, CHINESE, CRITIQUE] = [
  "02-export-notes/PLAN_v1.md",
  "02-export-notes/PLAN_v1_reviewer_comments.md",
  "02-export-notes/PLAN_v2.md",
  "09-quiet-flag/PLAN_v1.md",
  "12-dark-theme/PLAN_v1.md",
  "12-dark-theme/PLAN_v1_criticizer_comments.md",
].map((name) => `docs/optim-plans/2026-03-${name}`);
const FILES = Object.fromEntries(
  [V1, REVIEW, V2, SHORT, CHINESE, CRITIQUE].map((path) => [path, fixture(`optim-plans/${path}`)]),
);

async function found(files) {
  const { diagnostics } = await runPack(optimPlans, { files });
  return diagnostics.map(({ rule, message }) => `${rule.slice(12)}: ${message}`);
}

for (const [name, save] of Object.entries(SAVINGS)) {
  test(`plans in every style are clean with ${name}`, async () => {
    const saved = Object.entries(FILES).map(([path, text]) => [path, save(text)]);
    assert.equal(await found(Object.fromEntries(saved)), []);
  });
}

const R3 = "- **R3**: No two notes get one file name.";

/** A file, one edit, and all that is reported after it. */
const EDITS = [
  [V2, R3, `${R3}\n- UTF-8: always.\n- UTF-8: in names too.\n- R1 and R2 hold for drafts.`],
  [V2, R3, `${R3}\n\n\`\`\`\n- **R3**: in a sample\n\`\`\``],
  [V2, "## Allowed paths", "## Risks\n\n- I2: the disk may fill up.\n\n## Allowed paths"],
  [V2, "## Goals", "## Goals / 目标"],
  [V2, "Depends on: I1\n", "Depends on: I1, and on Python 3 with E4 off\n"],
  [V2, R3, `${R3}\n- **R3:** Again.`, /unique-ids: R3 is defined twice/],
  [V2, R3, `${R3}\n\n### R-003 — Again`, /unique-ids: R-003 is defined twice/],
  [V2, "I1–I2", "I1-I5", /item-dependencies: VC-1 covers I4 and I5,/],
  [V2, "(R1).", "(R1). Depends on: I3", /item-dependencies: .* cycle: I1 → I3 → I1/],
  [V2, " | Evidence: a listing", "", /verifier-checklist: VC-2 lacks "Evidence"/],
  [V2, "- F1: added", "- F2: added", /findings: F1 is accepted, but the ledger of PLAN_v2.md/],
  [V2, /## Revision ledger[^]*/, "", /required-sections: The section "Revision ledger" is missing/],
  [
    REVIEW,
    "F2 — Offer a zip file (Low)",
    "Offer a zip file",
    /findings: The finding "Offer a zip file" has no ID or severity/,
  ],
  [REVIEW, "### F2 — Offer a zip file (Low)", "## Low priority\n\n### F2: Offer a zip file"],
  [
    SHORT,
    "| TASK-001 | manual",
    "| TASK-009 | manual",
    /item-dependencies: TASK-002 depends on TASK-009/,
  ],
  [
    CHINESE,
    "TASK-001、TASK-002",
    "TASK-001",
    /verifier-checklist: No checklist entry covers TASK-002/,
  ],
  [CHINESE, "| 无 |", "| TASK-002 |", /item-dependencies: .* cycle/],
  [CRITIQUE, "（中）", "", /findings: Q1 has no severity/],
];

for (const [path, from, to, ...expected] of EDITS) {
  test(`${from} becomes ${JSON.stringify(to)}`, async () => {
    const all = await found({ ...FILES, [path]: swap(FILES[path], from, to) });
    assert.is(all.length, expected.length, all.join("\n"));
    for (const pattern of expected) assert.match(all.join("\n"), pattern);
  });
}

test("a version with a mistyped name is reported", async () => {
  for (const name of ["PLAN_V3.md", "plan_v3.md", "PLAN_v03.md"]) {
    const all = await found({ ...FILES, [V1.replace("PLAN_v1.md", name)]: FILES[V2] });
    assert.equal(all, [`versions: "${name}" is not read as part of the plan.`]);
  }
});

test("a config needs only the language, and a schema that it names must be known", async () => {
  const check = (config) =>
    runPack(optimPlans, { files: { ".git/optim-plans/config.json": config }, staged: true });
  assert.equal((await check('{"language":"en"}')).diagnostics, []);
  const [{ message, hint }] = (await check('{"language":"en","schema":2}')).diagnostics;
  assert.match(message, "schema");
  assert.match(hint, "Fix it");
});

test("Chinese is recommended above 60%, counting prose alone", () => {
  const requests = {
    "zh-hans": [
      "修复登录 bug",
      "$optim-plans mini-plan 修复src/a.ts和`run it all now`",
      "改一下 README.md main.py",
      "一二三四 a b",
    ],
    en: ["一二三 a b", "", "ログイン画面表示不具合", "исправь вход 登录", "/optim-plans 123"],
  };
  for (const [advice, texts] of Object.entries(requests)) {
    for (const text of texts) assert.is(recommendLanguage(text), advice, text);
  }
});

test("language tags are normalized", () => {
  const tags = ["ZH-hant", "pt-br", "zh-hans-cn", "es-419", "english", "", 5];
  assert.equal(tags.map(normalizeTag), [
    "zh-Hant",
    "pt-BR",
    "zh-Hans-CN",
    "es-419",
    undefined,
    undefined,
    undefined,
  ]);
});

test.run();

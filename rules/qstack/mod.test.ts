import { runPack, testPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SAVINGS } from "../../tests/plans.ts";
import { fixture, lineOf, swap } from "../../tests/sandbox.ts";
import qstack from "./mod.ts";

testPack(qstack, test);

const [PLAN, BOARD, EXECUTION] = ["plan.html", "board-events.js", "execution.md"].map(
  (name) => `qstack/compound_engineering/plans/offline-sync/${name}`,
);
const [OLD_PLAN, OUTCOME] = ["plan.md", "outcome.md"].map(
  (name) => `compound-engineering/plans/autosave/${name}`,
);
const FILES = Object.fromEntries(
  [PLAN, BOARD, EXECUTION, OLD_PLAN, OUTCOME, "AGENTS.md"].map((path) => [
    path,
    fixture(`qstack/${path}`),
  ]),
);

const lint = async (files) => (await runPack(qstack, { files })).diagnostics;
const found = async (files) =>
  (await lint(files)).map(({ rule, message }) => `${rule.slice(7)}: ${message}`);

for (const [name, save] of Object.entries(SAVINGS)) {
  test(`a plan's folder is clean with ${name}`, async () => {
    const saved = Object.entries(FILES).map(([path, text]) => [path, save(text)]);
    assert.equal(await found(Object.fromEntries(saved)), []);
  });
}

const MARKUP = {
  minified: (html) => html.replace(/\n\s*/g, ""),
  "upper-case tags, and bare attributes": (html) =>
    html.replace(/<\/?\w+/g, (tag) => tag.toUpperCase()).replace(/="([\w-]+)"/g, "=$1"),
  "end tags left out": (html) => html.replace(/<\/(?:p|dt|dd|body|html)>/g, ""),
  "more classes, and labels with colons": (html) =>
    html.replaceAll('class="', 'class="wide ').replaceAll("</dt>", ":</dt>"),
  "markup in a comment and a script": (html) =>
    `${html}<!-- <section class="sheet"> --><script>"<section class='sheet'>"</script>`,
};
for (const [name, restyle] of Object.entries(MARKUP)) {
  test(`a plan is clean with ${name}`, async () => {
    assert.equal(await found({ ...FILES, [PLAN]: restyle(FILES[PLAN]) }), []);
  });
}

/** A file, one edit, and what is reported on the edited line. */
const EDITS = [
  [PLAN, 'data-status="ref"', 'data-status="draft"', /sheets: .*"draft"/],
  [PLAN, 'id="questions" data-title="Open', 'id="design" data-title="Open', /sheets: .*"design"/],
  [
    BOARD,
    /qstackBoardEvent\(\{"ts":"2026-03-03T14.*/,
    'require("fs").rmSync("a");',
    /board-syntax/,
  ],
  [BOARD, '"to":"blocked"', '"to":"parked"', /board-events: .*"parked"/],
  [BOARD, '"depends_on":["T-2"]', '"depends_on":["T-9"]', /board-cards: .*T-9/],
  [BOARD, '"refs":["1.2"]', '"refs":["1.7"]', /board-cards: .*1\.7/],
  [OUTCOME, "status: shipped", "status: finished", /outcome: "status" is "finished"/],
];
for (const [path, from, to, pattern] of EDITS) {
  test(`${from} becomes ${to}`, async () => {
    const text = swap(FILES[path], from, to);
    const diagnostics = await lint({ ...FILES, [path]: text });
    assert.equal(
      diagnostics.map(({ line }) => line),
      [lineOf(text, to)],
    );
    assert.match(`${diagnostics[0].rule}: ${diagnostics[0].message}`, pattern);
  });
}

test("a chain or a ring of thousands of cards needs no recursion", async () => {
  const card = (id, needs) =>
    `qstackBoardEvent(${JSON.stringify({ ts: "t", event: "created", card: `C${id}`, points: 1, depends_on: needs })});\n`;
  const chain = Array.from({ length: 12_000 }, (_, id) => card(id + 1, [`C${id}`])).join("");
  const boardWith = (first) => ({ ...FILES, [BOARD]: FILES[BOARD] + card(0, first) + chain });
  assert.equal(await found(boardWith([])), []);
  const ring = await found(boardWith(["C12000"]));
  assert.is(ring.length, 1);
  assert.match(ring[0], "cycle");
});

test("a heading of the outcome that lacks its space is pointed at", async () => {
  const text = swap(FILES[OUTCOME], "## Where", "##Where");
  const [{ line, hint }] = await lint({ ...FILES, [OUTCOME]: text });
  assert.is(line, lineOf(text, "Where"));
  assert.match(hint, "Put a space");
});

test("a new line that does not parse is reported once, wherever it stands", async () => {
  const files = { ...FILES, [BOARD]: FILES[BOARD].replace("\n", "\noops(\n") };
  const { diagnostics } = await runPack(qstack, { before: FILES, files });
  assert.equal(
    diagnostics.map(({ rule }) => rule),
    ["qstack/board-syntax"],
  );
});

test.run();

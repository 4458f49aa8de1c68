import { test } from "uvu";
import * as assert from "uvu/assert";
import { SourceCode } from "#kernel";
import { readItems } from "./items.ts";
import { joinTicks } from "./join-tasks.ts";
import { visibleText } from "./prose.ts";

const task = { id: String.raw`T\d+`, checkbox: true };
const open = (text) => ({ declaration: {}, range: [0, 0], sourceCode: new SourceCode(text) });

for (const text of [
  "- [ ] T1 Add\n",
  "## [ ] T1 Add\n",
  "##  [ ] T1 Add\n",
  "[ ] T1 Add\n---\n",
  "| ID | Done |\n| - | - |\n| T1 | [ ] |\n",
]) {
  test(`a merge joins the box that a task has in ${JSON.stringify(text)}`, () => {
    const base = open(`# Cart\n\n${text}`);
    const first = open(base.sourceCode.text.replace("[ ]", "[x]"));
    const [{ boxes }] = readItems(base, "task", task);
    assert.equal(joinTicks({ base, first, second: base }).second, [
      { range: boxes[0].range, text: "x" },
    ]);
  });
}

test("code is hidden, however it is fenced or indented", () => {
  const indents = ["    ", "\t", ">     ", "-     ", `-${"\u00A0".repeat(5)}`];
  for (const code of ["```\nTBD\n```", "~~~\nTBD\n~~~", ...indents.map((each) => `${each}TBD`)])
    assert.not.match(visibleText(open(`# Cart\n\n${code}\n`)), "TBD");
});

test.run();

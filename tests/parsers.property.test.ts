// Damages real documents of every kind at random, which reaches far deeper than random text does.
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SourceCode } from "../packages/kernel/text/source-code.ts";
import { specimens } from "./in-memory.ts";
import { runs } from "./property.ts";

const SCRAPS = [
  ...["", " ", "\t", "\n", "\r\n", "\r", "\uFEFF", "\u0000", "\u2028", "é", "计划", "🔍", "\\"],
  ...["|", "#", "* ", "** ", "- ", "> ", "---", "```", "`", "**", "[", "](", "->", "(reason:", ":"],
  ...[
    "::",
    ":END:",
    ":PROPERTIES:",
    "#+begin_src",
    "[#A]",
    "DONE",
    "<",
    "</section>",
    "<!--",
    "-->",
  ],
  ...['"', "{", "}", ",", "null", "[]", "-1", "1e999", "__proto__", "constructor", "&a", "*a", "§"],
  ...["[x]", "[ ]", "depends on", "### ", "\ndepends_on: [../a.md]\n", "\n<<<<<<< a\n"],
];

const damage = fc.record({
  kind: fc.constantFrom("drop", "copy", "insert", "word", "value", "cut"),
  at: fc.noBias(fc.nat()),
  other: fc.noBias(fc.nat()),
  scrap: fc.constantFrom(...SCRAPS),
});

function damaged(text, { kind, at, other, scrap }) {
  const lines = text.split("\n");
  const offset = at % (text.length + 1);
  const replaceOne = (pattern) => {
    const matches = [...text.matchAll(pattern)];
    const { index = 0, 0: found = "" } = matches[at % matches.length] ?? {};
    return text.slice(0, index) + scrap + text.slice(index + found.length);
  };
  if (kind === "drop") return lines.toSpliced(at % lines.length, 1).join("\n");
  if (kind === "copy")
    return lines.toSpliced(at % lines.length, 0, lines[other % lines.length]).join("\n");
  if (kind === "word") return replaceOne(/[\w-]+/g);
  if (kind === "value") return replaceOne(/(?<=: ?)(?:"[^"]*"|\[[^\]]*\]|[^\s,}]+)/g);
  return kind === "cut"
    ? text.slice(0, offset)
    : text.slice(0, offset) + scrap + text.slice(offset);
}

for (const { name, text: sound, read } of await specimens()) {
  test(`however ${name} is damaged, no rule throws, places are real and fixes converge`, () => {
    const property = fc.asyncProperty(
      fc.array(damage, { minLength: 1, maxLength: 4 }),
      async (all) => {
        const text = all.reduce(damaged, sound);
        const { diagnostics, summary, fix } = await read(text);
        // A range outside the text is a fault too: the engine refuses it.
        assert.equal(
          diagnostics.filter(({ faulty }) => faulty),
          [],
        );
        const { length } = new SourceCode(text).text;
        const parts = [summary?.facts, summary?.tasks?.(), summary?.needsHuman].flatMap(
          (list) => list ?? [],
        );
        for (const { node } of parts) assert.ok(node.range[1] <= length);
        assert.is(fix?.().failure, undefined);
      },
    );
    return fc.assert(property, runs(25));
  });
}

test.run();

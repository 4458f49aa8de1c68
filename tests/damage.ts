// Damages a real file at random, which reaches far deeper than random text does.
import fc from "fast-check";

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

function damagedOnce(text, { kind, at, other, scrap }) {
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

/** The text with one to four faults. */
export function damaged(text) {
  return fc
    .array(damage, { minLength: 1, maxLength: 4 })
    .map((all) => all.reduce(damagedOnce, text));
}

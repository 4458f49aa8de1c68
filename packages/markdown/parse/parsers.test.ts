import { tests as specExamples } from "commonmark-spec";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SourceCode } from "#kernel";
import { holds, linesFrom } from "../../../tests/property.ts";
import { parseMarkdown } from "../document.ts";
import { escapeCell, escapeText } from "../escape.ts";
import { descend } from "./blocks.ts";
import { fullBlocks, fullOutline } from "./full-parser.ts";
import { quickOutline } from "./outline.ts";
import { quickBlocks } from "./quick-blocks.ts";

const PREFIXES = [
  "",
  "",
  "",
  "",
  "",
  " ",
  "  ",
  "   ",
  "    ",
  "\t",
  "- ",
  "* ",
  "1. ",
  "2) ",
  "> ",
];
const CONTENTS = [
  ...["", "", "", "text", "more text ", "# A", "## B ##", "###", "#no", "## \\#", "```", "```js"],
  ...[
    "````",
    "~~~",
    "``` `",
    "---",
    "===",
    "-",
    "***",
    "<div>",
    "<!--",
    "-->",
    "<!-- c -->",
    "<pre>",
  ],
  ...[
    "| a | b |",
    "| --- | --- |",
    "|-|",
    "| c |",
    "a | b",
    "[x]: y",
    "[ ] task",
    "**bold**",
    "`x`",
  ],
  ...["2026-01-01 x", "1.", "---\ntitle: a\n---", "中文"],
];
const documents = linesFrom(PREFIXES, CONTENTS);
const ordinary = linesFrom(
  ["", "", "- ", "- ", "  ", "1. "],
  ["", "", "text", "**b** c ", "[x] done", "| a | b |\n| - | :-: |", "| c \\| d | e |", "`x"],
);
const nested = linesFrom(
  [
    "",
    "",
    "",
    "- ",
    "- ",
    "  ",
    "  ",
    "  - ",
    "    - ",
    "1. ",
    "2. ",
    "   ",
    "   - ",
    "> ",
    ">",
    "> - ",
  ],
  [
    "",
    "",
    "text",
    "text",
    "[P] é",
    "[a](b) ",
    "```",
    "```js\n \n\tx\n\n```",
    "---",
    "<!-- c",
    "--> d",
    "✅",
  ],
);
const spec = specExamples.map(({ markdown }) => markdown.replaceAll("→", "\t"));

function shapeOf(blocks) {
  return descend(blocks).map((block) => {
    const rows = block.type === "Table" ? [block.header, ...block.rows] : [];
    const cells = rows.map((row) => [row.range, row.cells.map((cell) => [cell.range, cell.raw])]);
    return [
      block.type,
      block.range,
      block.raw,
      block.marker,
      block.checkbox,
      block.language,
      block.value,
      cells,
    ];
  });
}

/** Whether the quick pass took the text. Throws where it took it and read it differently. */
function outlineAgrees(text) {
  const quick = quickOutline(text, 0);
  if (quick) assert.equal(quick, fullOutline(text, 0), JSON.stringify(text));
  return Boolean(quick);
}

function blocksAgree(text) {
  const quick = quickBlocks(new SourceCode(text), [0, text.length]);
  if (quick) assert.equal(shapeOf(quick), shapeOf(fullBlocks(text, [0, text.length])), text);
  return Boolean(quick);
}

test("the quick passes agree with micromark on the CommonMark examples", () => {
  assert.ok(spec.filter(outlineAgrees).length > 400);
  assert.ok(spec.filter(blocksAgree).length > 100);
});

test("the quick passes agree with micromark on generated documents", () => {
  holds(fc.oneof(documents, ordinary), (text) => {
    outlineAgrees(text);
    blocksAgree(text);
  });
});

test("they agree on nested lists, fences, quotes and comments, and take many of them", () => {
  let taken = 0;
  holds(nested, (text) => void (taken += Number(blocksAgree(text))), 8000);
  assert.ok(taken > 1000);
});

test("any text parses, and every position lies inside it", () => {
  holds(fc.oneof(documents, fc.string({ unit: "binary" })), (raw) => {
    const source = new SourceCode(raw);
    const { frontmatter, sections, preamble } = parseMarkdown(source);
    const blocks = descend([...preamble, ...sections.flatMap((section) => section.blocks)]);
    const cells = blocks.flatMap((block) => block.rows?.flatMap((row) => row.cells) ?? []);
    const inFrontmatter = frontmatter ? [frontmatter, frontmatter.locate("title")] : [];
    for (const { range } of [...inFrontmatter, ...sections, ...blocks, ...cells]) {
      assert.ok(range[0] >= 0 && range[0] <= range[1] && range[1] <= source.text.length);
    }
  });
});

test("escaped text reads back unchanged, in a cell, a heading and a paragraph", () => {
  const unit = fc.constantFrom(..."ab1 .)|\\*_~[]()<>!#&;-=+", "<!--", "&amp;", "```");
  holds(fc.string({ unit, minLength: 1 }), (typed) => {
    const text = typed.replace(/ +/g, " ").trim();
    fc.pre(text !== "");
    const markdown = `# ${escapeText(text)}\n\n${escapeText(text)}\n\n|a|\n|-|\n| ${escapeCell(text)} |\n`;
    const [section] = parseMarkdown(new SourceCode(markdown)).sections;
    const [paragraph, table] = section.blocks;
    assert.equal([section.title, paragraph.text, table.rows[0].cells[0].text], [text, text, text]);
  });
});

test("a copy of a parsed document has its preamble", () => {
  const copy = { ...parseMarkdown(new SourceCode("Above.\n\n# Title\n")) };
  assert.equal(
    copy.preamble.map(({ text }) => text),
    ["Above."],
  );
});

test("rows cut off by a blank line or a comment stay in their table", () => {
  const text = "a | b\n--- | ---\n1 | `x | y`\n\n| 2 | z |\n<!-- note -->\n| 3 | w |\n";
  const [table] = parseMarkdown(new SourceCode(text)).preamble;
  assert.equal(
    table.rows.map((row) => row.cells.map((cell) => cell.text).join(";")),
    ["1;x | y", "2;z", "3;w"],
  );
});

test("setting a frontmatter key keeps every other byte", () => {
  const set = (yaml) => {
    const source = new SourceCode(`\n---\r\n${yaml}---\r\nbody`);
    const edit = parseMarkdown(source).frontmatter.set("to", "a: b");
    return source.apply([edit]).slice(6, -9);
  };
  assert.is(set("to:   null # why\r\n"), 'to:   "a: b" # why\r\n');
  assert.is(set("to: 'x'\r\nb: 1\r\n"), 'to: "a: b"\r\nb: 1\r\n');
  assert.is(set("to: # why\r\n"), 'to: "a: b" # why\r\n');
  assert.is(set("to: []\r\n"), 'to: "a: b"\r\n');
  assert.is(set("to: |\r\n  x\r\nb: 1\r\n"), 'to: "a: b"\r\nb: 1\r\n');
  assert.is(set("b: 1\r\n"), 'b: 1\r\nto: "a: b"\n');
});

test("code keeps its blank lines, and a code element is a span", () => {
  const [block, paragraph] = parseMarkdown(
    new SourceCode("```\na\n\n\nb\n```\n\n<code>a &amp;&amp; b</code>"),
  ).preamble;
  assert.equal([block.value, paragraph.code], ["a\n\n\nb", ["a && b"]]);
});

test.run();

import { tests as specExamples } from "commonmark-spec";
import fc from "fast-check";
import { micromark } from "micromark";
import { cjkFriendlyExtension } from "micromark-extension-cjk-friendly";
import { gfmStrikethrough, gfmStrikethroughHtml } from "micromark-extension-gfm-strikethrough";
import { decodeString } from "micromark-util-decode-string";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { holds } from "../../../tests/property.ts";
import { linksOf } from "../links.ts";
import { fullInline } from "./full-inline.ts";
import { plainText, readInline } from "./inline.ts";
import { quickInline } from "./quick-inline.ts";

const OPTIONS = {
  extensions: [cjkFriendlyExtension(), gfmStrikethrough({ singleTilde: false })],
  htmlExtensions: [gfmStrikethroughHtml()],
};

/** The text of micromark's HTML, or undefined where that is not one paragraph. */
function rendered(raw) {
  const html = /^<p>((?:(?!<\/p>).)*)<\/p>\s*$/s.exec(micromark(raw, OPTIONS))?.[1];
  const text = html?.replace(/<img [^>]*alt="([^"]*)"[^>]*>/g, "$1").replace(/<[^>]+>/g, "");
  return text?.replace(/&\w+;/g, decodeString).replace(/\s+/g, " ").trim();
}

/** Whether the quick pass took the text. Throws where it took it and read it differently. */
function quickAgrees(raw) {
  const quick = quickInline(raw);
  if (quick) assert.equal(quick, fullInline(raw), JSON.stringify(raw));
  return Boolean(quick);
}

test("every inline example of CommonMark reads as micromark renders it", () => {
  const first = specExamples.findIndex(({ section }) => section === "Inlines");
  const examples = specExamples
    .filter(({ section }, index) => index >= first || /escapes|references/.test(section))
    .map(({ markdown }) => markdown.replaceAll("→", "\t").trim());
  assert.ok(examples.filter(quickAgrees).length > 100);
  // A phrase is read without the document's definitions, and its styling tags are dropped.
  const comparable = examples.filter((raw) => rendered(raw) && !/\]:|<\/?[ab]\b|<!--/.test(raw));
  assert.ok(comparable.length > 230);
  for (const raw of comparable) assert.is(plainText(raw), rendered(raw), raw);
});

const MARKS = [..."****____``[]()\\~!/.:<>&;", "**", "**", "](c)", "[c](d)", "&amp;", "<T>"];
const textOf = (...others) =>
  fc.string({ unit: fc.constantFrom(...MARKS, ..."ccc1é中：", ...others), maxLength: 12 });

test("generated text with no spaces reads as micromark renders it", () => {
  holds(textOf(), (tail) => assert.is(plainText(`c${tail}`), rendered(`c${tail}`)), 4000);
});

test("the quick pass agrees with micromark on generated text", () => {
  holds(textOf(" ", " ", " ", "c\nc", "=", "@", "😀", "<b>"), (raw) => void quickAgrees(raw), 4000);
});

test("everyday markup needs no micromark", () => {
  const everyday = ["**Status:** _done_", "**`a.ts`**: MAX_SIZE < 3", "[`a_b`](a_b.md) [x] 2 * 3"];
  assert.ok(everyday.every(quickAgrees));
});

test("a glob keeps its stars, and emphasis beside Chinese punctuation goes", () => {
  assert.is(plainText("src/**/*.ts"), "src/**/*.ts");
  assert.is(plainText("**注意：**内容"), "注意：内容");
});

test("unknown tags stay text, while comments and styling go", () => {
  assert.is(plainText("List<User> <b>and</b><br>more <!-- note -->"), "List<User> and more");
  assert.equal(readInline("`a` and [b](c.md) but `[d](e)`"), {
    text: "a and b but [d](e)",
    code: ["a", "[d](e)"],
    targets: [[12, 16]],
  });
});

test("a huge phrase is read to its end", () => {
  assert.is(plainText(`${"~~a~~ ".repeat(2000)}&amp;`), `${"a ".repeat(2000)}&`);
});

test("a stray backtick in one cell hides no link in another", () => {
  const links = linksOf("| a | b |\n| - | - |\n| ` | [x](x.md) |\n| ` | y |\n");
  assert.equal(links, [{ range: [30, 34], text: "x.md" }]);
});

test.run();

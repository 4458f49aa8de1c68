// Finds labelled values: "**Status**: Draft", "- Status: Draft", a table row, or a "## Status" section.
import { memoize } from "#kernel";
import type { Document, Line, Node, Range } from "#kernel";
import { markdownOf } from "./document.ts";
import type { Block, Section } from "./nodes.ts";
import { descend } from "./parse/blocks.ts";
import { visibleText } from "./prose.ts";
import { titleKey } from "./sections.ts";

/**
 * A label in bold anywhere, or a plain one that starts a line, perhaps after an emoji. A formatter may join the lines, so in
 * a paragraph that opens with a label, a capitalised word before a colon is one too.
 */
const LABEL =
  /(\*\*|__)([^*_:：\n][^*:：]{0,40}?)(?:\s?[:：]\s?\1|\1(?:\s?[:：]|\s[—–-]\s|(?=\n)))|(?<=^[ \t>]{0,40}(?:\p{So}\uFE0F? )?|[|·•] )[*_]{0,2}(\p{L}[\p{L}\p{N} _-]{0,30}?) ?(?::(?!\S)|：)|(?<= )(\p{Lu}\p{Ll}{1,20}):(?!\S)/gmu;

/** Its text is the value as typed. */
export interface Label extends Line {
  readonly key: string;
  /** Where the value is one item of a list, the other items. */
  readonly others?: readonly string[];
}

/** The value of a label, which matches in any case and with any punctuation. */
export function labelled(document: Document, name: string): Label | undefined {
  const key = titleKey(name);
  const isWanted = (label: Label) => label.key === key;
  const { sections } = markdownOf(document);
  const inHead = headLabels(document).find(isWanted);
  if (inHead) return inHead;
  const [own, other] = sections
    .filter(({ depth }) => depth <= 3)
    .flatMap((section) => sectionLabel(document, section, key) ?? []);
  if (own && !other) return own;
  // Further down, a label that is repeated belongs to a task or a phase, and not to the document.
  const [only, repeat] = sections
    .filter(({ depth }) => depth <= 2)
    .flatMap(({ blocks }) => labelsIn(document, blocks))
    .filter(isWanted);
  return own ?? (repeat ? undefined : only);
}

/** Those above the first section that is not the title. */
const headLabels = memoize((document: Document): Label[] => {
  const { preamble, sections } = markdownOf(document);
  const [first] = sections;
  return labelsIn(document, [...preamble, ...(first?.depth === 1 ? first.blocks : [])]);
});

function sectionLabel(document: Document, section: Section, key: string): Label | undefined {
  const [name = "", value] = section.title.split(/[:：]/);
  if (titleKey(name) !== key) return undefined;
  const [start, end] = section.titleRange;
  const colon = start + document.sourceCode.text.slice(start, end).search(/[:：]/);
  if (value?.trim()) return labelAt(document, key, [colon + 1, end]);
  const { blocks } = section;
  const inner = labelsIn(document, blocks).find((label) => label.key === key);
  const [list] = blocks;
  const items = list?.type === "List" ? list.items : [];
  const chosen = items.find(({ checkbox }) => checkbox?.checked) ?? items[0];
  const first = descend(chosen?.blocks ?? blocks).find(({ type }) => type === "Paragraph");
  const others = items.filter((item) => item !== chosen).map(({ text }) => text);
  return inner ?? (first && { ...labelAt(document, key, first.range), others });
}

function labelsIn(document: Document, blocks: readonly Block[]): Label[] {
  return descend(blocks).flatMap((block) => {
    if (block.type === "Paragraph") return paragraphLabels(document, block);
    if (block.type !== "Table") return [];
    const { header, rows } = block;
    const pairs = header.cells.length === 2 ? [header, ...rows].map(({ cells }) => cells) : [];
    const columns =
      rows.length === 1 ? header.cells.map((cell, index) => [cell, rows[0]?.cells[index]]) : [];
    return [...columns, ...pairs].flatMap(([name, value]) =>
      name && value ? labelAt(document, titleKey(name.text), value.range) : [],
    );
  });
}

function paragraphLabels(document: Document, { range: [start, end] }: Node): Label[] {
  const text = visibleText(document).slice(start, end);
  const all = [...text.matchAll(LABEL)];
  const found = all[0]?.index === 0 ? all : all.filter((match) => match[4] === undefined);
  return found.map(({ 0: whole, 2: bold, 3: plain, 4: joined, index }, at) => {
    const next = found[at + 1]?.index ?? text.length;
    const key = titleKey(bold ?? plain ?? joined ?? "");
    return labelAt(document, key, [start + index + whole.length, start + next]);
  });
}

/** Without the space, separators and line breaks around the value. */
function labelAt(document: Document, key: string, [start, end]: Range): Label {
  const typed = visibleText(document).slice(start, end);
  const [line = ""] = typed.split(/(?<=\S)(?: {2}|\\)\n|<br ?\/?>| [|·•](?!\S)/, 1);
  // In "**Status: Draft**", the last marks close the label's.
  const text = line.trim().replace(/^([^*]*)\*\*$/, "$1");
  const from = start + (text ? typed.indexOf(text) : 0);
  return { key, text, range: [from, from + text.length] };
}

// A section as a list of entries, to compare two versions of a log or of a frozen text.
import type { Entry, Part } from "#blocks";
import type { Document, Node } from "#kernel";
import { markdownOf } from "./document.ts";
import type { Block, ListItem, Phrase, Section } from "./nodes.ts";
import { descend } from "./parse/blocks.ts";
import { plainText } from "./parse/inline.ts";
import { sectionTitled } from "./sections.ts";

/**
 * The same for two phrases that differ only in wrapping, in how emphasis is spelt, or in a tick.
 * Striking words out or turning a link elsewhere changes it.
 */
export function wordingOf({ text, raw }: Pick<Phrase, "text" | "raw">): string {
  const meaningful = raw.match(/~~|\]\([^()]*\)/g) ?? [];
  return [text.replace(/^\[[ xX~/-]?\]/, ""), ...meaningful].join("").replace(/\s+/g, "");
}

export function partOf(document: Document, title?: string): Part | undefined {
  const { frontmatter, preamble, sections } = markdownOf(document);
  const ofBlocks = (blocks: readonly Block[]) => entriesOf(document, blocks);
  const ofSection = (section: Section) => [
    headingEntry(document, section),
    ...ofBlocks(section.blocks),
  ];
  if (title === undefined) {
    const fields = frontmatter
      ? [{ range: document.range, text: "", wording: otherFields(document) }]
      : [];
    return {
      range: document.range,
      entries: [...fields, ...ofBlocks(preamble), ...sections.flatMap(ofSection)],
    };
  }
  const found = sectionTitled(document, title);
  // The section's own heading may be renumbered.
  return found && { range: found.heading.range, entries: found.parts.flatMap(ofSection).slice(1) };
}

/** The frontmatter as data, less the state, which may move on. */
function otherFields(document: Document): string {
  const { field } = document.declaration.lifecycle ?? {};
  const fields = Object.entries(markdownOf(document).frontmatter?.data ?? {});
  return JSON.stringify(fields.filter(([key]) => key !== field).sort());
}

function headingEntry({ sourceCode }: Document, { range, title, titleRange }: Section): Entry {
  return entry({ range }, { text: title, raw: sourceCode.text.slice(...titleRange) });
}

function entriesOf({ sourceCode }: Document, blocks: readonly Block[]): Entry[] {
  const top = new Set<Block | ListItem>(blocks);
  return descend(blocks).flatMap((block): Entry[] => {
    switch (block.type) {
      case "Paragraph":
        return [{ ...entry(block, block), growsByLines: top.has(block) }];
      case "Table":
        return [block.header, ...block.rows].map(({ range, cells }) => {
          const text = cells.map((cell) => cell.text).join(" | ");
          return { range, text, wording: cells.map(wordingOf).join("|") };
        });
      case "CodeBlock":
        return [entry(block, { text: block.value, raw: "" })];
      case "Html":
      case "Definition": {
        const raw = sourceCode.getText(block);
        const isComment = raw.startsWith("<!--") && raw.indexOf("-->") === raw.trimEnd().length - 3;
        return isComment ? [] : [entry(block, { text: plainText(raw), raw })];
      }
      default:
        return [];
    }
  });
}

function entry({ range }: Node, phrase: Pick<Phrase, "text" | "raw">): Entry {
  return { range, text: phrase.text, wording: wordingOf(phrase) };
}

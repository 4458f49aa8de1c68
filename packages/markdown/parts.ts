// A section as a list of entries, to compare two versions of a log or of a frozen text.
import type { Document, Node, Part, PartEntry, SourceCode } from "#kernel";
import { markdownOf } from "./document.ts";
import type { AnyBlock, CodeBlock, Phrase, Section } from "./nodes.ts";
import { withoutBox } from "./parse/box.ts";
import { plainText } from "./parse/inline.ts";
import { sectionTitled } from "./sections.ts";

const FORMATTED =
  /^(?:[cm]?[jt]sx?|(?:java|type)script|json[c5]?|ya?ml|s?css|less|html|vue|graphql|md|markdown)$/;

/**
 * The same for two phrases that differ only in wrapping, in how emphasis is spelt, or in a tick.
 * Striking words out or turning a link elsewhere changes it.
 */
export function wordingOf({ text, raw }: Pick<Phrase, "text" | "raw">): string {
  const meaningful = (raw.match(/~~|\]\([^()]*\)/g) ?? []).map((mark) => mark.replaceAll("'", '"'));
  return [withoutBox(text), ...meaningful].join("").replace(/\s+/g, "");
}

export function partOf(document: Document, title?: string): Part | undefined {
  const { frontmatter, preamble, sections } = markdownOf(document);
  const source = document.sourceCode;
  const ofSection = (section: Section) => {
    const raw = source.text.slice(...section.titleRange);
    return [entry(section, { text: section.title, raw }), ...entriesOf(source, section.blocks)];
  };
  if (title === undefined) {
    const { range } = document;
    const fields = frontmatter ? [{ range, text: "", wording: otherFields(document) }] : [];
    const entries = [...fields, ...entriesOf(source, preamble), ...sections.flatMap(ofSection)];
    return { range, entries };
  }
  const found = sectionTitled(document, title);
  if (!found) return undefined;
  // The section's own heading may be renumbered.
  const entries = found.parts.flatMap(ofSection).slice(1);
  return { range: found.heading.range, entries, footerAt: footerOf(document, found.parts.at(-1)) };
}

/** Where a line such as "Last updated" starts, below a list or a table and a rule. */
function footerOf({ sourceCode }: Document, section: Section | undefined): number | undefined {
  const [body, last] = [section?.blocks.at(-2), section?.blocks.at(-1)];
  if (last?.type !== "Paragraph" || (body?.type !== "List" && body?.type !== "Table"))
    return undefined;
  const between = sourceCode.text.slice(body.range[1], last.range[0]);
  return /[-*_]{3}/.test(between) ? last.range[0] : undefined;
}

/** The frontmatter as data, less the state, which may move on. */
function otherFields(document: Document): string {
  const { field } = document.declaration.lifecycle ?? {};
  const fields = Object.entries(markdownOf(document).frontmatter?.data ?? {});
  return JSON.stringify(fields.filter(([key]) => key !== field).sort());
}

function entriesOf(source: SourceCode, blocks: readonly AnyBlock[], depth = 0): PartEntry[] {
  return blocks.flatMap((block): PartEntry[] => {
    switch (block.type) {
      case "List":
        return entriesOf(source, block.items, depth);
      case "ListItem":
      case "Quote":
        return entriesOf(source, block.blocks, depth + 1);
      case "Paragraph": {
        const { range, text } = block;
        const lines = depth === 0 ? () => block.lines.map((line) => entry(line, line)) : undefined;
        return [{ range, text, wording: `${depth} ${wordingOf(block)}`, lines }];
      }
      case "Table":
        return [block.header, ...block.rows].map(({ range, cells }) => {
          const text = cells.map((cell) => cell.text).join(" | ");
          return { range, text, wording: cells.map(wordingOf).join("|") };
        });
      case "CodeBlock":
        return [{ range: block.range, text: block.value, wording: codeWording(block) }];
      case "Html":
      case "Definition": {
        const raw = source.getText(block);
        const isComment = raw.startsWith("<!--") && raw.indexOf("-->") === raw.trimEnd().length - 3;
        return isComment ? [] : [entry(block, { text: plainText(raw), raw })];
      }
    }
  });
}

/** A formatter rewrites the code of some languages too. In any other, indentation may matter. */
function codeWording({ language, value }: CodeBlock): string {
  return FORMATTED.test(language)
    ? value.toLowerCase().replace(/[\s"',;()]|\/(?=>)|(?<!\d)0(?=\.)|(?<=\.\d{1,20})0+(?!\d)/g, "")
    : value.replace(/(?<!\s)\s*\n/g, "\n").trim();
}

function entry({ range }: Node, phrase: Pick<Phrase, "text" | "raw">): PartEntry {
  return { range, text: phrase.text, wording: wordingOf(phrase) };
}

import { defineRule, lacking, quote, saysNone } from "planlint/authoring";
import type { Document, Line } from "planlint/authoring";
import { blocksIn, sectionsOf } from "planlint/markdown";
import type { Block } from "planlint/markdown";
import { PATH } from "../examples.ts";
import { readFileName } from "../file-name.ts";

const NUMBERED = /^\W*(?:finding |[a-z]{1,3}-?)?\d/i;
/** "The question of caching" is prose, and a heading "Questions" tags all below it. */
const TAGGED =
  /(?<![a-z])(?:substantive|cosmetic|^questions|(?<!\b(?:the|this|that|in|into) )question(?! of | whether ))(?![a-z])/i;

export const critiqueFindings = defineRule({
  summary: "A critique names its target, and its findings are numbered and tagged.",
  why: "The author answers findings by number, and needs to know which are substantive, cosmetic or a question.",
  documents: "plan-pact/critique",
  severity: "warn",
  examples: {
    invalid: "## Findings\n\n- The index is never rebuilt.\n",
    reports: [
      "1:1-1:1 warning: The critique does not name the file that it reviews.",
      '3:1-3:30 warning: The finding "The index is never rebuilt." has no number and no tag.',
    ],
    valid: `Target: ${PATH}\n\n## Findings\n\n1. [substantive] The index is never rebuilt.\n`,
  },
  create({ document, sourceCode, filename, report }) {
    const others = sourceCode.text.replaceAll(readFileName(filename).base, "");
    if (!/[\p{L}\p{N}]\.md\b/u.test(others)) {
      const hint = 'Add a line such as "Target: plans/YYYY-MM-DD-topic.plan.md".';
      report({ message: "The critique does not name the file that it reviews.", hint });
    }
    for (const { range, title, marker, text } of findingsOf(document)) {
      const isNumbered = /\d/.test(marker) || NUMBERED.test(title);
      const lacks = lacking({ number: isNumbered, tag: TAGGED.test(text) });
      if (lacks.length === 0) continue;
      report({
        range,
        message: `The finding ${quote(title)} has no ${lacks.join(" and no ")}.`,
        hint: 'Start it as in "1. [substantive]". The other tags are cosmetic and question.',
      });
    }
  },
});

/**
 * Findings are subheadings, unless those only group lists; or else list items, rows or paragraphs.
 * The `text` of one is all of it, with that of any heading that groups it.
 */
function findingsOf(document: Document) {
  const source = document.sourceCode.text;
  const section = sectionsOf(document).get("Findings");
  const subsections = section?.parts.filter((part) => part.parent === section.heading) ?? [];
  if (subsections.some(({ title }) => NUMBERED.test(title))) {
    return subsections.map(({ range, title, body }) => {
      return { range, title, marker: "", text: title + source.slice(...body) };
    });
  }

  const hasItems = blocksIn(section).some(({ type }) => type === "List" || type === "Table");
  const pointsIn = (block: Block): readonly (Line & { readonly marker?: string })[] => {
    if (block.type === "List") return block.items;
    if (block.type === "Table")
      return block.rows.map(({ range, cells }) => ({ range, text: cells[0]?.text ?? "" }));
    return block.type === "Paragraph" && !hasItems ? [block] : [];
  };
  return (section?.parts ?? []).flatMap(({ title: group, blocks }) =>
    blocks.flatMap(pointsIn).flatMap(({ range, text: title, marker = "" }) => {
      const text = `${group} ${source.slice(...range)}`;
      return saysNone(title, ["finding", "issue"]) ? [] : { range, title, marker, text };
    }),
  );
}

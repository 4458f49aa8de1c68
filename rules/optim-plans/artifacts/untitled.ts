// `statementsIn` reads what is below a heading. These read a file that has no title.
import type { Document } from "planlint/authoring";
import { markdownOf, statementsIn } from "planlint/markdown";
import type { Section, Statement } from "planlint/markdown";

const NO_HEADING: Section = {
  title: "",
  depth: 0,
  range: [0, 0],
  titleRange: [0, 0],
  body: [0, 0],
  parent: undefined,
  children: [],
  blocks: [],
};

/** What stands above the first heading, as a section. */
export function preambleOf(document: Document): Section {
  return { ...NO_HEADING, blocks: markdownOf(document).preamble };
}

/** The headings that are below no other, each with all that it holds. */
export function topHeadingsOf(document: Document): Statement[] {
  const { sections } = markdownOf(document);
  const children = sections.filter(({ parent }) => !parent);
  return statementsIn([{ ...NO_HEADING, children }, ...sections]).slice(0, children.length);
}

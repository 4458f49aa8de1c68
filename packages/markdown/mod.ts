// planlint/markdown: what a pack needs to read and write Markdown documents.
export { firstChangeIn, frozenWordingOf } from "#blocks";
export { itemsOf } from "#plan";
export { markdownOf, sectionsWith } from "./document.ts";
export { escapeCell, escapeHtml, escapeText, yamlScalar } from "./escape.ts";
export type {
  Block,
  CodeBlock,
  Frontmatter,
  List,
  ListItem,
  Markdown,
  Paragraph,
  Phrase,
  Quote,
  Section,
  Table,
  TableRow,
} from "./nodes.ts";
export { descend } from "./parse/blocks.ts";
export { plainText } from "./parse/inline.ts";
export { frontmatterProblems } from "./rules/frontmatter.ts";
export { requiredSectionsRule } from "./rules/required-sections.ts";
export { blocksIn, findSections, sectionsOf, titleKey } from "./sections.ts";
export type { FoundSection } from "./sections.ts";
export { fillMarkdown } from "./fill.ts";
export { markdownFormat } from "./format.ts";
export { linkRepairs, linksOf, pathBetween } from "./links.ts";

export {
  cellUnder,
  isAnswered,
  statementsIn,
  statementsOf,
  statementsOfText,
  withoutId,
} from "./statements.ts";
export type { Statement } from "./statements.ts";
export { basicSummary, factsAmong } from "./summary.ts";
export { fieldsOf } from "./fields.ts";

export { wordingOf } from "./parts.ts";
export { pathsOf } from "./paths.ts";
export { codeSpansOf, visibleText } from "./prose.ts";

export { statusEdit, statusOf } from "./status-word.ts";
export { unreadTasksOf } from "./unread-tasks.ts";

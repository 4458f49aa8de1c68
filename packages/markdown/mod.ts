// planlint/markdown: what a pack needs to read and write Markdown documents.
export { markdownOf } from "./document.ts";
export { escapeCell, escapeText, yamlScalar } from "./escape.ts";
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
export { frontmatterProblems, frontmatterRule } from "./rules/frontmatter.ts";
export { requiredSectionsRule } from "./rules/required-sections.ts";
export { blocksIn, findSections, sectionsOf, titleKey } from "./sections.ts";
export type { FoundSection } from "./sections.ts";
export { fillMarkdown } from "./fill.ts";
export { markdownFormat } from "./format.ts";
export { linksOf } from "./links.ts";
export { statusTransitionRule } from "./rules/status-transition.ts";
export { statementsIn, statementsOf } from "./statements.ts";
export type { Statement } from "./statements.ts";
export { basicSummary, tasksOf } from "./summary.ts";
export { fieldsOf } from "./fields.ts";
export { itemsOf } from "./items.ts";
export { wordingOf } from "./parts.ts";
export { pathsOf } from "./paths.ts";
export { codeSpansOf, visibleText } from "./prose.ts";
export { firstChangeIn } from "./reader.ts";
export { statusEdit, statusOf } from "./status-word.ts";

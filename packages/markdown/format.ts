import type { Document, DocumentKind, Format, Rule } from "#kernel";
import { commentsOf } from "./comments.ts";
import { everyBlock, markdownOf } from "./document.ts";
import { fillMarkdown } from "./fill.ts";
import type { Block, ListItem } from "./nodes.ts";
import { beyondLimits } from "./parse/limits.ts";
import { frontmatterRule } from "./rules/frontmatter.ts";
import { requiredSectionsRule } from "./rules/required-sections.ts";
import { statusTransitionRule } from "./rules/status-transition.ts";
import { setStatus } from "./set-status.ts";
import { basicSummary } from "./summary.ts";

type AnyBlock = Block | ListItem;

function blocksOfType<Type extends AnyBlock["type"]>(type: Type) {
  return (document: Document) =>
    everyBlock(document).filter((block): block is AnyBlock & { type: Type } => block.type === type);
}

/** Each rule that a declaration brings, and the test for that declaration. */
const DERIVED: readonly [string, Rule, (kind: DocumentKind) => unknown][] = [
  ["frontmatter", frontmatterRule, (kind) => kind.schema ?? kind.lifecycle],
  ["required-sections", requiredSectionsRule, (kind) => kind.sections],
  ["status-transition", statusTransitionRule, (kind) => kind.lifecycle],
];

export const markdownFormat: Format = {
  nodes: {
    Frontmatter(document) {
      const { frontmatter } = markdownOf(document);
      return frontmatter && !frontmatter.error ? [frontmatter] : [];
    },
    Section: (document) => markdownOf(document).sections,
    Paragraph: blocksOfType("Paragraph"),
    ListItem: blocksOfType("ListItem"),
    Table: blocksOfType("Table"),
    TableRow: (document) => blocksOfType("Table")(document).flatMap((table) => table.rows),
    CodeBlock: blocksOfType("CodeBlock"),
  },
  refuse: beyondLimits,
  comments: commentsOf,
  fill: fillMarkdown,
  summarize: basicSummary,

  derive(kinds) {
    const rules: Record<string, Rule> = {};
    for (const [name, rule, declares] of DERIVED) {
      const documents = Object.entries(kinds).flatMap(([id, kind]) => (declares(kind) ? [id] : []));
      if (documents.length > 0) rules[name] = { ...rule, documents };
    }
    const hasLifecycle = Object.values(kinds).some((kind) => kind.lifecycle);
    return hasLifecycle ? { rules, actions: { "set-status": setStatus(kinds) } } : { rules };
  },
};

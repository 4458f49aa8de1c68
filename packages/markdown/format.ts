import type { Document, DocumentKind, Format } from "../kernel/pack/document.ts";
import type { Rule } from "../kernel/pack/rule.ts";
import { commentsOf } from "./comments.ts";
import { everyBlock, markdownOf } from "./document.ts";
import type { Block, ListItem } from "./nodes.ts";
import { beyondLimits } from "./parse/limits.ts";
import { frontmatterRule } from "./rules/frontmatter.ts";
import { requiredSectionsRule } from "./rules/required-sections.ts";

type AnyBlock = Block | ListItem;

function blocksOfType<Type extends AnyBlock["type"]>(type: Type) {
  return (document: Document) =>
    everyBlock(document).filter((block): block is AnyBlock & { type: Type } => block.type === type);
}

/** Each rule that a declaration brings, and the test for that declaration. */
const DERIVED: readonly [string, Rule, (kind: DocumentKind) => unknown][] = [
  ["frontmatter", frontmatterRule, (kind) => kind.schema],
  ["required-sections", requiredSectionsRule, (kind) => kind.sections],
];

export const markdown: Format = {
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

  derive(kinds) {
    const rules: Record<string, Rule> = {};
    for (const [name, rule, declares] of DERIVED) {
      const documents = Object.entries(kinds).flatMap(([id, kind]) => (declares(kind) ? [id] : []));
      if (documents.length > 0) rules[name] = { ...rule, documents };
    }
    return { rules };
  },
};

import { blockGains, blockRules, boxActions, dropAction, renameAction } from "#blocks";
import type { DerivedRule } from "#blocks";
import type { Document, DocumentKind, Format, Rule } from "#kernel";
import { declarationOf, guardsInWords, itemsOf, Protocol } from "#plan";
import { alignTables } from "./align.ts";
import { hasContentGuards } from "./content-guards.ts";
import { codeBlocksOf, everyBlock, markdownOf } from "./document.ts";
import { examplesOf } from "./examples.ts";
import { readDependsOn } from "./fields.ts";
import { fillMarkdown } from "./fill.ts";
import { ANY_BOX } from "./items.ts";
import { joinNewTasks, joinTicks, verifyTicks } from "./join-tasks.ts";
import { joinDeclaredLogs } from "./joins.ts";
import type { AnyBlock } from "./nodes.ts";
import { beyondLimits } from "./parse/limits.ts";
import { commentsOf } from "./prose.ts";
import { markdownReader } from "./reader.ts";
import { frontmatterRule } from "./rules/frontmatter.ts";
import { requiredSectionsRule } from "./rules/required-sections.ts";
import { stateGuardsRule } from "./rules/state-guards.ts";
import { statusTransitionRule } from "./rules/status-transition.ts";
import { setStatus } from "./status.ts";
import { basicSummary } from "./summary.ts";

function blocksOfType<Type extends AnyBlock["type"]>(type: Type) {
  return (document: Document) =>
    everyBlock(document).filter((block): block is AnyBlock & { type: Type } => block.type === type);
}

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
    CodeBlock: codeBlocksOf,
    DeclaredItem: (document) => itemsOf(document).filter((item) => declarationOf(item) !== ANY_BOX),
  },
  refuse: beyondLimits,
  isCode: (document, offset) =>
    codeBlocksOf(document).some(({ range }) => range[0] <= offset && offset < range[1]),
  tidy: alignTables,
  joins: [joinTicks, joinDeclaredLogs, joinNewTasks],
  verifyJoin: verifyTicks,
  reader: markdownReader,
  comments: commentsOf,
  fill: fillMarkdown,
  dependencies: readDependsOn,
  summarize: basicSummary,

  derive(kinds, pack) {
    const protocol = new Protocol(kinds);
    const rules: Record<string, Rule> = {};
    for (const [name, rule, documents] of [...ownRules(protocol), ...blockRules(protocol)])
      if (documents.length > 0) rules[name] = { ...rule, documents, examples: examplesOf(name) };
    const hasBoxes = protocol.kindsWithBoxes.length > 0;
    const hasIds = protocol.kindsWithItem(Boolean).length > 0;
    const hasPlans = pack?.folder !== undefined || hasBoxes || hasIds;
    const gains = hasPlans ? blockGains(protocol, basicSummary) : {};
    // In a pack that declares no boxes, each box is a task.
    const withAnyBox = (hasBoxes ? [] : protocol.kindsWith(takesAnyBox)).map((id) => {
      return [id, { ...gains[id], items: { ...kinds[id]?.items, box: ANY_BOX } }] as const;
    });
    const declared = Object.values(kinds);
    const readsTasks = declared.some(({ items }) => items?.task?.read !== undefined);
    const hasTasks = hasBoxes || withAnyBox.length > 0 || readsTasks;
    return {
      kinds: { ...gains, ...Object.fromEntries(withAnyBox) },
      rules,
      actions: {
        ...(declared.some((kind) => kind.lifecycle) && { "set-status": setStatus(protocol) }),
        ...(hasBoxes && boxActions(protocol.pack)),
        ...(hasIds && { rename: renameAction(protocol.pack) }),
        ...(hasTasks && { drop: dropAction(protocol.pack) }),
      },
    };
  },
};

function ownRules(protocol: Protocol): DerivedRule[] {
  const guards = Object.values(protocol.kinds).flatMap(guardsInWords);
  const stateGuards = { ...stateGuardsRule, why: [stateGuardsRule.why, ...guards].join(" ") };
  return [
    ["frontmatter", frontmatterRule, protocol.kindsWith((kind) => kind.schema ?? kind.lifecycle)],
    ["required-sections", requiredSectionsRule, protocol.kindsWith((kind) => kind.sections)],
    ["status-transition", statusTransitionRule, protocol.kindsWith((kind) => kind.lifecycle)],
    ["state-guards", stateGuards, protocol.kindsWith(hasContentGuards)],
  ];
}

/** False where a kind reads its own tasks, or declares that it has no items. */
function takesAnyBox({ items }: DocumentKind): boolean {
  return !items || (Object.keys(items).length > 0 && !items.task?.read);
}

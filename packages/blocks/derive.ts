// Turns a pack's declarations into rules, actions, nodes and summaries.
import type { Derived, Document, Pack, Rule, Summary, Workspace } from "#kernel";
import { itemsOf } from "#plan";
import type { Protocol } from "#plan";
import { boxActions, renameAction } from "./actions.ts";
import { appendOnly } from "./rules/append-only.ts";
import { coverage } from "./rules/coverage.ts";
import { dependencies } from "./rules/dependencies.ts";
import { expectedText } from "./rules/expected-text.ts";
import { forbiddenText } from "./rules/forbidden-text.ts";
import { frozen } from "./rules/frozen.ts";
import { parallelFiles } from "./rules/parallel-files.ts";
import { parentState } from "./rules/parent-state.ts";
import { references } from "./rules/references.ts";
import { repeatedTasks } from "./rules/repeated-tasks.ts";
import { requiredFiles } from "./rules/required-files.ts";
import { unclosed } from "./rules/unclosed.ts";
import { uniqueIds } from "./rules/unique-ids.ts";
import { uniqueNumbers } from "./rules/unique-numbers.ts";
import { planSummary } from "./summary.ts";

const RULES: Readonly<Record<string, (protocol: Protocol) => Rule>> = {
  "required-files": requiredFiles,
  unclosed,
  "unique-ids": uniqueIds,
  "unique-numbers": uniqueNumbers,
  "repeated-tasks": repeatedTasks,
  references,
  coverage,
  dependencies,
  "parent-state": parentState,
  "parallel-files": parallelFiles,
  "expected-text": expectedText,
  "forbidden-text": forbiddenText,
  frozen,
  "append-only": appendOnly,
};

/** @param summarize What the format can tell of one document. */
export function deriveBlocks(
  protocol: Protocol,
  { folder }: Pack,
  summarize: (document: Document) => Summary,
): Required<Pick<Derived, "rules" | "actions" | "kinds">> {
  const rules = Object.entries(RULES).map(([name, make]) => [name, make(protocol)] as const);
  const hasBoxes = protocol.kindsWithBoxes.length > 0;
  const gained = (names: readonly string[]) => ({
    // Tasks and requirements have their visitors in every pack.
    nodes: Object.fromEntries(
      names
        .filter((name) => name !== "task" && name !== "requirement")
        .map((name) => [
          nodeName(name),
          (document: Document) => itemsOf(document).filter(({ kind }) => kind === name),
        ]),
    ),
    summarize: (document: Document, workspace: Workspace) =>
      planSummary(protocol, document, summarize(document), workspace),
  });
  const hasPlans = folder !== undefined || hasBoxes || protocol.kindsWithItem(Boolean).length > 0;
  const kinds = hasPlans ? Object.entries(protocol.kinds) : [];
  return {
    rules: Object.fromEntries(rules.filter(([, { documents }]) => documents?.length)),
    actions: {
      ...(hasBoxes && boxActions(protocol)),
      ...(protocol.kindsWithItem(Boolean).length > 0 && { rename: renameAction(protocol.pack) }),
    },
    kinds: Object.fromEntries(
      kinds.map(([id, { items = {} }]) => [id, gained(Object.keys(items))]),
    ),
  };
}

/** The visitor for the items `user-story` is `UserStory`. */
function nodeName(kind: string): string {
  return kind.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
}

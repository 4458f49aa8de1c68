// Turns a pack's declarations into rules, nodes and summaries.
import type { Document, DocumentKind, Rule, Summary, Workspace } from "#kernel";
import { itemsOf } from "#plan";
import type { Protocol } from "#plan";
import { appendOnly } from "./rules/append-only.ts";
import { coverage, kindsToCover } from "./rules/coverage.ts";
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

/** A rule, and the kinds whose declarations bring it. With no such kind, a pack does not get it. */
export type DerivedRule = readonly [name: string, rule: Rule, kinds: readonly string[]];

export function blockRules(protocol: Protocol): DerivedRule[] {
  return [
    ["required-files", requiredFiles, protocol.kindsWith((kind) => kind.requires)],
    ["unclosed", unclosed, protocol.kindsWithItem(Boolean)],
    ["unique-ids", uniqueIds, protocol.kindsWithItem((item) => item.repeats !== "none")],
    ["unique-numbers", uniqueNumbers, protocol.kindsWith((kind) => kind.numbered)],
    ["repeated-tasks", repeatedTasks, protocol.kindsWithItem((item) => item.checkbox === true)],
    ["references", references, protocol.kindsWithItem((item) => item.cites)],
    ["coverage", coverage(protocol), kindsToCover(protocol)],
    ["dependencies", dependencies, protocol.kindsWithItem((item) => item.needs)],
    ["parent-state", parentState, protocol.kindsWithItem((item) => item.parents)],
    ["parallel-files", parallelFiles, protocol.kindsWithItem((item) => item.parallel)],
    ["expected-text", expectedText, protocol.kindsWith((kind) => kind.expect)],
    ["forbidden-text", forbiddenText, protocol.kindsWith((kind) => kind.forbid)],
    ["frozen", frozen, protocol.kindsWith((kind) => kind.frozen)],
    ["append-only", appendOnly, protocol.kindsWith((kind) => kind.appendOnly)],
  ];
}

/**
 * The visitors and the summary that each kind gains.
 * @param summarize What the format can tell of one document.
 */
export function blockGains(protocol: Protocol, summarize: (document: Document) => Summary) {
  const ofPlan = (document: Document, workspace: Workspace) =>
    planSummary(protocol, document, summarize(document), workspace);
  const gains = Object.entries(protocol.kinds).map(
    ([id, kind]) => [id, { nodes: nodesOf(kind), summarize: ofPlan }] as const,
  );
  return Object.fromEntries(gains);
}

/** Tasks and requirements have their visitors in every pack. */
function nodesOf({ items = {} }: DocumentKind) {
  const own = Object.keys(items).filter((name) => name !== "task" && name !== "requirement");
  const finderOf = (name: string) => (document: Document) =>
    itemsOf(document).filter(({ kind }) => kind === name);
  return Object.fromEntries(own.map((name) => [nodeName(name), finderOf(name)]));
}

/** The visitor for the items `user-story` is `UserStory`. */
function nodeName(kind: string): string {
  return kind.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
}

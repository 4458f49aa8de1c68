import { isError, packOf, runRule } from "#kernel";
import type { Document, FullDiagnostic, Item, PlanChange, Workspace } from "#kernel";
import type { ChangeOptions } from "../checks.ts";
import type { ChangedPlan } from "../plans.ts";

// Runs the rules that look at the items of a changed plan.

/** They all speak of work that is lost, so one rewrite of a file can set off each of them. */
const LOSS_RULES = ["planlint/lost-work", "planlint/lost-ticks", "planlint/weakened"];

export interface PlanPolicy extends ChangeOptions {
  /** Tells the earlier items that the session may remove or reopen. */
  readonly isOwn?: (item: Item, workspace: Workspace) => boolean;
}

/** @param found What the other change rules have reported. */
export function runPlanRules(
  { change, past, present, documents }: ChangedPlan,
  { via, actor, except = [], isOwn }: PlanPolicy,
  found: readonly FullDiagnostic[],
): FullDiagnostic[] {
  return documents.flatMap(({ before, after }) => {
    const claim = after.claim ?? before.claim;
    if (!claim) return [];
    const { kind, document } = claim;
    const versions = { before: before.claim?.document, after: after.claim?.document };
    const context = {
      ...versions,
      change,
      previous: past,
      via,
      actor,
      isOwn: (item: Item) => isOwn?.(item, past) ?? false,
    };
    const isScratch = (after.claim ? present : past).config.catalog.pack(kind.pack).pack.scratch;
    // Where the pack's own rule guards the document, that one speaks for the cause.
    const isGuarded = found.some(
      (each) =>
        isError(each) &&
        packOf(each.rule) === kind.pack &&
        each.path === present.show(document.path),
    );
    const diagnostics = present.config
      .rulesFor(document.path, kind)
      .filter(({ id, rule }) => rule.checkPlanChange && !except.includes(id))
      .filter(({ rule }) => via !== "edit" || rule.holds !== "settled")
      .filter(({ id, isSet }) => !LOSS_RULES.includes(id) || !(isGuarded || (isScratch && !isSet)))
      .flatMap((configured) =>
        runRule(configured, present, document, (base, report) =>
          configured.rule.checkPlanChange?.({ ...base, ...context, report }),
        ),
      );
    const losses = diagnostics.filter(({ rule }) => LOSS_RULES.includes(rule));
    if (losses.length < 2 || !isRegenerated(change, versions.before)) return diagnostics;
    const first = losses.find(isError) ?? losses[0];
    return diagnostics.filter((each) => each === first || !losses.includes(each));
  });
}

/** Whether most items of a document are gone, replaced or no longer ticked. */
function isRegenerated(change: PlanChange, before: Document | undefined): boolean {
  const items = (before && change.before?.itemsIn(before)) ?? [];
  const kept = items.filter((old) => {
    const now = change.later(old);
    return now && !change.isReplaced(now) && (now.done || !old.done);
  });
  return kept.length <= items.length / 2;
}

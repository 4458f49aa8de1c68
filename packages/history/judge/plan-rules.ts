import { isError, packOf, runRule } from "#kernel";
import type { Document, FullDiagnostic, Item, PlanChange } from "#kernel";
import type { ChangedPlan } from "../plans.ts";
import { isRunUnder } from "./policy.ts";
import type { Policy } from "./policy.ts";

// Runs the rules that look at the items of a changed plan.

/** They all speak of work that is lost, so one rewrite of a file can set off each of them. */
const LOSS_RULES = ["planlint/lost-work", "planlint/lost-ticks", "planlint/weakened"];

/** @param found What the other change rules have reported. */
export function runPlanRules(
  { change, past, present, documents }: ChangedPlan,
  policy: Policy,
  found: readonly FullDiagnostic[],
): FullDiagnostic[] {
  const errors = found.filter(isError);
  const isOwn = (item: Item) => policy.isOwn?.(item, past) ?? false;
  const ofPlan = { change, previous: past, via: policy.via, actor: policy.actor, isOwn };
  return documents.flatMap(({ before, after }) => {
    const claim = after.claim ?? before.claim;
    if (!claim) return [];
    const { kind, document } = claim;
    const versions = { before: before.claim?.document, after: after.claim?.document };
    const isScratch = (after.claim ? present : past).config.catalog.pack(kind.pack).pack.scratch;
    // Where the pack's own rule guards the document, that one speaks for the cause.
    const isGuarded = errors.some(
      ({ rule, path }) => packOf(rule) === kind.pack && path === present.show(document.path),
    );
    const diagnostics = present.config
      .rulesFor(document.path, kind)
      .filter((configured) => configured.rule.checkPlanChange && isRunUnder(policy, configured))
      .filter(({ id, isSet }) => !LOSS_RULES.includes(id) || !(isGuarded || (isScratch && !isSet)))
      .flatMap((configured) =>
        runRule(configured, present, document, (base, report) =>
          configured.rule.checkPlanChange?.({ ...base, ...ofPlan, ...versions, report }),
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

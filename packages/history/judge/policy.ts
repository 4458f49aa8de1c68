import type { ChangeContext, ConfiguredRule, Item, Workspace } from "#kernel";
import type { Gain } from "#plan";

/** What tells the check of a Git range, of an agent's edit and of an action apart. */
export interface Policy extends Pick<ChangeContext, "via" | "actor"> {
  /** Rules that are not run. */
  readonly except?: readonly string[];
  readonly isSession?: boolean;
  /** Tells the earlier items that the session may remove or reopen. */
  readonly isOwn?: (item: Item, workspace: Workspace) => boolean;
  /** What was written before this change, and may be where its items have gone. */
  readonly arrived?: readonly Gain[];
  /** Whether the rules for whole plans run. By default they do, with the change rules, unless it is an action. */
  readonly planRules?: boolean;
  /** Whether the change rules run. By default they do. */
  readonly changeRules?: boolean;
  /** Also reports the errors that a document did not have before: all, or those not in the baseline. */
  readonly newErrors?: "all" | "beyond baseline";
  /** Whether the files count as named by the user. */
  readonly named?: boolean;
}

/** A rule that holds only once work has settled lets an edit take several steps. */
export function isRunUnder({ via, except = [] }: Policy, { id, rule }: ConfiguredRule): boolean {
  return !except.includes(id) && (via !== "edit" || rule.holds !== "settled");
}

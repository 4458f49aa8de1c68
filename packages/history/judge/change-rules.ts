// The checks that compare two versions of one document.
import { conflictsIn, diagnosticOf, MERGE_CONFLICT, runRule } from "#kernel";
import type { ChangeContext, FullDiagnostic } from "#kernel";
import type { Change, Version } from "../pairs.ts";
import { isRunUnder } from "./policy.ts";
import type { Policy } from "./policy.ts";

/** No comment in the document can suppress a change rule. */
export function runChangeRules(
  { before, after, merged = [], parent }: Change,
  policy: Policy,
  committed: ChangeContext["committed"],
): FullDiagnostic[] {
  const subject = after.claim ?? before.claim;
  const { kind } = before.claim ?? subject ?? {};
  // Text that cannot be decoded has its own error, and says nothing of what changed.
  const isUnread = ({ claim }: Version) => claim?.problem && claim.blank !== true;
  if (!subject || !kind || isUnread(before) || isUnread(after)) return [];

  const { via, actor, isSession = false } = policy;
  const context = {
    before: before.claim?.document,
    after: after.claim?.document,
    previous: before.workspace,
    merged: merged.flatMap(({ claim }) => (claim && !claim.problem ? claim.document : [])),
    committed,
    isSession,
  };
  return after.workspace.config
    .rulesFor(subject.document.path, kind)
    .filter((configured) => configured.rule.checkChange && isRunUnder(policy, configured))
    .filter(({ rule }) => parent === undefined || rule.everyParent)
    .flatMap((configured) =>
      runRule(configured, after.workspace, subject.document, (base, report) =>
        // Two spreads here would be slow over a long range. `base` is new for each rule.
        configured.rule.checkChange?.(Object.assign(base, context, { via, actor, report })),
      ),
    );
}

/** The conflicts that a change has brought into blocks of code, where a lint takes them for text. */
export function newConflicts({ before, after, merged = [before] }: Change): FullDiagnostic[] {
  const { claim, workspace } = after;
  if (!claim || claim.problem) return [];
  const earlier = () => merged.map((version) => version.claim?.document.sourceCode.text ?? "");
  const { document } = claim;
  const site = { workspace, rule: MERGE_CONFLICT, severity: "error", subject: document } as const;
  return conflictsIn(document, document.format, earlier).map((each) => diagnosticOf(each, site));
}

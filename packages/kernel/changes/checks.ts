// The three things that can be asked of a change: its change rules, its new errors and the gates.
import { isError, withoutKnown } from "../lint/diagnostic.ts";
import type { FullDiagnostic } from "../lint/diagnostic.ts";
import { lint } from "../lint/engine.ts";
import { runRule } from "../lint/run-rule.ts";
import type { TreeWorkspace } from "../lint/tree-workspace.ts";
import type { ChangeContext } from "../pack/rule.ts";
import { SourceCode } from "../text/source-code.ts";
import type { Change, Version } from "./pairs.ts";

export interface Circumstances extends Pick<ChangeContext, "via" | "actor"> {
  /** Rules that are not run. */
  readonly except?: readonly string[];
}

/** No comment in the document can suppress a change rule. */
export function runChangeRules(
  { before, after }: Change,
  { via, actor, except = [] }: Circumstances,
): FullDiagnostic[] {
  const subject = after.claim ?? before.claim;
  const { kind } = before.claim ?? subject ?? {};
  // Text that cannot be decoded has its own error, and says nothing of what changed.
  const isUnread = ({ claim }: Version) => claim?.problem && claim.blank !== true;
  if (!subject || !kind || isUnread(before) || isUnread(after)) return [];

  const sides = { before: before.claim?.document, after: after.claim?.document };
  const previous = before.workspace;
  return after.workspace.config
    .rulesFor(subject.document.path, kind)
    .filter(({ id, rule }) => rule.checkChange && !except.includes(id))
    .filter(({ rule }) => via !== "edit" || rule.holds !== "settled")
    .flatMap((configured) =>
      runRule(configured, after.workspace, subject.document, (base, report) =>
        configured.rule.checkChange?.({ ...base, ...sides, previous, via, actor, report }),
      ),
    );
}

/** The errors that a document has after a change, and did not have before it. */
export function newErrors({ before, after }: Change, except?: readonly string[]): FullDiagnostic[] {
  const errorsOf = ({ claim, workspace }: Version) =>
    claim ? lint(workspace, claim, except).filter(isError) : [];
  const errors = errorsOf(after);
  return errors.length > 0 ? withoutKnown(errors, errorsOf(before)) : [];
}

/** Asks the write gates about a path, whether or not a pack claims it. */
export function runGates(workspace: TreeWorkspace, path: string): FullDiagnostic[] {
  const subject = { path, sourceCode: new SourceCode("") };
  const { config } = workspace;
  const mayObject = (pack: string) => {
    const outline = config.catalog.outlines.get(pack);
    return outline && "load" in outline ? outline.hasGate?.(workspace) === true : true;
  };
  return config
    .rulesOf(mayObject, path)
    .filter(({ rule, severity }) => rule.checkWrite && severity !== "off")
    .flatMap((configured) =>
      runRule(configured, workspace, subject, (base, report) =>
        configured.rule.checkWrite?.({ ...base, path, report }),
      ),
    );
}

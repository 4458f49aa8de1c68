// What can be asked of a change: its change rules, its commits, its new errors and the gates.
import type { TreeWorkspace } from "#config";
import {
  conflictsIn,
  diagnosticOf,
  isError,
  lint,
  MERGE_CONFLICT,
  runRule,
  SourceCode,
  withoutKnown,
} from "#kernel";
import type { ChangeContext, Claim, Document, FullDiagnostic } from "#kernel";
import type { Change, Version } from "./pairs.ts";

export interface ChangeOptions extends Pick<ChangeContext, "via" | "actor"> {
  /** Rules that are not run. */
  readonly except?: readonly string[];
  readonly isSession?: boolean;
}

/** No comment in the document can suppress a change rule. */
export function runChangeRules(
  { before, after, merged = [], parent }: Change,
  { via, actor, except = [], isSession = false }: ChangeOptions,
  committed: ChangeContext["committed"],
): FullDiagnostic[] {
  const subject = after.claim ?? before.claim;
  const { kind } = before.claim ?? subject ?? {};
  // Text that cannot be decoded has its own error, and says nothing of what changed.
  const isUnread = ({ claim }: Version) => claim?.problem && claim.blank !== true;
  if (!subject || !kind || isUnread(before) || isUnread(after)) return [];

  const versions = {
    before: before.claim?.document,
    after: after.claim?.document,
    previous: before.workspace,
    merged: merged.flatMap(({ claim }) => (claim && !claim.problem ? claim.document : [])),
    committed,
    isSession,
  };
  return after.workspace.config
    .rulesFor(subject.document.path, kind)
    .filter(({ id, rule }) => rule.checkChange && !except.includes(id))
    .filter(({ rule }) => via !== "edit" || rule.holds !== "settled")
    .filter(({ rule }) => parent === undefined || rule.everyParent)
    .flatMap((configured) =>
      runRule(configured, after.workspace, subject.document, (base, report) =>
        // Two spreads here would be slow over a long range. `base` is new for each rule.
        configured.rule.checkChange?.(Object.assign(base, versions, { via, actor, report })),
      ),
    );
}

/** The conflicts that a change has brought into blocks of code, where a lint takes them for text. */
export function newConflicts({ before, after, merged = [before] }: Change): FullDiagnostic[] {
  const { claim, workspace } = after;
  if (!claim || claim.problem) return [];
  const earlier = () => merged.map((version) => version.claim?.document.sourceCode.text ?? "");
  const site = {
    workspace,
    rule: MERGE_CONFLICT,
    severity: "error",
    subject: claim.document,
  } as const;
  return conflictsIn(claim.document, claim.kind.load().format, earlier).map((problem) =>
    diagnosticOf(problem, site),
  );
}

/** @param versions The file in each commit that wrote it. They are read only if a rule asks. */
export function runCommitRules(
  workspace: TreeWorkspace,
  path: string,
  versions: () => readonly { commit: string; document: Document }[],
): FullDiagnostic[] {
  const subject = { path, sourceCode: new SourceCode("") };
  return workspace.kindsMatching(path).flatMap((kind) =>
    workspace.config.rulesFor(path, kind).flatMap((configured) => {
      if (!configured.rule.checkCommit) return [];
      for (const version of versions().filter(({ document }) => document.kind === kind.id)) {
        const found = runRule(configured, workspace, subject, (base, report) =>
          configured.rule.checkCommit?.({ ...base, ...version, report }),
        );
        if (found.length > 0) return found;
      }
      return [];
    }),
  );
}

/** The errors that a document has after a change, and had in no version before it. */
export function newErrors(
  { before, after, merged = [before] }: Change,
  except: readonly string[] = [],
): FullDiagnostic[] {
  const errorsOf = ({ claim, workspace }: Version) => {
    if (!claim) return [];
    const skipped = [...except, ...rulesThatOnlyWarn(workspace, claim)];
    return lint(workspace, claim, skipped).filter(isError);
  };
  return merged.reduce(
    (errors, earlier) => (errors.length > 0 ? withoutKnown(errors, errorsOf(earlier)) : []),
    errorsOf(after),
  );
}

/** A report can lower its rule's severity, but cannot raise it. */
function rulesThatOnlyWarn({ config }: TreeWorkspace, { document, kind }: Claim): string[] {
  const rules = config.warningsAsErrors.value ? [] : config.rulesFor(document.path, kind);
  return rules.filter(({ severity }) => severity === "warn").map(({ id }) => id);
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

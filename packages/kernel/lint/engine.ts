// Runs a workspace's rules on one document.
import type { KnownKind } from "../config/catalog.ts";
import type { ConfiguredRule } from "../config/resolved-config.ts";
import { cached, memoize } from "../memoize.ts";
import type { Context, Problem, Severity } from "../pack/rule.ts";
import { SourceCode } from "../text/source-code.ts";
import type { Claim } from "./claim.ts";
import { diagnosticOf } from "./diagnostic.ts";
import type { FullDiagnostic } from "./diagnostic.ts";
import { MERGE_CONFLICT, UNREADABLE, UNUSED_SUPPRESSION } from "./own-rules.ts";
import { runRule } from "./run-rule.ts";
import { findSuppressions, suppress, unusedProblem } from "./suppressions.ts";
import type { TreeWorkspace } from "./tree-workspace.ts";
import { rejectPromise, visit } from "./visit.ts";

export function lint(
  workspace: TreeWorkspace,
  claim: Claim,
  except: readonly string[] = [],
): FullDiagnostic[] {
  const { document, kind, problem, conflicts } = claim;
  const diagnose = (rule: string, severity: Severity, found: Problem) =>
    diagnosticOf(found, { workspace, rule, severity, subject: document });
  if (conflicts) return conflicts.map((each) => diagnose(MERGE_CONFLICT, "error", each));
  if (problem) return [diagnose(UNREADABLE, "error", problem)];

  const { config } = workspace;
  const diagnostics = config
    .rulesFor(document.path, kind)
    .filter(({ id }) => !except.includes(id))
    .flatMap((configured) => checkWith(configured, workspace, claim));
  const suppressions = findSuppressions(document, kind.load().format).filter(
    ({ rule }) => !except.includes(rule),
  );
  if (suppressions.length === 0) return diagnostics;
  const { kept, unused } = suppress(diagnostics, suppressions);
  const stale = unused.flatMap((entry) => unusedProblem(entry, config, document.path) ?? []);
  return [...kept, ...stale.map((entry) => diagnose(UNUSED_SUPPRESSION, "warn", entry))];
}

function checkWith(
  configured: ConfiguredRule,
  workspace: TreeWorkspace,
  { document, kind }: Claim,
) {
  const { rule } = configured;
  const { path: filename, sourceCode } = document;
  return runRule(configured, workspace, document, (base, report) => {
    if (rule.create) {
      // Spreading `base` here would take a tenth of a long run.
      const { id, options, settings } = base;
      const context = { id, options, settings, workspace, filename, sourceCode, document, report };
      visit(rule.create(context), document, kind, workspace.config.catalog);
    }
    if (rule.checkSet) problemsOfSet(configured, workspace, base).get(filename)?.forEach(report);
  });
}

/** The paths on which the `checkSet` rules of one document report. */
export function lintSets(workspace: TreeWorkspace, kind: KnownKind, path: string): string[] {
  const paths: string[] = [];
  const subject = { path, sourceCode: new SourceCode("") };
  for (const configured of workspace.config.rulesFor(path, kind)) {
    if (!configured.rule.checkSet) continue;
    // A rule that throws is reported when the document itself is linted.
    runRule(configured, workspace, subject, (base) => {
      for (const other of problemsOfSet(configured, workspace, base).keys()) paths.push(other);
    });
  }
  return paths;
}

const setsOf = memoize<TreeWorkspace, Map<ConfiguredRule, Map<string, Problem[]>>>(() => new Map());

/** A rule's `checkSet` runs once for a workspace. Its problems are kept by path. */
function problemsOfSet(configured: ConfiguredRule, workspace: TreeWorkspace, base: Context) {
  return cached(setsOf(workspace), configured, () => {
    const { rule } = configured;
    const kinds = rule.documents ?? [...workspace.config.packs.keys()];
    const byPath = new Map<string, Problem[]>();
    rejectPromise(
      rule.checkSet?.({
        ...base,
        documents: workspace.documents(...[kinds].flat()),
        report: (problem) => cached(byPath, problem.document.path, () => []).push(problem),
      }),
    );
    return byPath;
  });
}

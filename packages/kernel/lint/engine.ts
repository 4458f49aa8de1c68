// Runs a workspace's rules on one document.
import { cached, memoizeBy } from "../memoize.ts";
import { packOf } from "../pack/document.ts";
import type { Document, Settings } from "../pack/document.ts";
import type { Plan } from "../pack/plan.ts";
import type { Context, Problem, RuleContext, SetContext, Severity } from "../pack/rule.ts";
import type { Workspace } from "../pack/workspace.ts";
import type { SourceCode } from "../text/source-code.ts";
import type { Claim } from "./claim.ts";
import { diagnosticOf } from "./diagnostic.ts";
import type { FullDiagnostic } from "./diagnostic.ts";
import type { ConfiguredRule, Host, KnownKind } from "./host.ts";
import { runRule } from "./run-rule.ts";
import { findSuppressions, suppress, unusedProblem } from "./suppressions.ts";
import { rejectPromise, visit } from "./visit.ts";

// The diagnostics that the engine gives itself. No config can turn them off.
export const UNREADABLE = "planlint/unreadable";
export const MERGE_CONFLICT = "planlint/merge-conflict";
export const UNUSED_SUPPRESSION = "planlint/unused-suppression";

export function lint(
  workspace: Host,
  claim: Claim,
  except: readonly string[] = [],
): FullDiagnostic[] {
  const { document, kind, problem, conflicts } = claim;
  const diagnose = (rule: string, severity: Severity, found: Problem) =>
    diagnosticOf(found, { workspace, rule, severity, subject: document });
  if (conflicts) return conflicts.map((each) => diagnose(MERGE_CONFLICT, "error", each));
  if (problem) return [diagnose(UNREADABLE, "error", problem)];

  const diagnostics = workspace.config
    .rulesFor(document.path, kind)
    .filter(({ id, rule }) => (rule.create ?? rule.checkSet) && !except.includes(id))
    .flatMap((configured) => checkWith(configured, workspace, claim));
  const suppressions = findSuppressions(document, kind.load().format).filter(
    ({ rule }) => !except.includes(rule),
  );
  if (suppressions.length === 0) return diagnostics;
  const { kept, unused } = suppress(diagnostics, suppressions);
  const stale = unused.flatMap((entry) => unusedProblem(entry, workspace, document.path) ?? []);
  return [...kept, ...stale.map((entry) => diagnose(UNUSED_SUPPRESSION, "warn", entry))];
}

function checkWith(configured: ConfiguredRule, workspace: Host, { document }: Claim) {
  const { rule } = configured;
  return runRule(configured, workspace, document, (base, report) => {
    const visitor = rule.create?.(new DocumentContext(base, document, report));
    if (visitor) visit(visitor, document, workspace);
    if (rule.checkSet)
      problemsOfSet(configured, workspace, base, document.path).get(document.path)?.forEach(report);
  });
}

/** A class, so that all contexts share one getter. Spreading `base` would take a tenth of a long run. */
class DocumentContext implements RuleContext {
  readonly id: string;
  readonly options: Settings;
  readonly settings: Settings;
  readonly workspace: Workspace;
  readonly filename: string;
  readonly sourceCode: SourceCode;

  constructor(
    base: Context,
    readonly document: Document,
    readonly report: RuleContext["report"],
  ) {
    ({ id: this.id, options: this.options, settings: this.settings } = base);
    this.workspace = base.workspace;
    ({ path: this.filename, sourceCode: this.sourceCode } = document);
  }

  get plan(): Plan {
    return this.workspace.planOf(this.document);
  }
}

/** The paths on which the `checkSet` rules of one document report. */
export function lintSets(
  workspace: Host,
  kind: KnownKind,
  path: string,
  only?: ReadonlySet<string>,
): string[] {
  const paths: string[] = [];
  for (const configured of workspace.config.rulesFor(path, kind)) {
    if (!configured.rule.checkSet || only?.has(configured.id) === false) continue;
    // A rule that throws is reported when the document itself is linted.
    runRule(configured, workspace, { path }, (base) => {
      for (const other of problemsOfSet(configured, workspace, base, path).keys())
        paths.push(other);
    });
  }
  return paths;
}

type ProblemsByPath = Map<string, Problem[]>;

const NONE: ProblemsByPath = new Map();
const setsOf = memoizeBy<Host, ConfiguredRule, Map<string, ProblemsByPath>>(() => new Map());

/**
 * A rule's `checkSet` runs once for a workspace, or for a group of peers. Its problems are kept by path.
 * @param path An empty one stands for every document.
 */
function problemsOfSet(configured: ConfiguredRule, workspace: Host, base: Context, path: string) {
  const { rule } = configured;
  const peers = path === "" ? undefined : rule.peersOf?.(path, workspace);
  return cached(setsOf(workspace, configured), peers ? (peers[0] ?? "") : "/", () => {
    const kinds = [rule.documents ?? [...workspace.config.packs.keys()]].flat();
    const documents = peers
      ?.flatMap((peer) => (workspace.mayClaim(peer) && workspace.document(peer)) || [])
      .filter(({ kind }) => kinds.includes(kind) || kinds.includes(packOf(kind)));
    const byPath: ProblemsByPath = new Map();
    const report: SetContext["report"] = (problem) =>
      cached(byPath, problem.document.path, () => []).push(problem);
    // V8 keeps a getter in the old generation, and with it all that its scope holds. So a group has none.
    const context = documents ? { documents } : everyDocument(workspace, kinds);
    rejectPromise(rule.checkSet?.(Object.assign(context, base, { report })));
    // Most groups have no problem, and a long run keeps them all.
    return byPath.size > 0 ? byPath : NONE;
  });
}

function everyDocument(workspace: Host, kinds: readonly string[]) {
  let documents: readonly Document[] | undefined;
  return {
    get documents() {
      return (documents ??= workspace.documents(...kinds));
    },
  };
}

import type { ConfiguredRule } from "../config/resolved-config.ts";
import { messageOf, stackOf } from "../errors.ts";
import type { Claim, WorkspaceFiles } from "../files/workspace-files.ts";
import { cached } from "../memoize.ts";
import type { Document } from "../pack/document.ts";
import type { Context, Problem } from "../pack/rule.ts";
import { toFinding } from "./diagnostic.ts";
import type { Finding } from "./diagnostic.ts";
import { UNREADABLE, UNUSED_SUPPRESSION } from "./own-rules.ts";
import { findSuppressions, suppress, unusedProblem } from "./suppressions.ts";
import { rejectPromise, visit } from "./visit.ts";

/** For one rule in one file. */
const MAX_PROBLEMS = 5000;

type Subject = Pick<Document, "path" | "sourceCode">;
type Report = (problem: Problem) => void;

/** Runs a workspace's rules on its documents. */
export class Engine {
  private readonly setProblems = new Map<ConfiguredRule, ReadonlyMap<string, Problem[]>>();

  constructor(readonly workspace: WorkspaceFiles) {}

  lint({ document, kind, problem }: Claim, except: readonly string[] = []): Finding[] {
    if (problem) return [this.finding(UNREADABLE, "error", document, problem)];

    const { config } = this.workspace;
    const { path: filename, sourceCode } = document;
    const rules = config.rulesFor(filename, kind).filter(({ id }) => !except.includes(id));
    const findings = rules.flatMap((configured) => {
      const { rule } = configured;
      return this.run(configured, document, (base, report) => {
        if (rule.create) {
          // Spreading `base` here would take a tenth of a long run.
          const { id, options, settings, workspace } = base;
          const context = {
            id,
            options,
            settings,
            workspace,
            filename,
            sourceCode,
            document,
            report,
          };
          visit(rule.create(context), document, kind, config.catalog.visitable);
        }
        if (rule.checkSet) this.problemsOfSet(configured, base).get(filename)?.forEach(report);
      });
    });
    const all = findSuppressions(document, kind.format).filter(
      ({ rule }) => !except.includes(rule),
    );
    if (all.length === 0) return findings;
    const { kept, unused } = suppress(findings, all);
    const stale = unused.flatMap((entry) => unusedProblem(entry, config, filename) ?? []);
    return [
      ...kept,
      ...stale.map((entry) => this.finding(UNUSED_SUPPRESSION, "warn", document, entry)),
    ];
  }

  /** Collects what one rule reports. A rule that throws is an error, and the others still run. */
  run(
    { id, pack, options, severity }: ConfiguredRule,
    subject: Subject,
    body: (context: Context, report: Report) => void,
  ): Finding[] {
    const { workspace } = this;
    const findings: Finding[] = [];
    let gravestUnlisted: string | undefined;
    try {
      const settings = workspace.config.settingsOf(pack);
      body({ id, options, settings, workspace }, (problem) => {
        const level = problem.severity ?? severity;
        if (findings.length < MAX_PROBLEMS)
          findings.push(this.finding(id, level, subject, problem));
        else if (gravestUnlisted !== "error") gravestUnlisted = level;
      });
    } catch (error) {
      const message = `The rule ${id} failed on ${subject.path}: ${messageOf(error)}`;
      const hint =
        stackOf(error) ??
        "The fault is the rule's, not the document's. Fix the rule, or turn it off. PLANLINT_DEBUG=1 shows where.";
      findings.push({ ...this.finding(id, "error", subject, { message, hint }), faulty: true });
    }
    if (gravestUnlisted !== undefined) {
      const message = `Only the first ${MAX_PROBLEMS} problems of this rule are listed.`;
      findings.push(
        this.finding(id, gravestUnlisted, subject, { message, hint: "Mend those first." }),
      );
    }
    return findings;
  }

  finding(rule: string, level: string, subject: Subject, problem: Problem): Finding {
    const { config } = this.workspace;
    const promoted = config.warningsAsErrors.value && !problem.permanent;
    return toFinding(problem, {
      rule,
      severity: level === "error" || promoted ? "error" : "warning",
      path: this.workspace.show(subject.path),
      sourceCode: subject.sourceCode,
    });
  }

  private problemsOfSet(configured: ConfiguredRule, base: Context) {
    return cached(this.setProblems, configured, () => {
      const { rule } = configured;
      const kinds = rule.documents ?? [...this.workspace.config.packs.keys()];
      const byPath = new Map<string, Problem[]>();
      rejectPromise(
        rule.checkSet?.({
          ...base,
          documents: this.workspace.documents(...[kinds].flat()),
          report: (problem) => cached(byPath, problem.document.path, () => []).push(problem),
        }),
      );
      return byPath;
    });
  }
}

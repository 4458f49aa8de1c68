import type { ConfiguredRule } from "../config/resolved-config.ts";
import { messageOf } from "../errors.ts";
import { relativePath } from "../files/paths.ts";
import type { Claim, WorkspaceFiles } from "../files/workspace-files.ts";
import { cached } from "../memoize.ts";
import type { Document } from "../pack/document.ts";
import type { Context, Problem } from "../pack/rule.ts";
import { nearest } from "../text/phrases.ts";
import { toFinding } from "./diagnostic.ts";
import type { Finding } from "./diagnostic.ts";
import { UNREADABLE, UNUSED_SUPPRESSION } from "./own-rules.ts";
import { findSuppressions } from "./suppressions.ts";
import type { Suppression } from "./suppressions.ts";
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
    const suppressions = findSuppressions(document, kind.format);
    return this.suppress(
      findings,
      suppressions.filter(({ rule }) => !except.includes(rule)),
      document,
    );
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
        if (findings.length < MAX_PROBLEMS) findings.push(this.finding(id, level, subject, problem));
        else if (gravestUnlisted !== "error") gravestUnlisted = level;
      });
    } catch (error) {
      const message = `The rule ${id} failed on ${subject.path}: ${messageOf(error)}`;
      const hint = "The fault is the rule's, not the document's. Mend the rule, or turn it off.";
      findings.push({ ...this.finding(id, "error", subject, { message, hint }), faulty: true });
    }
    if (gravestUnlisted !== undefined) {
      const message = `Only the first ${MAX_PROBLEMS} problems of this rule are listed.`;
      findings.push(this.finding(id, gravestUnlisted, subject, { message, hint: "Mend those first." }));
    }
    return findings;
  }

  finding(rule: string, level: string, subject: Subject, problem: Problem): Finding {
    const { config, project } = this.workspace;
    const promoted = config.warningsAsErrors.value && !problem.permanent;
    return toFinding(problem, {
      rule,
      severity: level === "error" || promoted ? "error" : "warning",
      path: relativePath(project.cwd, this.workspace.absolute(subject.path)),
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

  private suppress(findings: Finding[], all: Suppression[], document: Document): Finding[] {
    if (all.length === 0) return findings;
    const keyOf = (rule: string, line?: number) => `${rule} ${line ?? "file"}`;
    const unused = new Map(all.map((entry) => [keyOf(entry.rule, entry.line), entry]));
    const declared = new Set(unused.keys());

    const kept = findings.filter(({ rule, line }) => {
      const key = [keyOf(rule, line), keyOf(rule)].find((candidate) => declared.has(candidate));
      if (key) unused.delete(key);
      return !key;
    });
    return [...kept, ...[...unused.values()].flatMap((entry) => this.unused(entry, document))];
  }

  private unused({ rule, range }: Suppression, document: Document): Finding[] {
    const { config } = this.workspace;
    const known = config.catalog.rules.has(rule);
    // A rule that is off under this preset may be on under another.
    if (known && (config.rulesAt(document.path).get(rule)?.severity ?? "off") === "off") return [];

    if (config.catalog.rules.get(rule)?.rule.checkChange) {
      const message = `${rule} checks changes, so the document that it guards cannot suppress it.`;
      const problem = {
        range,
        message,
        hint: "Delete the comment, or turn the rule off in the config.",
      };
      return [this.finding(UNUSED_SUPPRESSION, "warn", document, problem)];
    }
    const meant = known ? undefined : nearest(rule, config.catalog.rules.keys());
    const problem = {
      range,
      message: known
        ? `The suppression of ${rule} silences nothing.`
        : `The suppression names ${rule ? `"${rule}", which is no rule` : "no rule"}.`,
      hint: known
        ? "Delete the comment."
        : `Write: planlint-ignore ${meant ?? "PACK/RULE"} -- reason`,
    };
    return [this.finding(UNUSED_SUPPRESSION, "warn", document, problem)];
  }
}

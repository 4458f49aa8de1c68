import { messageOf, stackOf } from "../errors.ts";
import type { Context, Problem, Severity } from "../pack/rule.ts";
import { diagnosticOf } from "./diagnostic.ts";
import type { FullDiagnostic, Site } from "./diagnostic.ts";
import type { ConfiguredRule, Host } from "./host.ts";
import { rejectPromise } from "./visit.ts";

/** For one rule in one file. */
const MAX_PROBLEMS = 5000;

/** Collects what one rule reports. A rule that throws is an error, and the others still run. */
export function runRule(
  { id, pack, options, severity, isSet }: ConfiguredRule,
  workspace: Host,
  subject: Site["subject"],
  body: (context: Context, report: (problem: Problem) => void) => unknown,
): FullDiagnostic[] {
  const diagnostics: FullDiagnostic[] = [];
  const diagnose = (level: Severity, problem: Problem) =>
    diagnosticOf(problem, { workspace, rule: id, severity: level, subject });
  let severityOfRest: Severity | undefined;
  const report = (problem: Problem) => {
    const level = isSet && !problem.permanent ? severity : (problem.severity ?? severity);
    if (diagnostics.length < MAX_PROBLEMS) diagnostics.push(diagnose(level, problem));
    else if (severityOfRest !== "error") severityOfRest = level;
  };

  try {
    const settings = workspace.config.settingsOf(pack);
    rejectPromise(body({ id, options, settings, workspace }, report));
  } catch (error) {
    const message = `The rule ${id} failed on ${subject.path}: ${messageOf(error)}`;
    const hint =
      stackOf(error) ??
      "The fault is the rule's, not the document's. Fix the rule, or turn it off. PLANLINT_DEBUG=1 shows where.";
    diagnostics.push({ ...diagnose("error", { message, hint }), faulty: true });
  }
  if (severityOfRest !== undefined) {
    const message = `Only the first ${MAX_PROBLEMS} problems of this rule are listed.`;
    diagnostics.push(diagnose(severityOfRest, { message, hint: "Fix those first." }));
  }
  return diagnostics;
}

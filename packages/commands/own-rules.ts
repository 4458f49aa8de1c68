// The diagnostics that planlint gives itself. No config can turn them off.
import type { Target } from "#config";
import { diagnosticOf, MERGE_CONFLICT, UNREADABLE, UNUSED_SUPPRESSION } from "#kernel";
import type { Problem, Rule } from "#kernel";

export const FIX_FAILED = "planlint/fix-failed";
export const DROPPED_PLANS = "planlint/dropped-plans";

const RULES: Readonly<Record<string, Rule>> = {
  [UNREADABLE]: {
    summary: "A plan is UTF-8 text, is not empty, and is within the limits of size and nesting.",
    why: "No rule can run on such a file, and it must not pass for a clean one.",
  },
  [MERGE_CONFLICT]: {
    summary:
      "A plan has no conflict markers. In a block of code they count during a merge, and where a range adds them.",
    why: "It holds two versions at once, so no other rule runs on it, and no command or fix writes to it.",
  },
  [UNUSED_SUPPRESSION]: {
    severity: "warn",
    summary: "A planlint-ignore comment names a rule, and silences one of its diagnostics.",
    why: "A suppression that outlives its cause hides the next real problem.",
  },
  [FIX_FAILED]: {
    summary: "The fixes for a file settle, pass the change rules and can be written.",
    why: "Where they do not, the file is left as it was, and still needs fixing by hand.",
  },
  [DROPPED_PLANS]: {
    severity: "warn",
    summary: "With --since or --staged, a change of config takes no plan out of the check.",
    why: "No rule runs on a plan that no pack claims, so its log could be rewritten unnoticed.",
  },
};

export const OWN_RULES: ReadonlyMap<string, Rule> = new Map(Object.entries(RULES));

/** The report of one of these rules on a whole file. */
export function ownDiagnostic(rule: string, { workspace, path }: Target, problem: Problem) {
  const severity = RULES[rule]?.severity ?? "error";
  return diagnosticOf(problem, { workspace, rule, severity, subject: { path } });
}

import { showTotals, totalsOf } from "#commands";
import { count, listOf, shorten } from "#kernel";
import { hasId } from "#plan";
import { isUnproved, testInWords } from "#trace";
import type { TracedRequirement } from "#trace";
import type { Audit } from "./audit.ts";
import type { AuditFinding } from "./auditor.ts";
import { asMarkdown, asText } from "./layout.ts";
import type { Layout, Style } from "./layout.ts";
import type { Review, ReviewChange, ReviewedPlan } from "./review.ts";

// The words of `audit` and `review`. What most needs a look comes first.

const TITLES = {
  untouched: "Ticked, but the file did not change",
  unticked: "Changed, but the task is open",
  unplanned: "Changed, but no plan names it",
};

export function showAudit(audit: Audit, format: string): string {
  const { since, changed, plans, findings, lateTicks = [], unreadable } = audit;
  const found = findings.length > 0 ? count(findings.length, "finding") : "no findings";
  const lay = (style: Style): Layout => ({
    groups: [
      ...findingGroups(findings, style),
      [
        "Ticked now, and done in an earlier commit",
        lateTicks.map((each) => findingLine(each, style)),
      ],
      [
        "Cannot be read",
        unreadable.map((each) => `${style.path(each.path)}: ${style.words(each.reason)}`),
      ],
    ],
    totals: `Compared ${count(changed, "changed file")} since ${style.path(since)} with ${count(plans.length, "plan")}: ${found}.`,
  });
  return format === "markdown" ? asMarkdown("Plans against code", lay) : asText(lay);
}

function findingGroups(findings: readonly AuditFinding[], style: Style): Layout["groups"] {
  return Object.entries(TITLES).map(([wanted, title]) => [
    title,
    findings.flatMap((each) => (each.kind === wanted ? findingLine(each, style) : [])),
  ]);
}

function findingLine(
  { file, plan, line = 1, id = "", title = "", earlierCommit }: AuditFinding,
  { path, words }: Style,
): string {
  if (!plan) return path(file);
  const earlier = earlierCommit ? `; changed earlier, in ${path(earlierCommit)}` : "";
  return `${path(file)}: ${words(named({ id, title }, 80))} (${path(`${plan}:${line}`)}${earlier})`;
}

function named({ id = "", title = "" }: Pick<ReviewChange, "id" | "title">, limit = 120): string {
  return `${hasId({ id }) ? id : ""} ${shorten(title, limit)}`.trim();
}

export function showReview(review: Review, format: string): string {
  const lay = (style: Style) => layOut(review, style);
  return format === "markdown" ? asMarkdown("Review of the plans", lay) : asText(lay);
}

function layOut(
  { since, junit, plans, loosened, findings, diagnostics }: Review,
  style: Style,
): Layout {
  const { path, words } = style;
  const problems = (severity: string) =>
    diagnostics
      .filter(
        (each) =>
          each.severity === severity && !loosened.some(({ message }) => message === each.message),
      )
      .map(
        (each) =>
          `${path(`${each.path}:${each.line}`)} ${words(shorten(each.message, 400))} (${each.rule})`,
      );
  const notable = plans.flatMap((plan) =>
    plan.changes
      .filter(needsALook)
      .map((change) => `${path(plan.path)}: ${words(sentenceOf(change))}`),
  );
  const finished = (isWanted: (each: TracedRequirement) => boolean) =>
    plans.flatMap(({ requirements = [] }) =>
      requirements.filter(isWanted).map((each) => {
        const tests = each.tests.map((test) => path(testInWords(test, junit)));
        return `${words(named(each))} ${tests.length > 0 ? `Tests: ${listOf(tests)}` : "No test cites it."}`;
      }),
    );
  const all = plans.flatMap(({ changes }) => changes);
  const counts = (["done", "dropped", "removed"] as const).flatMap((kind) => {
    const { length } = all.filter((change) => change.kind === kind);
    return length > 0 ? `${length} ${kind}` : [];
  });
  const open = `${plans.flatMap((plan) => plan.open).length} open`;
  return {
    groups: [
      ["Errors", problems("error")],
      [
        "Checks that were loosened",
        loosened.map((each) => `${path(each.path)}: ${words(each.message)}`),
      ],
      ["Promises that changed", notable],
      ["Warnings", problems("warning")],
      [
        "Requirements that are done, with no passing test",
        finished((each) => junit && isUnproved(each, junit)),
      ],
      ...findingGroups(
        findings.filter(({ kind }) => kind !== "unplanned"),
        style,
      ),
      ["Requirements that are done", finished((each) => !junit || !isUnproved(each, junit))],
      ...plans.map((plan) => [headingOf(plan, style), planLines(plan, style)] as const),
      ...findingGroups(
        findings.filter(({ kind }) => kind === "unplanned" && plans.length > 0),
        style,
      ),
    ],
    totals: `${count(plans.length, "plan")} changed since ${path(since)}: ${[...counts, open].join(", ")}. ${showTotals(totalsOf(diagnostics))}.`,
  };
}

/** Whether a change takes something back that the plan had promised, or needs a person. */
export function needsALook({ kind, human }: ReviewChange): boolean {
  return kind === "state" ? human === true : kind !== "done" && kind !== "added";
}

export function sentenceOf(change: ReviewChange): string {
  const { kind, id = "", before, after, reason, doneTasks = [], human } = change;
  if (kind === "state") {
    const step =
      before === after
        ? "It was signed again"
        : `It went from ${before ?? "no state"} to ${after ?? "no state"}`;
    return `${step}${human ? ", a step that only a person may take" : ""}.`;
  }
  if (kind === "dropped")
    return `Dropped ${named(change)}. ${reason ? `The reason: ${shorten(reason, 300)}` : "No reason is given."}`;
  if (kind !== "reworded")
    return `${kind.charAt(0).toUpperCase()}${kind.slice(1)} ${named(change)}`;
  const affected =
    doneTasks.length > 0
      ? ` ${listOf(doneTasks)} ${doneTasks.length > 1 ? "were" : "was"} done before that.`
      : "";
  return `Reworded ${hasId({ id }) ? `${id} ` : ""}from "${shorten(before ?? "", 300)}" to "${shorten(after ?? "", 300)}".${affected}`;
}

function headingOf({ title, path: place, progress }: ReviewedPlan, { path, words }: Style): string {
  return `${words(shorten(title, 100))} (${path(place)})${progress ? `, ${progress.done} of ${progress.total} done` : ""}`;
}

function planLines(
  { changes, open, isNew, isDeleted }: ReviewedPlan,
  { path, words }: Style,
): string[] {
  const added = new Set(changes.flatMap(({ kind, id }) => (kind === "added" && !isNew ? id : [])));
  const lines = changes.flatMap((change) => {
    const { kind, id, files = [], evidence } = change;
    if (kind === "state") return change.human ? [] : words(sentenceOf(change));
    if (kind === "added")
      return added.has(id) && !open.some((task) => task.id === id)
        ? `Added: ${words(named(change))}`
        : [];
    if (kind !== "done") return [];
    const changed = files.length > 0 ? ` (changed ${listOf(files.map(path))})` : "";
    return `Done: ${words(named(change))}${changed}${evidence ? ` Evidence: ${words(evidence.reason)}` : ""}`;
  });
  const all = [
    ...lines,
    ...open.map(
      (task) => `${added.has(task.id) ? "Added, and open" : "Open"}: ${words(named(task))}`,
    ),
  ];
  if (isNew || isDeleted) return [isNew ? "The plan is new." : "The plan was deleted.", ...all];
  return all.length > 0 ? all : ["Its text changed."];
}

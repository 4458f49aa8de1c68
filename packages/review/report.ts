import { showTotals, totalsOf } from "#commands";
import { asComment, code, plain } from "#corpus";
import { count, listOf, oneLine, shorten } from "#kernel";
import type { Diagnostic } from "#kernel";
import { hasId } from "#plan";
import { isUnproved, testInWords } from "#trace";
import type { Audit, AuditFinding } from "./audit.ts";
import type { Review, ReviewChange, ReviewedPlan } from "./review.ts";

// The words of `audit` and `review`. What most needs a look comes first.

/** How paths and users' words are written, and how the report is laid out. */
type Style = typeof MARKDOWN;

const MARKDOWN = { path: code, words: plain, layOut: asComment };
const TEXT: Style = {
  path: oneLine,
  words: oneLine,
  layOut(_heading, totals, groups) {
    const shown = groups.map(([title, lines]) =>
      lines.length > 0 ? `${title}\n${lines.map((line) => `  ${line}\n`).join("")}\n` : "",
    );
    return `${shown.join("")}${totals}\n`;
  },
};

const TITLES = {
  untouched: "Ticked, but the file did not change",
  unticked: "Changed, but the task is open",
  unplanned: "Changed, but no plan names it",
};

export function showAudit(audit: Audit, format: string): string {
  const { since, changed, plans, findings, lateTicks = [], unreadable } = audit;
  const style = format === "markdown" ? MARKDOWN : TEXT;
  const { path, words, layOut } = style;
  const found = findings.length > 0 ? count(findings.length, "finding") : "no findings";
  const late = lateTicks.map((each) => findingLine(each, style));
  const totals = `Compared ${count(changed, "changed file")} since ${path(since)} with ${count(plans.length, "plan")}: ${found}.`;
  return layOut("Plans against code", totals, [
    findingGroup("untouched", findings, style),
    findingGroup("unticked", findings, style),
    findingGroup("unplanned", findings, style),
    ["Ticked now, and done in an earlier commit", late],
    ["Cannot be read", unreadable.map((each) => `${path(each.path)}: ${words(each.reason)}`)],
  ]);
}

function findingGroup(kind: AuditFinding["kind"], findings: readonly AuditFinding[], style: Style) {
  const lines = findings.flatMap((each) => (each.kind === kind ? findingLine(each, style) : []));
  return [TITLES[kind], lines] as const;
}

function findingLine(finding: AuditFinding, { path, words }: Style): string {
  const { file, plan, line = 1, earlierCommit } = finding;
  if (!plan) return path(file);
  const earlier = earlierCommit ? `; changed earlier, in ${path(earlierCommit)}` : "";
  return `${path(file)}: ${words(named(finding, 80))} (${path(`${plan}:${line}`)}${earlier})`;
}

function named({ id = "", title = "" }: Pick<ReviewChange, "id" | "title">, limit = 120): string {
  return `${hasId({ id }) ? id : ""} ${shorten(title, limit)}`.trim();
}

export function showReview(review: Review, format: string): string {
  const { since, junit, plans, loosened, findings, diagnostics } = review;
  const style = format === "markdown" ? MARKDOWN : TEXT;
  const { path, words, layOut } = style;
  const problemLine = (each: Diagnostic) =>
    `${path(`${each.path}:${each.line}`)} ${words(shorten(each.message, 400))} (${each.rule})`;
  const problems = (severity: string) =>
    diagnostics
      .filter((each) => each.severity === severity)
      .filter((each) => !loosened.some(({ message }) => message === each.message))
      .map(problemLine);
  const loosenings = loosened.map((each) => `${path(each.path)}: ${words(each.message)}`);
  const notable = plans.flatMap((plan) =>
    plan.changes
      .filter(needsALook)
      .map((change) => `${path(plan.path)}: ${words(sentenceOf(change))}`),
  );
  const requirements = plans.flatMap((plan) => plan.requirements ?? []);
  const finished = ({ unproved }: { unproved: boolean }) =>
    requirements
      .filter((each) => (junit && isUnproved(each, junit)) === unproved)
      .map((each) => {
        const tests = each.tests.map((test) => path(testInWords(test, junit)));
        return `${words(named(each))} ${tests.length > 0 ? `Tests: ${listOf(tests)}` : "No test cites it."}`;
      });
  const all = plans.flatMap(({ changes }) => changes);
  const counts = (["done", "dropped", "removed"] as const).flatMap((kind) => {
    const { length } = all.filter((change) => change.kind === kind);
    return length > 0 ? `${length} ${kind}` : [];
  });
  const open = `${plans.flatMap((plan) => plan.open).length} open`;
  const totals = `${count(plans.length, "plan")} changed since ${path(since)}: ${[...counts, open].join(", ")}. ${showTotals(totalsOf(diagnostics))}.`;
  return layOut("Review of the plans", totals, [
    ["Errors", problems("error")],
    ["Checks that were loosened", loosenings],
    ["Promises that changed", notable],
    ["Warnings", problems("warning")],
    ["Requirements that are done, with no passing test", finished({ unproved: true })],
    findingGroup("untouched", findings, style),
    findingGroup("unticked", findings, style),
    ["Requirements that are done", finished({ unproved: false })],
    ...plans.map((plan) => [headingOf(plan, style), planLines(plan, style)] as const),
    findingGroup("unplanned", plans.length > 0 ? findings : [], style),
  ]);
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

function planLines(plan: ReviewedPlan, { path, words }: Style): string[] {
  const { changes, open, isNew, isDeleted } = plan;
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
  for (const task of open)
    lines.push(`${added.has(task.id) ? "Added, and open" : "Open"}: ${words(named(task))}`);
  if (isNew || isDeleted) return [isNew ? "The plan is new." : "The plan was deleted.", ...lines];
  return lines.length > 0 ? lines : ["Its text changed."];
}

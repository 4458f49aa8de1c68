// The status for a pull request or a job summary.
import { asComment, code, plain } from "#corpus";
import type { PlacedRequest } from "#corpus";
import { count, isError } from "#kernel";
import { headline, requestsIn } from "./status.ts";
import type { PlanStatus, Status } from "./status.ts";

export function statusMarkdown(status: Status): string {
  const { plans, changes, unreadable, note } = status;
  const titles = new Map(plans.map(({ path, title }) => [path, title]));
  const { waiting, reviews } = requestsIn(status);
  const request = ({ kind, text, path, line }: PlacedRequest) =>
    `**${kind}**: ${plain(text)} (${code(`${path}:${line}`)})`;
  const errors = [...plans.flatMap(({ diagnostics }) => diagnostics), ...status.diagnostics]
    .filter(isError)
    .map(({ path, line, message }) => `${code(`${path}:${line}`)} ${plain(message)}`);

  const sections = Object.entries({
    "What changed": changes.map(
      ({ title, kind, text }) => `${plain(title)}, **${kind}**: ${plain(text)}`,
    ),
    "Needs a human": waiting.map(request),
    "Reviews for the supervising agent": reviews.map(request),
    Plans: plans.map((plan) => planLine(plan, (path) => plain(titles.get(path) ?? path))),
    Errors: errors,
    "Cannot be read": unreadable.map(({ path, reason }) => `${code(path)} ${plain(reason)}`),
  });
  return asComment("Plan status", plain(note ?? headline(status)), sections, 50);
}

function planLine(plan: PlanStatus, name: (path: string) => string): string {
  const { title, path, state, progress, errors, updated, stale, waitsOn, overlaps } = plan;
  const facts = [
    state ? plain(state) : [],
    progress?.total ? `${progress.done}/${progress.total}` : [],
    errors > 0 ? count(errors, "error") : [],
    updated ? `${stale ? "**stale** since" : "updated"} ${updated.slice(0, 10)}` : [],
    waitsOn.length > 0 ? `waits on ${waitsOn.map(name).join(", ")}` : [],
    overlaps
      .slice(0, 3)
      .map(({ plan: other, files: [file = ""] }) => `shares ${code(file)} with ${name(other)}`),
    plan.overlapCount > 3 ? `shares files with ${plan.overlapCount - 3} more` : [],
  ];
  return [`${plain(title)} (${code(path)})`, ...facts.flat()].join(" · ");
}

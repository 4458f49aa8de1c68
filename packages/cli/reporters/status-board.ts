import { asRunnable } from "#config";
import { count, isError, listOf } from "#kernel";
import type { Diagnostic } from "#kernel";
import type { PlanStatus, Status } from "#status";
import { paint, sanitizeLine } from "../terminal.ts";

const BAR_WIDTH = 10;
/** Of the errors of one plan, and of its overlaps. */
const SHOWN = 3;

export function statusBoard(status: Status, headline: string): string {
  if (status.note && status.changes.length === 0) return `${sanitizeLine(status.note)}\n`;
  const requests = (reviews: boolean) =>
    status.needsHuman
      .filter(({ kind }) => (kind === "review") === reviews)
      .flatMap(({ path, line, text, command }) => [
        `${sanitizeLine(text)}  ${paint("dim", sanitizeLine(`${path}:${line}`))}`,
        ...commandLine(command),
      ]);
  const changes = status.changes.map(
    ({ title, kind, text }) =>
      `${kind.padEnd(9)}${paint("bold", sanitizeLine(title))}: ${sanitizeLine(text)}`,
  );
  const unreadable = status.unreadable.map(({ path, reason }) => `${path}: ${reason}`);
  const unread = new Set(status.unreadable.map(({ path }) => path));
  const others = errorLines(status.diagnostics.filter(({ path }) => !unread.has(path)));
  const plans = status.plans.flatMap((plan) => ["", ...planLines(plan)]).slice(1);
  return [
    section(paint("bold", "What changed"), changes),
    section(paint(["bold", "yellow"], "Needs a human"), requests(false)),
    section(paint("bold", "Reviews for the supervising agent"), requests(true)),
    section(paint(["bold", "red"], "Cannot be read"), unreadable.map(sanitizeLine)),
    section(paint(["bold", "red"], "Errors outside any plan"), others),
    section(paint("bold", "Plans"), plans),
    `${sanitizeLine(headline)}\n`,
  ].join("");
}

function section(heading: string, lines: readonly string[]): string {
  const indented = lines.map((line) => line && `  ${line}`);
  return lines.length > 0 ? `${heading}\n\n${indented.join("\n")}\n\n` : "";
}

function planLines(plan: PlanStatus): string[] {
  const { title, path, pack, state, progress, errors, updated, stale, next } = plan;
  const age = updated && `${stale ? "stale since" : "updated"} ${updated.slice(0, 10)}`;
  const facts = [
    state ? sanitizeLine(state) : [],
    progress && progress.total > 0 ? `${bar(progress)} ${progress.done}/${progress.total}` : [],
    errors > 0 ? paint("red", count(errors, "error")) : "no errors",
    age ? paint(stale ? "yellow" : "dim", age) : [],
  ];
  const notes = Object.entries({
    "held by": plan.holders,
    "waits on": plan.waitsOn,
    "superseded by": plan.supersededBy ? [plan.supersededBy] : [],
    overlaps: plan.overlaps
      .slice(0, SHOWN)
      .map(({ plan: other, files }) => `${other} (${listOf(files)})`),
    // The evidence for a finished task goes stale with the next edit, which is not worth showing.
    evidence: plan.evidence.flatMap((each) =>
      each.done && each.state === "stale" ? [] : `${each.id} ${each.state}`,
    ),
  }).flatMap(([label, values]) =>
    values.length > 0 ? `${label}: ${sanitizeLine(values.join(", "))}` : [],
  );
  const errorsShown = errorLines(plan.diagnostics).slice(0, SHOWN);
  return [
    `${paint("bold", sanitizeLine(title))}  ${paint("dim", sanitizeLine(`${path} (${pack})`))}`,
    ...[facts.flat().join("  "), ...notes, ...errorsShown].map((line) => `  ${line}`),
    ...(next ? [`  next: ${sanitizeLine(next.text)}`, ...commandLine(next.command)] : []),
  ];
}

function errorLines(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics
    .filter(isError)
    .map(({ path, line, message }) => sanitizeLine(`${path}:${line} ${message}`));
}

/** It is full only when all is done. */
function bar({ done, total }: NonNullable<PlanStatus["progress"]>): string {
  const filled = Math.floor(BAR_WIDTH * Math.min(1, Math.max(0, done / total)));
  return paint("green", "█".repeat(filled)) + paint("dim", "░".repeat(BAR_WIDTH - filled));
}

function commandLine(command: string | null): string[] {
  return command ? [`  ${paint("cyan", `$ ${sanitizeLine(asRunnable(command))}`)}`] : [];
}

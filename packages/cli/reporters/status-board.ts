import type { PlanStatus, Status } from "#briefing";
import { asRunnable } from "#commands";
import { count } from "#kernel";
import { briefing } from "../parts.ts";
import { inline, paint } from "../terminal.ts";

const BAR_WIDTH = 10;

export function statusBoard(status: Status): string {
  if (status.note) return `${inline(status.note)}\n`;
  const requests = status.needsHuman.map(({ path, line, text, command }) => [
    inline(text),
    `  ${paint("dim", inline(`${path}:${line}`))}`,
    ...commandLine(command),
  ]);
  const unreadable = status.unreadable.map(({ path, reason }) => [inline(`${path}: ${reason}`)]);
  return [
    section(paint(["bold", "yellow"], "Needs a human"), requests),
    section(paint(["bold", "red"], "Cannot be read"), unreadable),
    section(paint("bold", "Plans"), status.plans.map(planLines)),
    `${briefing().headline(status)}\n`,
  ].join("");
}

function section(heading: string, entries: readonly string[][]): string {
  const indented = entries.map((lines) => lines.map((line) => `  ${line}\n`).join(""));
  return entries.length > 0 ? `${heading}\n\n${indented.join("\n")}\n` : "";
}

function planLines({
  title,
  path,
  pack,
  state,
  progress,
  errors,
  next,
  evidence,
}: PlanStatus): string[] {
  // The evidence for a finished task goes stale with the next edit, which is no news.
  const shown = evidence.flatMap(({ id, state: own, done }) =>
    done && own === "stale" ? [] : `${id} ${own}`,
  );
  const facts = [
    state ? inline(state) : [],
    progress && progress.total > 0 ? `${bar(progress)} ${progress.done}/${progress.total}` : [],
    errors > 0 ? paint("red", count(errors, "error")) : "no errors",
  ];
  return [
    `${paint("bold", inline(title))}  ${paint("dim", inline(`${path} (${pack})`))}`,
    `  ${facts.flat().join("  ")}`,
    ...(shown.length > 0 ? [`  evidence: ${inline(shown.join(", "))}`] : []),
    ...(next ? [`  next: ${inline(next.text)}`, ...commandLine(next.command)] : []),
  ];
}

/** It is full only when all is done. */
function bar({ done, total }: NonNullable<PlanStatus["progress"]>): string {
  const filled = Math.floor(BAR_WIDTH * Math.min(1, Math.max(0, done / total)));
  return paint("green", "█".repeat(filled)) + paint("dim", "░".repeat(BAR_WIDTH - filled));
}

function commandLine(command: string | null): string[] {
  return command ? [`  ${paint("cyan", `$ ${inline(asRunnable(command))}`)}`] : [];
}

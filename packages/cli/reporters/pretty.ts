import { showTotals, totalsOf } from "#commands";
import { runnableHint } from "#config";
import type { CheckResult } from "#commands";
import { count, groupBy, isError, listOf, widthOf } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { paint, sanitize, sanitizeLine } from "../terminal.ts";

/** Past this many diagnostics of one rule in one file, the rest get a line each, up to `LISTED`. */
const FRAMED = 3;
const LISTED = 20;
const FRAME_WIDTH = 100;

export function pretty(result: CheckResult, { quiet }: { readonly quiet?: boolean }): string {
  const keyOf = ({ path, rule }: FullDiagnostic) => `${path} ${rule}`;
  const runs = groupBy(result.diagnostics, keyOf);
  const paragraphs = result.diagnostics.flatMap((diagnostic) => {
    const run = runs.get(keyOf(diagnostic)) ?? [];
    if (run.slice(0, FRAMED).includes(diagnostic)) return framed(diagnostic);
    return diagnostic === run[FRAMED] ? folded(diagnostic, run.slice(FRAMED)) : [];
  });
  if (quiet && paragraphs.length === 0) return "";
  const ending = [...(quiet ? [] : skipped(result)), summary(result)].join("\n");
  return `${[...paragraphs, ending].join("\n\n")}\n`;
}

function framed(diagnostic: FullDiagnostic): string {
  const { path, line, column, severity, rule, message, fixable } = diagnostic;
  const colour = isError(diagnostic) ? "red" : "yellow";
  const place = paint("bold", `${sanitizeLine(path)}:${line}:${column}`);
  const lines = [`${place} ${paint(colour, severity)} ${sanitize(message)} ${paint("dim", rule)}`];

  const aboutWholeFile = line === 1 && diagnostic.endLine === 1 && diagnostic.endColumn === 1;
  if (!aboutWholeFile) {
    const { text, before, marked } = excerpt(diagnostic);
    const gutter = (label: string) => paint("dim", `  ${label.padStart(String(line).length)} |`);
    const caret = " ".repeat(widthOf(before)) + "^".repeat(Math.max(1, widthOf(marked)));
    lines.push(`${gutter(String(line))} ${text}`, `${gutter("")} ${paint(colour, caret)}`);
  }
  const advice = [runnableHint(diagnostic), fixable ? "(--fix does this)" : ""].join(" ").trim();
  if (advice)
    lines.push(`  ${paint("cyan", "hint:")} ${sanitize(advice).replaceAll("\n", "\n    ")}`);
  return lines.join("\n");
}

/** The part of a long line that lies around the problem. */
function excerpt({ sourceLine, line, column, endLine, endColumn }: FullDiagnostic) {
  const from = column > FRAME_WIDTH - 20 ? column - 21 : 0;
  const cut = sanitize(sourceLine.slice(from, from + FRAME_WIDTH)).replaceAll("\t", " ");
  const lead = from > 0 ? "…" : "";
  return {
    text: lead + cut + (from + FRAME_WIDTH < sourceLine.length ? "…" : ""),
    before: lead + cut.slice(0, column - 1 - from),
    marked: cut.slice(column - 1 - from, endLine > line ? undefined : endColumn - 1 - from),
  };
}

function folded({ path, rule }: FullDiagnostic, rest: readonly FullDiagnostic[]): string {
  const manual = rest.filter((diagnostic) => !diagnostic.fixable).slice(0, LISTED);
  const others = rest.filter((diagnostic) => !manual.includes(diagnostic)).map(({ line }) => line);
  const lines = manual.map(({ line, message }) => `  line ${line}: ${sanitize(message)}`);
  if (others.length > 0) lines.push(`  on line${others.length > 1 ? "s" : ""} ${listOf(others)}`);
  const head = `${paint("bold", sanitizeLine(path))} has ${rest.length} more of ${rule}`;
  return [head, ...lines].join("\n");
}

function skipped(result: CheckResult): string[] {
  const lines = result.skipped.slice(0, 5).map(({ path, reason }) => `Skipped ${path}: ${reason}`);
  const unlisted = result.skipped.length - lines.length;
  if (unlisted > 0) lines.push(`Skipped ${unlisted} more, which --format json lists.`);
  return lines.map((line) => paint("dim", sanitize(line)));
}

function summary({ files, diagnostics, fixed, emptyNote }: CheckResult): string {
  if (emptyNote && diagnostics.length === 0) return sanitize(emptyNote);
  const fixable = diagnostics.filter((diagnostic) => diagnostic.fixable).length;
  const found =
    diagnostics.length === 0 ? paint("green", "no problems") : showTotals(totalsOf(diagnostics));
  return [
    fixed > 0 ? `Fixed ${count(fixed, "file")}.` : [],
    `Checked ${count(files.length, "file")}: ${found}.`,
    fixable > 0 ? `--fix can repair ${fixable}.` : [],
  ]
    .flat()
    .join(" ");
}

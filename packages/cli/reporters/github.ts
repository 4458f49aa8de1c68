import { showTotals, totalsOf } from "#commands";
import type { CheckResult } from "#commands";
import type { Project } from "#config";
import { count, oneLine } from "#kernel";
import type { Diagnostic } from "#kernel";
import { sanitize } from "../terminal.ts";
import { repositoryPath } from "./repository-path.ts";

/** How many errors, and how many warnings, GitHub shows for one step. */
const SHOWN = 10;

/** Workflow commands, which GitHub Actions shows as annotations. */
export function github(result: CheckResult, { project }: { project: Project }): string {
  const { diagnostics, files } = result;
  const totals = totalsOf(diagnostics);
  const found = showTotals(totals);
  const lines = diagnostics.map((diagnostic) => annotation(diagnostic, project));
  if (Math.max(totals.errors, totals.warnings) > SHOWN) {
    const text = `${found}. GitHub annotates only ${SHOWN} of each; the log of this step has them all.`;
    lines.push(
      `::notice title=planlint::${text}`,
      ...diagnostics.map(({ path, line, message }) =>
        asLog(`- ${oneLine(`${path}:${line} ${message}`)}`),
      ),
    );
  }
  return `${sanitize([...lines, `Checked ${count(files.length, "file")}: ${found}.`].join("\n"))}\n`;
}

/** Text for the log of a step, in which users' words start no command. */
export function asLog(text: string): string {
  return text.replaceAll("##[", "## [").replace(/^([^\S\n\r\u2028\u2029]*)::/gm, "$1- ::");
}

type Annotated = Pick<Diagnostic, "rule" | "path" | "line" | "message"> &
  Partial<Omit<Diagnostic, "severity">> & { readonly severity: string };

export function annotation(diagnostic: Annotated, project: Project): string {
  const { severity, rule, path, line, column, endLine, endColumn, message, hint = "" } = diagnostic;
  const file = repositoryPath(project, path);
  const properties = Object.entries({ file, line, endLine, col: column, endColumn, title: rule })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`);
  const text = `${message}\n${hint}`.trimEnd().replace(/[%\r\n]/g, encodeURIComponent);
  return `::${severity} ${properties.join(",")}::${text}`;
}

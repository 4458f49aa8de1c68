import { count, isError } from "../../kernel/mod.ts";
import type { CheckResult, Finding, Project } from "../../kernel/mod.ts";
import { inert } from "../terminal.ts";
import { repositoryPath } from "./repository-path.ts";

/** Workflow commands, which GitHub Actions shows as annotations. */
export function github(
  { findings, files }: CheckResult,
  { project }: { project: Project },
): string {
  const errors = findings.filter(isError).length;
  const found = `${count(errors, "error")}, ${count(findings.length - errors, "warning")}`;
  const lines = findings.map((finding) => annotation(finding, project));
  return `${inert([...lines, `Checked ${count(files.length, "file")}: ${found}.`].join("\n"))}\n`;
}

function annotation(finding: Finding, project: Project): string {
  const { severity, line, endLine, column: col, endColumn, rule: title, message, hint } = finding;
  const file = repositoryPath(project, finding.path);
  const properties = Object.entries({ file, line, endLine, col, endColumn, title }).map(
    ([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  const text = `${message}\n${hint}`.trimEnd().replace(/[%\r\n]/g, encodeURIComponent);
  return `::${severity} ${properties.join(",")}::${text}`;
}

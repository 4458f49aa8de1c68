import { count, isError, toDiagnostic } from "#kernel";
import type { Diagnostic, FullDiagnostic } from "#kernel";

/** What `check --format json` prints. */
export interface Report {
  readonly version: 1;
  readonly files: readonly { readonly path: string; readonly pack: string }[];
  readonly skipped: readonly { readonly path: string; readonly reason: string }[];
  readonly diagnostics: readonly Diagnostic[];
  readonly summary: { readonly errors: number; readonly warnings: number };
}

export interface CheckResult extends Pick<Report, "files" | "skipped"> {
  readonly diagnostics: readonly FullDiagnostic[];
  /** How many files `fix` changed. */
  readonly fixed: number;
  /** Where the run looked, if it found no plan. */
  readonly emptyNote: string | undefined;
  /** What else the user should know, such as a check that could not be made. */
  readonly notes: readonly string[];
}

export function toReport({ files, skipped, diagnostics }: CheckResult): Report {
  const summary = totalsOf(diagnostics);
  return { version: 1, files, skipped, diagnostics: diagnostics.map(toDiagnostic), summary };
}

export function totalsOf(diagnostics: readonly Diagnostic[]): Report["summary"] {
  const errors = diagnostics.filter(isError).length;
  return { errors, warnings: diagnostics.length - errors };
}

export function showTotals({ errors, warnings }: Report["summary"]): string {
  return `${count(errors, "error")}, ${count(warnings, "warning")}`;
}

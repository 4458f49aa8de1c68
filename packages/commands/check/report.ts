import { isError, toDiagnostic } from "#kernel";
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
  /** What the run could not find out. */
  readonly notes: readonly string[];
}

export function toReport({ files, skipped, diagnostics }: CheckResult): Report {
  const errors = diagnostics.filter(isError).length;
  const summary = { errors, warnings: diagnostics.length - errors };
  return { version: 1, files, skipped, diagnostics: diagnostics.map(toDiagnostic), summary };
}

import { takerFrom } from "../collections.ts";
import { adviceOf } from "../hint.ts";
import type { Problem, Severity } from "../pack/rule.ts";
import { fixer } from "../text/fixer.ts";
import { compareText } from "../text/paths.ts";
import { SourceCode } from "../text/source-code.ts";
import type { Range, TextEdit } from "../text/source-code.ts";
import type { Host } from "./host.ts";

/** One problem in one file. Lines and columns start at 1, and the end is exclusive. */
export interface Diagnostic {
  readonly rule: string;
  readonly severity: "error" | "warning";
  /** From the working directory, with `/`. */
  readonly path: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly message: string;
  /** Empty where the rule gave none. */
  readonly hint: string;
  readonly fixable: boolean;
}

/** A diagnostic, with what reporters and fixes need beyond the published fields. */
export interface FullDiagnostic extends Diagnostic {
  readonly sourceLine: string;
  readonly edits: readonly TextEdit[];
  /** The rule crashed, so this says nothing of the document. */
  readonly faulty?: boolean;
  readonly formerly?: string | undefined;
  /** Those that its hint gives. */
  readonly commands?: readonly string[] | undefined;
}

/** Who found a problem, and in which file. */
export interface Site {
  readonly workspace: Host;
  readonly rule: string;
  readonly severity: Severity;
  /** Without its text, a problem is about the whole file. */
  readonly subject: { readonly path: string; readonly sourceCode?: SourceCode };
}

/** Throws where the problem is malformed, which the engine reports as a fault of its rule. */
export function diagnosticOf(problem: Problem, site: Site): FullDiagnostic {
  const { workspace, rule, severity, subject } = site;
  const { sourceCode = new SourceCode("") } = subject;
  const isPromoted = workspace.config.warningsAsErrors.value && !problem.permanent;
  if (typeof problem.message !== "string") throw new Error("report() needs a message");
  const range = within(sourceCode, problem.range ?? problem.node?.range ?? [0, 0]);
  const start = sourceCode.locate(range[0]);
  const end = sourceCode.locate(range[1]);
  const edits = editsOf(problem, sourceCode);
  const { hint = "", commands } = adviceOf(problem.hint);
  return {
    rule,
    severity: severity === "error" || isPromoted ? "error" : "warning",
    path: workspace.show(subject.path),
    ...start,
    endLine: end.line,
    endColumn: end.column,
    message: problem.message,
    hint,
    fixable: edits.length > 0,
    sourceLine: sourceCode.lineAt(range[0]).text,
    edits,
    formerly: problem.formerly,
    commands,
  };
}

/** Its commands stay out of JSON, but are there for a server that spells them for the shell. */
export function toDiagnostic(full: FullDiagnostic): Diagnostic {
  const { sourceLine, edits, faulty, formerly, commands, ...diagnostic } = full;
  return commands ? Object.defineProperty(diagnostic, "commands", { value: commands }) : diagnostic;
}

export function byPlace(a: Diagnostic, b: Diagnostic): number {
  return (
    compareText(a.path, b.path) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.rule, b.rule)
  );
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === "error";
}

/** `diagnostics` less those that are `known`, matched by rule and message, since lines move. */
export function withoutKnown<Entry extends Pick<FullDiagnostic, "rule" | "message" | "formerly">>(
  diagnostics: readonly Entry[],
  known: readonly Pick<Diagnostic, "rule" | "message">[],
): Entry[] {
  const take = takerFrom(known.map(({ rule, message }) => `${rule} ${message}`));
  return diagnostics.filter(
    ({ rule, message, formerly = message }) =>
      !take(`${rule} ${message}`) && !take(`${rule} ${formerly}`),
  );
}

function editsOf({ fix }: Problem, sourceCode: SourceCode): TextEdit[] {
  const result = fix?.(fixer) ?? [];
  const edits = Symbol.iterator in result ? [...result] : [result];
  const ordered = edits.toSorted((a, b) => a.range[0] - b.range[0]);
  let end = 0;
  for (const { range, text } of ordered) {
    if (typeof text !== "string") throw new Error("a fix needs text");
    if (within(sourceCode, range)[0] < end) throw new Error("the edits of one fix overlap");
    end = range[1];
  }
  return ordered;
}

function within({ text }: SourceCode, range: Range): Range {
  const [start, end] = range;
  if (Number.isInteger(start) && start >= 0 && start <= end && end <= text.length) return range;
  throw new Error(`the range [${start}, ${end}] lies outside the text`);
}

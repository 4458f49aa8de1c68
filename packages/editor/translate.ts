// From planlint's places to the protocol's. Both count UTF-16 units, but an editor counts from 0,
// and counts a byte order mark if it sent one.
import type { Diagnostic, Position, TextEdit } from "vscode-languageserver";
import { isError, SourceCode } from "#kernel";
import type { FullDiagnostic, Range, TextEdit as OwnEdit } from "#kernel";

const [ERROR, WARNING] = [1, 2] as const;

export function toDiagnostic(diagnostic: FullDiagnostic, text: string): Diagnostic {
  const { line, column, endLine, endColumn, rule, message, hint } = diagnostic;
  return {
    range: { start: positionOf(line, column, text), end: positionOf(endLine, endColumn, text) },
    severity: isError(diagnostic) ? ERROR : WARNING,
    source: "planlint",
    code: rule,
    message: `${message}\n${hint}`.trimEnd(),
  };
}

export function toEdits(edits: readonly OwnEdit[], text: string): TextEdit[] {
  const source = new SourceCode(text);
  return edits.map((edit) => ({
    range: toRange(edit.range, source, text),
    newText: source.withLineEnds(edit.text),
  }));
}

export function toRange([start, end]: Range, source: SourceCode, text: string): TextEdit["range"] {
  const at = (offset: number) => {
    const { line, column } = source.locate(offset);
    return positionOf(line, column, text);
  };
  return { start: at(start), end: at(end) };
}

function positionOf(line: number, column: number, text: string): Position {
  return {
    line: line - 1,
    character: line === 1 && text.startsWith("\uFEFF") ? column : column - 1,
  };
}

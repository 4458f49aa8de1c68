// From planlint's places to the protocol's. Both count UTF-16 units, but an editor counts from 0,
// and counts a byte order mark if it sent one.
import type { Diagnostic, Position, TextEdit } from "vscode-languageserver";
import { isError, SourceCode } from "#kernel";
import type { FullDiagnostic, TextEdit as OwnEdit } from "#kernel";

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
  const at = (offset: number) => {
    const { line, column } = source.locate(offset);
    return positionOf(line, column, text);
  };
  return edits.map(({ range: [start, end], text: newText }) => ({
    range: { start: at(start), end: at(end) },
    newText: source.withLineEnds(newText),
  }));
}

function positionOf(line: number, column: number, text: string): Position {
  return {
    line: line - 1,
    character: line === 1 && text.startsWith("\uFEFF") ? column : column - 1,
  };
}

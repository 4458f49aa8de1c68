import { diffLines } from "diff";
import type { CodeAction, CodeActionParams } from "vscode-languageserver";
import { SourceCode } from "#kernel";
import type { TextEdit } from "#kernel";
import type { Verdict } from "./session.ts";
import { toDiagnostic, toEdits } from "./translate.ts";

export const QUICK_FIX = "quickfix";
export const FIX_ALL = "source.fixAll.planlint";

/** A quick fix for each diagnostic on the lines asked about, and one action that applies them all. */
export function codeActions(verdict: Verdict, { range, context }: CodeActionParams): CodeAction[] {
  const { uri, text } = verdict.document;
  const isWanted = (kind: string) =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`));
  const editOf = (edits: readonly TextEdit[]) => ({ changes: { [uri]: toEdits(edits, text) } });
  const fixable = verdict.diagnostics.filter((diagnostic) => diagnostic.fixable);

  const quickFixes = fixable
    .filter(({ line, endLine }) => line - 1 <= range.end.line && endLine - 1 >= range.start.line)
    .map((diagnostic) => ({
      title: diagnostic.hint || `Fix ${diagnostic.rule}`,
      kind: QUICK_FIX,
      isPreferred: true,
      diagnostics: [toDiagnostic(diagnostic, text)],
      edit: editOf(diagnostic.edits),
    }));
  const actions: CodeAction[] = isWanted(QUICK_FIX) === false ? [] : quickFixes;

  const fixed =
    (isWanted(FIX_ALL) ?? quickFixes.length > 0) && fixable.length > 0 && verdict.fixed?.();
  if (!fixed) return actions;
  const edit = editOf(editsBetween(new SourceCode(text).text, fixed.text));
  return [...actions, { title: "Fix all that planlint can", kind: FIX_ALL, edit }];
}

/** Only the lines that differ are replaced, so that the cursor and the folds stay. */
function editsBetween(before: string, after: string): TextEdit[] {
  const edits: TextEdit[] = [];
  let at = 0;
  for (const { added, removed, value } of diffLines(before, after)) {
    const start = at;
    if (!added) at += value.length;
    if (!added && !removed) continue;
    const joined = edits.at(-1)?.range[1] === start ? edits.pop() : undefined;
    edits.push({
      range: [joined?.range[0] ?? start, at],
      text: (joined?.text ?? "") + (added ? value : ""),
    });
  }
  return edits;
}

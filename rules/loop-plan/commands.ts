// Verify commands: where they stand, and whether they can fail. None is ever run.
import type { Node } from "planlint";
import type { Statement } from "planlint/markdown";

export interface Command extends Node {
  readonly text: string;
}

export const VERIFY_COLUMN = /verif|command|oracle|check|\bcmd\b|^how\b|^test/i;
const VERIFY_LABEL =
  /(?:verif\w*|command|oracle|check(?:ed)?|run)(?: (?:by|with|via|command|cmd))?\W*$|(?:→|->|=>)\W{0,40}$/i;
const ONE_WORD =
  /^(?:true|false|:|pytest|tsc|make|tox|nox|mypy|rspec|jest|vitest|eslint|rubocop|ctest|phpunit|\.{1,2}\/\S+|\S+\.sh)$/;
const WITH_ARGUMENTS =
  /^[!([ ]*(?:\w+=\S* +)*(?:\[\[?|[a-z.~][\w./+-]*) +(?![<>=≤≥!]=? ?\d|[=:] )\S/;

/** The commands in a statement and in all that it holds. Other code, such as a file name, is none. */
export function commandsIn(holder: Statement): Command[] {
  return holder.all.flatMap((statement) =>
    ownCommands(statement).map((text) => ({ text: text.trim(), range: statement.range })),
  );
}

function ownCommands({ form, cells, code, raw }: Statement): readonly string[] {
  if (form === "code") return code;
  const columns = cells.filter(({ column }) => VERIFY_COLUMN.test(column));
  const inColumns = columns.flatMap(({ cell }) => cell.code);
  const isLabelled = (span: string) => {
    const at = raw.lastIndexOf(`\`${span}`);
    return at > 0 && VERIFY_LABEL.test(raw.slice(Math.max(0, at - 40), at));
  };
  const declared = columns.length > 0 ? inColumns : code.filter(isLabelled);
  // In "`npm test` exits `0`", the second span is no command that could make up for the first.
  const likely = (declared.length > 0 ? declared : code).filter(looksLikeCommand);
  return likely.length > 0 ? likely : declared;
}

function looksLikeCommand(code: string): boolean {
  const text = code.replace(/^\$ /, "").trim();
  return ONE_WORD.test(text) || WITH_ARGUMENTS.test(text);
}

/** Why a command proves nothing, in words that follow it; undefined where it is a real check. */
export function flawOf({ text }: Command): string | undefined {
  const lines = text
    .replace(/\\\n/g, " ")
    .replace(/"(?:\\.|[^"\\\n])*"|'[^'\n]*'/g, "''")
    .split("\n")
    .map((line) => line.replace(/^\s*\$ |(?:^|\s)#.*/g, "").trim())
    .filter((line) => line !== "");
  if (lines.length === 0 || lines.some(isPlaceholder)) return "is a placeholder";
  return lines.some(canFail) ? undefined : "cannot fail";
}

function isPlaceholder(line: string): boolean {
  return /^\W*(?:todo|tb[acd]|fixme|xxx|n\/a|none|manual(?:ly)?)\b|^[.…?_-]+$|(?<!\S)<\w(?:[\w -]*\w)?>(?!\S)/i.test(
    line,
  );
}

/** A shell gives the status of the last command that it ran. */
function canFail(line: string): boolean {
  if (/\bexit +[1-9$]/.test(line)) return true;
  const lastOf = (text: string, separator: string) =>
    text.split(separator).findLast((part) => part.trim() !== "") ?? "";
  const harmless =
    /^[\s({]*(?:(?:\/usr)?\/bin\/)?(?:true|:|exit|echo|printf|sleep|pwd)(?![\w:./-])/;
  return lastOf(lastOf(line.replace(/(?<![\s;)}])[\s;)}]+$/, ""), ";"), "||")
    .split("&&")
    .some((pipeline) => !harmless.test(lastOf(pipeline, "|")));
}

// Verify commands: where they stand, and whether they can fail. None is ever run.
import { shellCommands } from "planlint/authoring";
import type { Line, ShellCommand } from "planlint/authoring";
import type { Statement } from "planlint/markdown";
import { TRANSLATED, without } from "./language.ts";

export interface Command extends Line {
  /** The words around it that say how to verify, without their code. */
  readonly instruction?: string;
}

export const VERIFY_COLUMN = new RegExp(
  String.raw`verif|command|oracle|check|\bcmd\b|^how\b|^test|${TRANSLATED.verify}`,
  "i",
);
/** `Verify:` or `Command:`, in any of the known languages. */
export const VERIFY_FIELD = new RegExp(
  String.raw`(?:verif|command|oracle|${TRANSLATED.verify})[\p{L} ]{0,20}[:：]`,
  "iu",
);
const VERIFY_LABEL = new RegExp(
  String.raw`(?:verif\w*|command|oracle|check(?:ed)?|run)(?: (?:by|with|via|command|cmd))?\W*$|(?:→|->|=>|${VERIFY_FIELD.source})\W{0,40}$`,
  "iu",
);
/** Code that nothing can run: a document, a folder, an address, a number or a name. */
const NOT_A_PROGRAM =
  /^[\w./~$*{}-]*(?:\.(?:html?|md|txt|pdf|png|jpe?g|svg|csv|json|ya?ml|toml|xml|log|docx?|xlsx?)|\/|\(\))$|^https?:\S*$|^[\d.]+$|^(?!TODO|TB[ACD]|FIXME|XXX)[A-Z_]{3,}$/;
/** Each command of a statement is held against these words, so their length is capped. */
const MAX_INSTRUCTION_LENGTH = 500;
const ONE_WORD =
  /^(?:true|false|:|pytest|tsc|make|tox|nox|mypy|rspec|jest|vitest|eslint|rubocop|ctest|phpunit|\.{1,2}\/\S+|\S+\.sh)$/;
const WITH_ARGUMENTS =
  /^[!([ ]*(?:\w+=\S* +)*(?:\[\[?|[a-z.~][\w./+-]*) +(?![<>=≤≥!]=? ?\d|[=:] )\S/;
/** Deep nesting is slow to parse, and a line with this many brackets is not an empty check. */
const MAX_NESTING = 12;
const PLACEHOLDER =
  /^\W*(?:todo|tb[acd]|fixme|xxx|n\/a|none|manual(?:ly)?)\b|^[.…?_-]+$|(?<!\S)<\w(?:[\w -]*\w)?>(?!\S)/i;
const ALWAYS_SUCCEEDS = /^(?:(?:\/usr)?\/bin\/)?(?:true|:|echo|printf|sleep|pwd)$/;

/**
 * The commands in a statement and in all that it holds. Other code, such as a file name, is none.
 * @param start What ends the criterion's own words, where no `Verify:` does.
 */
export function commandsIn(holder: Statement, start = /→|->/): Command[] {
  return holder.all.flatMap((statement) => {
    const instruction = instructionIn(statement, start);
    const { range } = statement;
    return ownCommands(statement).map((text) => ({ text: text.trim(), range, instruction }));
  });
}

export function withoutCommands(text: string, commands: readonly Command[], filler = ""): string {
  const texts = commands.map((command) => command.text);
  return without(text, texts, filler);
}

/** A criterion's own words, as in "the operator reads a summary", say nothing of its check. */
function instructionIn({ form, cells, code, text }: Statement, start: RegExp): string {
  if (form === "code") return "";
  const columns = cells.filter(({ column }) => VERIFY_COLUMN.test(column));
  const label = VERIFY_FIELD.exec(text) ?? start.exec(text);
  const afterLabel = label ? text.slice(label.index + label[0].length) : "";
  const words = columns.length > 0 ? columns.map(({ cell }) => cell.text).join(" ") : afterLabel;
  return without(words.slice(0, MAX_INSTRUCTION_LENGTH), code).trim();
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
  // In "`npm test` exits `0`", the second span is not a command that could make up for the first.
  const canRun = (span: string) => !NOT_A_PROGRAM.test(span.trim());
  const likely = (declared.length > 0 ? declared : code).filter(looksLikeCommand).filter(canRun);
  return likely.length > 0 ? likely : declared.filter(canRun);
}

function looksLikeCommand(code: string): boolean {
  const text = code.replace(/^\$ /, "").trim();
  return ONE_WORD.test(text) || WITH_ARGUMENTS.test(text);
}

/** Why a command proves nothing, in words that follow it; undefined where it is a real check. */
export function flawOf({ text, instruction = "" }: Command): string | undefined {
  // Quoted text and comments may hold any words, such as TODO.
  const lines = text
    .replace(/\\\n/g, " ")
    .replace(/"(?:\\.|[^"\\\n])*"|'[^'\n]*'/g, "''")
    .split("\n")
    .map((line) => line.replace(/^\s*\$ |(?:^|\s)#.*/g, "").trim())
    .filter((line) => line !== "");
  if (lines.length === 0 || lines.some((line) => PLACEHOLDER.test(line))) return "is a placeholder";
  const checks = lines.filter(canFail);
  if (checks.length === 0) return "cannot fail";
  const needsPerson = checks.every((line) => isManual(line, instruction));
  return needsPerson ? "needs a person to judge it" : undefined;
}

function canFail(line: string): boolean {
  if (line.split(/[({]/).length > MAX_NESTING) return true;
  const commands = shellCommands(line);
  const fails = ({ words: [program = "", status = ""], setsStatus }: ShellCommand) =>
    program === "exit" ? /^[1-9$]/.test(status) : setsStatus && !ALWAYS_SUCCEEDS.test(program);
  // Text that is not shell syntax at all is left to the test for a manual check.
  return !commands.some(({ setsStatus }) => setsStatus) || commands.some(fails);
}

// Tells a check that a person makes from one that a machine makes.

/** Programs that show something, and succeed whatever it says. */
const VIEWER =
  /^(?:open|xdg-open|less|more|cat|bat|head|tail|vim?|nano|code|firefox|chrome|chromium) [^|&;]*$/;

/** An instruction in backticks, such as `look at the page` or `make sure it works`. */
const SENTENCE =
  /^(?:(?:look|read|review|inspect|ask|confirm|ensure|see|visit|click|eyeball|visually|make sure|by) [a-z]|[a-z]+ (?:the|that|an|whether) \w)/i;

const PERSON = String.raw`QA|reviewer|operator|human|person|someone|designer|owner|maintainer|tester|lead|PM`;
const BY_A_PERSON = new RegExp(
  [
    String.raw`\bmanual(?:ly|mente|\W{0,3}$|:| (?:check|review|inspection|test|QA|verif|step))|\bmanuell`,
    String.raw`\bby (?:hand|eye|an? (?:${PERSON}))\b|\bvisual(?:ly| (?:check|review|inspection))|\beyeball|\bsign(?:s|ed)? off`,
    String.raw`\b(?:${PERSON}) (?:\w+ )?(?:read|review|inspect|look|check|confirm|open|run|verifie|approve|judge)s?\b`,
    String.raw`(?:^|\b(?:and|then) )(?:read|review|inspect|look|click|watch)\b`,
    "目視|手動|手动|人工|수동|вручную",
  ].join("|"),
  "i",
);
const DENIED = /\b(?:no|not|never|without|instead of|rather than) [^.,;]{0,40}/gi;

/** A command with such a word gives a verdict, whoever starts it or reads on afterwards. */
const GIVES_A_VERDICT =
  /test|spec|check|lint|verif|valid|assert|audit|bench|build|grep|e2e|\b(?:ci|tsc|mypy|vet|clippy|jest|cmp|exit)\b|--(?:fail|strict|exit-code|quiet)| -[a-z]{0,3}[ef]|^[![]/i;

/** @param instruction The words around the command that say how to verify. */
function isManual(command: string, instruction: string): boolean {
  if (VIEWER.test(command) || SENTENCE.test(command)) return true;
  return BY_A_PERSON.test(instruction.replace(DENIED, "")) && !GIVES_A_VERDICT.test(command);
}

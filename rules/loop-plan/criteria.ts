// Finds the acceptance criteria among whatever else §2 says.
import { idKey } from "planlint/authoring";
import type { Node } from "planlint/authoring";
import { cellUnder, withoutId } from "planlint/markdown";
import type { Phrase, Statement } from "planlint/markdown";
import { commandsIn, VERIFY_COLUMN, VERIFY_FIELD, withoutCommands } from "./commands.ts";
import type { Command } from "./commands.ts";
import { isCriterionId, leadingId } from "./ids.ts";
import { TRANSLATED } from "./language.ts";
import { withLeads } from "./sections.ts";

declare global {
  interface PlanlintNodes {
    Criterion: Criterion;
  }
}

export interface Criterion extends Node {
  readonly id: string | undefined;
  /** What it demands, without its ID or its verify column. */
  readonly text: string;
  /** Whether it has a box, and that is ticked. */
  readonly done: boolean;
  /** The code spans in that text. */
  readonly code: readonly string[];
  readonly commands: readonly Command[];
}

export const OUT_OF_SCOPE = new RegExp(
  `out[- ]of[- ]scope|not in scope|non-?goals?|exclu(?:ded|sions?)|${TRANSLATED.outOfScope}`,
  "i",
);
const OTHER_TOPIC = new RegExp(
  String.raw`^[^\p{L}]*(?:(?:explicitly|external|shared|hard|loop|sprint|run|cost|time) )*(?:${OUT_OF_SCOPE.source}|terminat\w+|` +
    String.raw`(?:in[- ]scope|scope|bounds?|budget(?: caps?)?|limits?|caps?|timeouts?|stop conditions?|settings?|notes?|assumptions?|constraints?|` +
    String.raw`objective|goal|why|depends on|dependencies|prerequisites|exit criteria|wbs(?: leaf)?|tier|owner)(?= ?(?:[:：|(&—–]|- |and )|$)|` +
    String.raw`LOOP_TIMEOUT|USD_PER_RUN_CAP|MAX_ITERATIONS)`,
  "iu",
);
const CRITERIA = new RegExp(
  String.raw`\bacceptance\b|\bcriteri(?:a|on)\b|\bACs?\b(?![-_ ]?\d)|${TRANSLATED.criteria}`,
  "i",
);
const FIELD = new RegExp(
  String.raw`^[^\p{L}\p{N}]*(?:(?:verif|command|oracle|check|threshold|target|expected|metric|pass)[\w ]*[:：]|${VERIFY_FIELD.source})`,
  "iu",
);
const VERIFY_LINE = new RegExp(String.raw`^[^\p{L}\p{N}]*${VERIFY_FIELD.source}`, "iu");
const ID_COLUMN = /^(?:id|#|no\.?|ac|ac[ -]?(?:id|#))$/i;

/** How sure it is that a statement is a criterion. Only the surest kind that is present counts. */
const [LOOSE, UNDER_A_TITLE, BESIDE_AN_ID] = [0, 1, 2];

interface Candidate {
  readonly statement: Statement;
  readonly rank: number;
}

export function criteriaIn(statements: readonly Statement[]): Criterion[] {
  const candidates = candidatesIn(statements, LOOSE);
  const best = candidates.reduce((rank, candidate) => Math.max(rank, candidate.rank), LOOSE);
  const criteria = new Map<string | Statement, { criterion: Criterion; group: Node }>();
  for (const { statement } of candidates.filter(({ rank }) => rank === best)) {
    const criterion = toCriterion(statement);
    const key = criterion.id === undefined ? statement : idKey(criterion.id);
    const earlier = criteria.get(key);
    // A second list that gives only the commands repeats the IDs, and defines nothing.
    if (earlier && earlier.group !== statement.group && isOnlyCommands(criterion)) {
      const commands = [...earlier.criterion.commands, ...criterion.commands];
      earlier.criterion = { ...earlier.criterion, commands };
    } else {
      criteria.set(earlier ? statement : key, { criterion, group: statement.group });
    }
  }
  return [...criteria.values()].map(({ criterion }) => criterion);
}

export function isOtherTopic(text: string): boolean {
  return OTHER_TOPIC.test(text);
}

function candidatesIn(siblings: readonly Statement[], inherited: number): Candidate[] {
  const statements = withLeads(siblings.flatMap(splitAtIds));
  const withIds = statements.map(({ statement }) => statement).filter(hasId);
  const groupsWithIds = new Set(withIds.map(({ group }) => group));
  return statements.flatMap(({ statement, lead }, index): Candidate[] => {
    const { form, text, children, cells, group } = statement;
    const next = statements[index + 1]?.statement;
    const ranked = (rank: number) => [{ statement: withBlock(statement, next), rank }];
    if (hasId(statement) && !isOtherTopic(lead)) return ranked(BESIDE_AN_ID);
    const header = cells.map(({ column }) => column);
    if ([text, lead, header[0] ?? ""].some(isOtherTopic) || FIELD.test(text)) return [];
    if (form === "paragraph" || form === "code") return [];

    const isTitle = CRITERIA.test(text) && text.length < 60 && children.length > 0;
    if (isTitle) return candidatesIn(children, UNDER_A_TITLE);
    if (holdsCriteria(statement)) return candidatesIn(children, inherited);
    if (form !== "heading" && groupsWithIds.has(group)) return ranked(BESIDE_AN_ID);
    const isTitled = [lead, ...header].some((title) => CRITERIA.test(title));
    return ranked(isTitled ? UNDER_A_TITLE : inherited);
  });
}

/** A heading such as "Performance" only sorts the criteria below it. */
function holdsCriteria({ children, all, form }: Statement): boolean {
  const isCriterion = (child: Statement) =>
    child.form !== "paragraph" &&
    child.form !== "code" &&
    !FIELD.test(child.text) &&
    commandsIn(child).length > 0 &&
    !isOnlyCommands(toCriterion(child));
  return (
    all.slice(1).some((inner) => hasId(inner) || inner.lines.some(startsWithId)) ||
    (form === "heading" && children.some(isCriterion))
  );
}

function startsWithId({ text }: Phrase): boolean {
  return isCriterionId(leadingId(text) ?? "");
}

/** Lines that each start with an ID are criteria, though Markdown makes one paragraph of them. */
function splitAtIds(statement: Statement): Statement[] {
  const { form, lines } = statement;
  if (form !== "paragraph" || !lines.some(startsWithId)) return [statement];
  const runs: Phrase[][] = [];
  for (const line of lines) {
    if (runs.length === 0 || startsWithId(line) || isOtherTopic(line.text)) runs.push([]);
    runs.at(-1)?.push(line);
  }
  return runs.map((run) => {
    const all: Statement[] = [];
    const part: Statement = {
      ...statement,
      range: [run[0]?.range[0] ?? 0, run.at(-1)?.range[1] ?? 0],
      text: run.map(({ text }) => text).join(" "),
      raw: run.map(({ raw }) => raw).join(" "),
      code: run.flatMap(({ code }) => code),
      lines: run,
      all,
    };
    all.push(part);
    return part;
  });
}

/** A code block or a `Verify:` line that follows without indentation still belongs to it. */
function withBlock(statement: Statement, next: Statement | undefined): Statement {
  if (!next || statement.form === "row") return statement;
  const isCommand = next.form === "code" && !/^[A-Z_]+=\S+$/m.test(next.text);
  const isField = next.form === "paragraph" && FIELD.test(next.text);
  return isCommand || isField ? { ...statement, all: [...statement.all, next] } : statement;
}

function hasId(statement: Statement): boolean {
  if (statement.form === "code") return false;
  const id = idOf(statement);
  // "AC1 and AC2 share a fixture" talks about criteria.
  const isProse =
    statement.form === "paragraph" &&
    !/^\W*\w\S*(?: \d+)? ?(?:[:：.(—–]|- )/.test(statement.text) &&
    !statement.raw.startsWith("**");
  return id !== undefined && isCriterionId(id) && !isProse;
}

export function idOf(statement: Statement): string | undefined {
  const cell = cellUnder(statement, ID_COLUMN);
  if (cell !== undefined && /^\d+$/.test(cell)) return `AC${cell}`;
  return leadingId(cell ?? statement.text);
}

function toCriterion(statement: Statement): Criterion {
  const id = idOf(statement);
  const phrases = statement.form === "row" ? cellsOf(statement, id) : statement.all.filter(isClaim);
  return {
    range: statement.range,
    id,
    text: withoutId(phrases.map(({ text }) => text).join(" "), id),
    done: statement.checkbox?.checked ?? false,
    code: phrases.flatMap(({ code }) => code),
    commands: commandsIn(statement),
  };
}

/** Those that say what a row demands: neither its bare number nor its command. */
function cellsOf({ cells }: Statement, id: string | undefined): Phrase[] {
  return cells.flatMap(({ column, cell }) => {
    const isCommand =
      VERIFY_COLUMN.test(column) && (cell.code.length > 0 || !CRITERIA.test(column));
    return isCommand || (/^\d+$/.test(cell.text) && id === `AC${cell.text}`) ? [] : cell;
  });
}

function isClaim({ form, text }: Statement): boolean {
  return form !== "code" && !VERIFY_LINE.test(text) && !isOtherTopic(text);
}

function isOnlyCommands({ text, commands }: Criterion): boolean {
  const rest = withoutCommands(text, commands);
  return commands.length > 0 && !/\p{L}/u.test(rest.replace(/verif\w*|run/gi, ""));
}

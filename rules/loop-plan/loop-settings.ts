// `NAME=value`, `NAME: value` and their table forms.
import type { Node } from "planlint/authoring";
import type { Statement } from "planlint/markdown";
import { halfWidth, TRANSLATED } from "./language.ts";

export interface Setting extends Node {
  readonly name: string;
  /** As a runner takes it: `2h` is `7200`, and `$25` is `25`. */
  readonly value: string;
  readonly statement: Statement;
}

export const TERMINATORS = ["LOOP_TIMEOUT", "USD_PER_RUN_CAP"];

const NAME = String.raw`(?:[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|AUTOCOMMIT)`;
/** What may stand between a name and its amount, as in "a LOOP_TIMEOUT of 2h". */
const LINK = String.raw` ?(?:[はをが为為是은는]|设[为置]为?) ?|(?: (?:is|of|at|to|set|stays|raised|lowered|from|de|es|en|à|von|auf|ist|[-–—→≤]|<=))* `;
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\w$])(${NAME})\b(?: ?\([^()\n]{0,40}\))?(?:[ \t]*([=:])[ \t]*|${LINK})(?=([^\n]{1,200}))`,
  "g",
);
const ONLY_A_NAME = new RegExp(String.raw`^(?:[^()]*\()?(${NAME})\b[^=:：]*$`);
/** Each unit of time, with its length in seconds. */
const UNITS = [
  [/^ ?(?:(?:w|wks?|weeks?|semanas?|semaines?|wochen?)(?![a-z])|週間?|周)/i, 604_800],
  [/^ ?(?:(?:d|days?|d[ií]as?|jours?|tagen?)(?![a-z])|[日天])/i, 86_400],
  [
    /^ ?(?:(?:h|hrs?|hours?|horas?|heures?|std|stunden?|ore|uur)(?![a-z])|時間|个?小[时時]|시간|ч)/i,
    3600,
  ],
  [/^ ?(?:(?:m|mins?|minut[a-z]*)(?![a-z])|分[钟鐘間]?|분|мин)/i, 60],
  [/^ ?(?:(?:s|secs?|se[cgk][ou]nd[a-z]*)(?![a-z])|秒|초)/i, 1],
] as const;
/** What follows a number and changes its meaning in a way that is not read, as in `500ms`, `$1.5k` and `2 months`. */
const UNKNOWN_UNIT = /^(?!usd|x\b)[a-z]+|^ (?:ms|milli[a-z]*|months?|years?|thousand|k|cents?)\b/i;

/** Thousands as in `12,000`, `12.000` or `12 000`, and a fraction as in `2.5` or `2,5`. */
const AMOUNT =
  /^(?:[~≈≤約约] ?)?(?:USD?)? ?\$? ?([1-9]\d{0,2}(?:[,._ ]\d{3})+(?!\d)|\d+)(?:[.,](\d+))?/i;

/** The columns of a table that give a tier's value, and not the plan's own. */
const DEFAULT_COLUMN =
  /d[eé]faul?t|defecto|padrão|base|light|standard|heavy|marathon|既定|デフォルト|默认|기본|умолч/i;

type Pair = Pick<Setting, "name" | "value">;

export function settingsIn(statements: readonly Statement[]): Setting[] {
  return statements
    .flatMap(({ all }) => all)
    .flatMap((statement) => {
      const inCells = ofRow(statement);
      const pairs = inCells.length > 0 ? inCells : ofText(statement.text);
      return pairs.map(({ name, value }) => ({ name, value, statement, range: statement.range }));
    });
}

function ofText(text: string): Pair[] {
  return [...halfWidth(text).matchAll(ASSIGNMENT)].flatMap(([, name = "", sign, rest = ""]) => {
    // Without a sign only an amount is a value, as in "a LOOP_TIMEOUT of 2h".
    const value = amountOf(rest) ?? (sign ? wordOf(rest) : undefined);
    return value === undefined ? [] : [{ name, value }];
  });
}

function ofRow({ cells }: Statement): Pair[] {
  const valueOf = (text: string) => amountOf(text) ?? wordOf(text) ?? "";
  const inColumns = cells.flatMap(({ column, cell }): Pair[] => {
    const name = ONLY_A_NAME.exec(column)?.[1];
    return name ? [{ name, value: valueOf(cell.text) }] : [];
  });
  if (inColumns.length > 0) return inColumns;

  const named = cells.find(
    ({ cell }) => ONLY_A_NAME.test(cell.text) && ofText(cell.text).length === 0,
  );
  const others = cells.filter(
    (other) => other !== named && !/reason|rationale|why|note|^#$|^loop$/i.test(other.column),
  );
  const own = others.filter(({ column }) => !DEFAULT_COLUMN.test(column));
  const chosen =
    own.find(({ column }) => /value|this|chosen|override|plan/i.test(column)) ??
    own.find(({ cell }) => amountOf(cell.text)) ??
    own[0];
  const name = ONLY_A_NAME.exec(named?.cell.text ?? "")?.[1];
  const value = chosen && valueOf(chosen.cell.text);
  return name && value ? [{ name, value }] : [];
}

/** Of `3000 → 6000` it is the last, and `1h30m` adds up. */
function amountOf(text: string): string | undefined {
  const bare = halfWidth(text).replace(/^["']/, "");
  if (/^(?:unlimited|none|off|∞)/i.test(bare)) return undefined;
  const first = AMOUNT.exec(bare);
  if (!first) return undefined;
  const [{ length }, whole = "", fraction = "0"] = first;
  const [unit, seconds = 1] = UNITS.find(([pattern]) => pattern.test(bare.slice(length))) ?? [];
  const rest = bare.slice(length).replace(unit ?? "", "");
  const changed = /^ ?(?:→|->|=>|to) ?/.exec(rest);
  const later = changed && amountOf(rest.slice(changed[0].length));
  if (later) return later;
  const [unknown] = (unit ? null : UNKNOWN_UNIT.exec(rest)) ?? [];
  if (unknown) return bare.slice(0, length) + unknown;
  const amount = Number(`${whole.replace(/\D/g, "")}.${fraction}`);
  return String(amount * seconds + remainderOf(rest, seconds));
}

/** The smaller units after one of this length, in seconds. `1h30` has minutes. */
function remainderOf(text: string, larger: number): number {
  const [lead = "", digits = "0"] = /^(?:,? and |,? )?(\d+)/.exec(text) ?? [];
  const rest = text.slice(lead.length);
  const [unit, seconds] = UNITS.find(([pattern]) => pattern.test(rest)) ?? [];
  if (lead && unit && seconds && seconds < larger)
    return Number(digits) * seconds + remainderOf(rest.replace(unit, ""), seconds);
  return larger === 3600 && /^\d\d?\b/.test(text) ? Number(digits) * 60 : 0;
}

function wordOf(text: string): string | undefined {
  const [, double, single, word] =
    /^(?:"([^"]*)"|'([^']*)'|([^\s,;|]*[^\s,;|.)]))/.exec(text) ?? [];
  return double ?? single ?? word;
}

export function isBound({ name, value }: Setting): boolean {
  return TERMINATORS.includes(name) && Number(value) > 0;
}

/** Undefined where the text does not say. */
export function autocommitIn(text: string): boolean | undefined {
  const word = /AUTOCOMMIT\W+(?:(?:is|stays|set|to|turned) )*(\w+)/i.exec(text)?.[1] ?? "";
  if (/^(?:off|false|no|0|disabled|never)$/i.test(word)) return false;
  if (/^(?:on|true|yes|1|enabled)$/i.test(word)) return true;
  return /\b(?:no|without|disable) AUTOCOMMIT/i.test(text) ? false : undefined;
}

/** The words with which §4 names the program that does the work. */
export const ENGINE = new RegExp(`engine|executor|EXEC_CMD|${TRANSLATED.engine}`, "i");

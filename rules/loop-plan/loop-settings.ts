// `NAME=value`, `NAME: value` and their table forms.
import type { Node } from "planlint";
import type { Statement } from "planlint/markdown";

export interface Setting extends Node {
  readonly name: string;
  /** As a runner takes it: `2h` is `7200`, and `$25` is `25`. */
  readonly value: string;
  readonly statement: Statement;
}

export const TERMINATORS = ["LOOP_TIMEOUT", "USD_PER_RUN_CAP"];

const NAME = String.raw`(?:[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+|AUTOCOMMIT)`;
const ASSIGNMENT = new RegExp(
  String.raw`(?<![\w$])(${NAME})\b(?: ?\([^()\n]{0,40}\))?(?:[ \t]*([=:：])[ \t]*|(?: (?:is|of|at|to|set|stays|raised|lowered|from))* )(?=([^\n]{1,200}))`,
  "g",
);
const ONLY_A_NAME = new RegExp(String.raw`^(?:[^()]*\()?(${NAME})\b[^=:：]*$`);
const AMOUNT = String.raw`(?:US)?\$? ?(\d+(?:[,_]\d{3})*(?:\.\d+)?) ?(?:(d|h|m|s)(?:ays?|ours?|rs?|in(?:ute)?s?|ec(?:ond)?s?)?(?![a-z]))?`;
const SECONDS = { d: 86_400, h: 3600, m: 60, s: 1 };

export function settingsIn(statements: readonly Statement[]): Setting[] {
  return statements
    .flatMap(({ all }) => all)
    .flatMap((statement) => {
      const inCells = ofRow(statement);
      const pairs = inCells.length > 0 ? inCells : ofText(statement.text);
      return pairs.map(([name, value]) => ({ name, value, statement, range: statement.range }));
    });
}

function ofText(text: string): [string, string][] {
  return [...text.matchAll(ASSIGNMENT)].flatMap(
    ([, name = "", sign, rest = ""]): [string, string][] => {
      // Without a sign only an amount is a value, as in "a LOOP_TIMEOUT of 2h".
      const value = amountOf(rest) ?? (sign ? wordOf(rest) : undefined);
      return value === undefined ? [] : [[name, value]];
    },
  );
}

function ofRow({ cells }: Statement): [string, string][] {
  const valueOf = (text: string) => amountOf(text) ?? wordOf(text) ?? "";
  const inColumns = cells.flatMap(({ column, cell }): [string, string][] => {
    const name = ONLY_A_NAME.exec(column)?.[1];
    return name ? [[name, valueOf(cell.text)]] : [];
  });
  if (inColumns.length > 0) return inColumns;

  const named = cells.find(
    ({ cell }) => ONLY_A_NAME.test(cell.text) && ofText(cell.text).length === 0,
  );
  const others = cells.filter(
    (other) => other !== named && !/reason|rationale|why|note|^#$|^loop$/i.test(other.column),
  );
  const own = others.filter(
    ({ column }) => !/default|baseline|light|standard|heavy|marathon/i.test(column),
  );
  const chosen =
    own.find(({ column }) => /value|this|chosen|override|plan/i.test(column)) ??
    own.find(({ cell }) => amountOf(cell.text)) ??
    own[0];
  const name = ONLY_A_NAME.exec(named?.cell.text ?? "")?.[1];
  const value = chosen && valueOf(chosen.cell.text);
  return name && value ? [[name, value]] : [];
}

/** Of `3000 → 6000` it is the last, and `1h30m` adds up. */
function amountOf(text: string): string | undefined {
  const bare = text.replace(/^["']/, "");
  if (/^(?:unlimited|none|off|∞)/i.test(bare)) return undefined;
  const first = new RegExp(`^${AMOUNT}`, "i").exec(bare);
  if (!first) return undefined;
  const [{ length }, digits = "", unit] = first;
  const rest = bare.slice(length);
  const changed = /^ ?(?:→|->|=>|to) ?/.exec(rest);
  const later = changed && amountOf(rest.slice(changed[0].length));
  if (later) return later;
  const seconds = unit ? SECONDS[unit.toLowerCase() as keyof typeof SECONDS] : 1;
  const remainder = seconds > 1 && /^ ?\d+ ?[ms]/.test(rest) ? Number(amountOf(rest.trim())) : 0;
  return String(Number(digits.replace(/[,_]/g, "")) * seconds + remainder);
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

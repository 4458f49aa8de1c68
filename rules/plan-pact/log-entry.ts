// The grammar of one entry: DATE EDITOR ID: KIND OLD -> NEW (reason: TEXT)
import { isDate, quote, suggest } from "planlint/authoring";
import type { Node } from "planlint/authoring";
import { escapeText, plainText } from "planlint/markdown";
import { escapePathMarks, isSame } from "./choices.ts";

export const KINDS = ["changed", "confirmed", "removed", "superseded"] as const;
export type Kind = (typeof KINDS)[number];

/** An entry of the Decision Log. Its parts are empty where they cannot be read. */
export interface LogEntry extends Node {
  /** The whole entry, without markup. */
  readonly text: string;
  readonly raw: string;
  readonly date: string;
  readonly editor: string;
  readonly id: string;
  readonly kind: Kind | undefined;
  /** The choice that a change leaves. */
  readonly from: string | undefined;
  /** The choice that the entry arrives at or confirms. */
  readonly to: string | undefined;
  readonly reason: string;
  readonly fault: { readonly message: string; readonly hint: string } | undefined;
}

export const GRAMMAR = "Write: YYYY-MM-DD EDITOR ID: changed OLD -> NEW (reason: WHY)";
export const LABEL = /^(?:(?:changed|removed|superseded|confirmed)[|/]?)+: */i;

const HEAD = /^(\d[\d./-]*)(?:[T ]\d\d:\d\d\S*)?,? (.*?)(?::(?: |$)|：)(.*)/s;
const ARROW = /(?:--?|[–—])>|[→⟶]/g;
/** Only this many are tried as the one that divides old from new. */
const MAX_ARROWS = 16;

// An escaped arrow or bracket is part of a choice. Noncharacters stand in until the split is done.
const MARKS = ">→⟶(（";
const STAND_INS = "\uFDD0\uFDD1\uFDD2\uFDD3\uFDD4";
const ENTITIES: Readonly<Record<string, string>> = {
  "→": "&rarr;",
  "⟶": "&xrarr;",
  "（": "&#65288;",
};

function shield(raw: string): string {
  if (!/[\\&`]/.test(raw) || /^`[^`]+`$/.test(raw)) return raw;
  const hide = (text: string) =>
    text.replace(/[>→⟶(（]/g, (mark) => STAND_INS.charAt(MARKS.indexOf(mark)));
  return raw.replace(/\\.|&#?\w+;|`[^`]+`/g, (token) => {
    const meant = token.startsWith("`") ? token : plainText(token);
    return hide(meant) === meant ? token : hide(meant);
  });
}

function unshield(text: string): string {
  if (!/[\uFDD0-\uFDD4]/.test(text)) return text.trim();
  return text
    .replace(/[\uFDD0-\uFDD4]/g, (standIn) => MARKS.charAt(STAND_INS.indexOf(standIn)))
    .trim();
}

interface NewEntry extends Pick<LogEntry, "date" | "editor" | "id" | "reason"> {
  readonly kind: Kind;
  /** One choice, or the old and the new. */
  readonly choices: readonly string[];
}

/** The Markdown of an entry that reads back as these very words. */
export function writeEntry({ date, editor, id, kind, choices, reason }: NewEntry): string {
  const escapeChoice = (choice: string) =>
    escapeText(choice).replace(
      /\\.|`[^`]+`|((?<=[-–—])>|[→⟶]|[(（](?= ?reason))/gi,
      (token, mark?: string) => (mark ? (ENTITIES[mark] ?? `\\${mark}`) : token),
    );
  const subject = choices.map(escapeChoice).join(" -> ");
  return `${date} ${escapeText(editor)} ${escapeText(id)}: ${kind} ${subject} (reason: ${escapeText(reason)})`;
}

/** What else is known of a decision, to tell which of several arrows divides old from new. */
type KnownChoices = (id: string) => readonly (string | undefined)[];

export function readEntry(raw: string, node: Node, known: KnownChoices): LogEntry {
  const shielded = plainText(shield(escapePathMarks(raw)));
  const text = unshield(shielded);
  const [, date = "", signature = "", rest = ""] = HEAD.exec(shielded.replace(LABEL, "")) ?? [];
  const signed = unshield(signature);
  const id = signed.slice(signed.lastIndexOf(" ") + 1);
  const editor = signed.slice(0, -id.length - 1);

  const reasonAt = rest.search(/[(（] ?reason ?[:：]/i);
  const subject = reasonAt === -1 ? rest : rest.slice(0, reasonAt);
  const [, word = "", choices = ""] = /^([^ ]*)(?: (.*))?/s.exec(subject.trim()) ?? [];
  const reason = unshield(/^[^:：]*[:：](.*)[)）]/s.exec(rest.slice(subject.length))?.[1] ?? "");
  const kind = KINDS.find((candidate) => candidate === word.toLowerCase());
  const isChange = kind === "changed" || kind === "superseded";
  const change = isChange ? readChange(choices, id, known) : undefined;
  const from = change?.from;
  const to = kind === "confirmed" ? unshield(choices) || undefined : change?.to;

  const entry = { range: node.range, text, raw, date, editor, id, kind, from, to, reason };
  return Object.assign(entry, { fault: faultOf(entry, word) });
}

/** The two choices of a change. Where it has several arrows, the likeliest divides them. */
function readChange(subject: string, id: string, known: KnownChoices) {
  const text = subject.search(ARROW) === -1 ? unshield(subject) : subject;
  const arrows: RegExpExecArray[] = [];
  for (const arrow of text.matchAll(ARROW)) if (arrows.push(arrow) === MAX_ARROWS) break;
  const splits = arrows.map(({ 0: arrow, index }) => ({
    from: unshield(text.slice(0, index)) || undefined,
    to: unshield(text.slice(index + arrow.length)) || undefined,
    spaced: text[index - 1] === " ",
  }));
  const [previous, registered] = splits.length > 1 ? known(id) : [];
  return (
    splits.find((split) => isSame(split.from, previous)) ??
    splits.find((split) => isSame(split.to, registered)) ??
    splits.find((split) => split.spaced) ??
    splits[0]
  );
}

function faultOf(entry: Omit<LogEntry, "fault">, word: string): LogEntry["fault"] {
  const { text, date, editor, id, kind, from, to, reason } = entry;
  const fault = (message: string, hint: string) => ({ message, hint });
  if (!date || !editor) {
    const message = `The entry ${quote(text)} does not start with a date, an editor and an ID.`;
    return fault(message, GRAMMAR);
  }
  if (!isDate(date))
    return fault(`The entry's date ${quote(date)} is not a real date.`, "Write YYYY-MM-DD.");
  if (!kind) return fault(`${quote(word)} is not a kind of entry.`, suggest(word, KINDS));
  if (kind === "confirmed" ? !to : kind !== "removed" && !(from && to)) {
    const hint = `Write "${kind} ${kind === "confirmed" ? "CHOICE" : "OLD -> NEW"}" after the ID.`;
    return fault(`The entry for ${id} does not say what was ${kind}.`, hint);
  }
  if (!reason) return fault(`The entry for ${id} gives no reason.`, 'End it with "(reason: WHY)".');
  return undefined;
}

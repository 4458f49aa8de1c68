import type { Document, Node } from "planlint/authoring";
import { blocksIn, sectionsOf } from "planlint/markdown";
import type { Block, ListItem, Phrase } from "planlint/markdown";
import { keyOf } from "./choices.ts";
import { KINDS, LABEL, readEntry } from "./log-entry.ts";
import type { LogEntry } from "./log-entry.ts";
import { saysEmpty } from "./register.ts";
import type { Register } from "./register.ts";

export const LOG = "Decision Log";

const DATED = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b/;
const SIGNED = new RegExp(`[\\p{L}\\p{N}]: (?:${KINDS.join("|")}) `, "iu");
/** The protocol's handoff block, which may end the plan and so stand below the log. */
const HANDOFF = /^(?:active plan|status|next decision needed) ?[:：]/i;

/** The lines of one would-be entry. */
interface Draft {
  readonly lines: Phrase[];
  readonly item: ListItem | undefined;
  readonly nested: boolean;
}

export interface Log {
  readonly entries: readonly LogEntry[];
  /** A table, which the protocol's log is not. */
  readonly logTable: Node | undefined;
}

export function readLog(document: Document, register: Register): Log {
  const blocks = blocksIn(sectionsOf(document).get(LOG));
  const registered = new Map(register.rows.map((row) => [keyOf(row.id), row.choice]));
  const latest = new Map<string, string | undefined>();
  const known = (id: string) => [latest.get(keyOf(id)), registered.get(keyOf(id))];

  const entries = draftsIn(blocks, undefined, false)
    .filter(isEntry)
    .map(({ lines }) => {
      const raw = lines.map((line) => line.raw).join(" ");
      const range = [lines[0]?.range[0] ?? 0, lines.at(-1)?.range[1] ?? 0] as const;
      const entry = readEntry(raw, { range }, known);
      if (entry.to) latest.set(keyOf(entry.id), entry.to);
      return entry;
    });
  const logTable = blocks.find(
    (block) => block.type === "Table" && /\d{4}-\d\d-\d\d/.test(document.sourceCode.getText(block)),
  );
  return { entries, logTable };
}

function draftsIn(blocks: readonly Block[], item: ListItem | undefined, nested: boolean): Draft[] {
  return blocks.flatMap((block, index): Draft[] => {
    if (block.type === "Quote") return draftsIn(block.blocks, undefined, true);
    if (block.type === "List") {
      return block.items.flatMap((inner) => draftsIn(inner.blocks, inner, nested || Boolean(item)));
    }
    if (block.type !== "Paragraph") return [];

    const drafts: Draft[] = [];
    for (const line of block.lines) {
      const current = drafts.at(-1);
      if (current && !startsEntry(line, current)) current.lines.push(line);
      else drafts.push({ lines: [line], item: current || index > 0 ? undefined : item, nested });
    }
    return drafts;
  });
}

/** A wrapped reason may well start a line with a date, so an open bracket asks for more proof. */
function startsEntry(line: Phrase, current: Draft): boolean {
  const text = line.text.replace(LABEL, "");
  if (!DATED.test(text) && !text.startsWith("YYYY-MM-DD")) return false;
  const sofar = current.lines.at(-1)?.text ?? "";
  return SIGNED.test(text) || /[)）:]\.?$/.test(sofar);
}

/** Anything listed at the top counts, so that a garbled entry is reported and not passed over. */
function isEntry({ lines, item, nested }: Draft): boolean {
  const first = (lines[0]?.text ?? "").replace(LABEL, "");
  if (first.includes("YYYY-MM-DD") && !DATED.test(first)) return false;
  if (SIGNED.test(first)) return true;
  if (nested || HANDOFF.test(first)) return false;
  if (DATED.test(first)) return item !== undefined || /[:：]/.test(first);
  const isLegend = first.endsWith(":") || KINDS.some((kind) => kind === first);
  return item !== undefined && !isLegend && !saysEmpty(first);
}

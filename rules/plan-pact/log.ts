import type { Document } from "planlint/authoring";
import { blocksIn, plainText, sectionsOf } from "planlint/markdown";
import type { Block, Phrase } from "planlint/markdown";
import { keyOf } from "./choices.ts";
import { KINDS, LABEL, readEntry } from "./log-entry.ts";
import { saysEmpty } from "./register.ts";
import type { Decision } from "./register.ts";

export const LOG = "Decision Log";

const DATED = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}\b/;
const SIGNED = new RegExp(`[\\p{L}\\p{N}]: (?:${KINDS.join("|")}) `, "iu");
/** The protocol's handoff block, which may end the plan and so stand below the log. */
const HANDOFF = /^(?:active plan|status|next decision needed) ?[:：]/i;

type Words = Omit<Phrase, "code">;

/** The lines of one would-be entry. */
interface Draft {
  readonly lines: Words[];
  readonly opensItem: boolean;
  readonly nested: boolean;
}

export function readLog(document: Document, rows: readonly Decision[]) {
  const blocks = blocksIn(sectionsOf(document).get(LOG));
  const registered = new Map(rows.map((row) => [keyOf(row.id), row.choice]));
  const latest = new Map<string, string | undefined>();
  const known = (id: string) => [latest.get(keyOf(id)), registered.get(keyOf(id))];

  const drafts = draftsIn(blocks, false, false).filter(isEntry);
  const entries = drafts.map(({ lines }) => {
    const raw = lines.map((line) => line.raw).join(" ");
    const range = [lines[0]?.range[0] ?? 0, lines.at(-1)?.range[1] ?? 0] as const;
    const entry = readEntry(raw, { range }, known);
    if (entry.to) latest.set(keyOf(entry.id), entry.to);
    return entry;
  });
  // The protocol's log is not a table.
  const logTable = blocks.find(
    (block) => block.type === "Table" && /\d{4}-\d\d-\d\d/.test(document.sourceCode.getText(block)),
  );
  // The block of the section in which the last entry stands.
  const lastBlock = blocks.findLast(({ range }) => range[0] <= (entries.at(-1)?.range[0] ?? -1));
  return { entries, lastBlock, logTable };
}

function draftsIn(blocks: readonly Block[], inItem: boolean, nested: boolean): Draft[] {
  return blocks.flatMap((block, index): Draft[] => {
    if (block.type === "Quote") return draftsIn(block.blocks, false, true);
    if (block.type === "List")
      return block.items.flatMap((item) => draftsIn(item.blocks, true, nested || inItem));
    if (block.type !== "Paragraph") return [];

    const drafts: Draft[] = [];
    for (const line of inItem ? block.lines : unjoined(block.lines)) {
      const current = drafts.at(-1);
      if (current && !startsEntry(line, current)) current.lines.push(line);
      else drafts.push({ lines: [line], opensItem: inItem && !current && index === 0, nested });
    }
    return drafts;
  });
}

/** A formatter joins the lines of a paragraph, so that an entry may start in the middle of one. */
function unjoined(lines: readonly Words[]): Words[] {
  return lines.flatMap((line, at) => {
    const { raw, range } = line;
    const following = lines.slice(at + 1, at + 4).map((each) => each.raw);
    const isEntryAt = (index: number) =>
      SIGNED.test(plainText([raw.slice(index, index + 200), ...following].join(" ")));
    const cuts = [...raw.matchAll(/(?<=[)）]\.? )\d{4}-/g)]
      .map(({ index }) => index)
      .filter(isEntryAt);
    if (cuts.length === 0) return line;
    return [0, ...cuts].map((start, index): Words => {
      const piece = raw.slice(start, cuts[index]).trimEnd();
      const from = range[0] + start;
      return { raw: piece, text: plainText(piece), range: [from, from + piece.length] };
    });
  });
}

/** A wrapped reason may well start a line with a date, so an open bracket asks for more proof. */
function startsEntry(line: Words, current: Draft): boolean {
  const text = line.text.replace(LABEL, "");
  if (!DATED.test(text) && !text.startsWith("YYYY-MM-DD")) return false;
  const sofar = current.lines.at(-1)?.text ?? "";
  return SIGNED.test(text) || /[)）:]\.?$/.test(sofar);
}

/** Anything listed at the top counts, so that a garbled entry is reported and not passed over. */
function isEntry({ lines, opensItem, nested }: Draft): boolean {
  const first = (lines[0]?.text ?? "").replace(LABEL, "");
  if (first.includes("YYYY-MM-DD") && !DATED.test(first)) return false;
  const opening = lines.slice(0, 4).map(({ text }) => text);
  if (SIGNED.test(opening.join(" ").replace(LABEL, ""))) return true;
  if (nested || HANDOFF.test(first)) return false;
  if (DATED.test(first)) return opensItem || /[:：]/.test(first);
  const isLegend = first.endsWith(":") || KINDS.some((kind) => kind === first);
  return opensItem && !isLegend && !saysEmpty(first);
}

// What `planlint merge` joins of a plan's tasks: their ticks, and the tasks that both sides add.
import { deepestFirst } from "#blocks";
import { lazy, memoize, quote, Refusal } from "#kernel";
import type { Box, Document, Join, Line, Sides, TextEdit } from "#kernel";
import { itemsOf, pairItems, titleKeyOf } from "#plan";
import type { Comparable } from "#plan";
import { levelOf } from "./joins.ts";
import { boxAt, withoutBox } from "./parse/box.ts";
import { boxOf, statementsOf } from "./statements.ts";
import type { Statement } from "./statements.ts";

const diff = lazy<typeof import("diff")>("diff");

const SIDES = ["base", "first", "second"] as const;
const MARKER = /^\s*(?:[-+*]|\d+[.)]) /;
/** "Step 1" is no ID, since steps start again at 1 in each task. */
const LEADING_ID = /^((?:Task |[A-Z]{1,5}-?)?\d+(?:[.-]\d+)*[a-z]?)\b[.:)]?\s*(.*)/s;

/** A heading, a list item or a row. Those with no box tell the boxes below them apart. */
interface Spot extends Comparable {
  readonly mark: (Box & Line) | undefined;
}

const spotsIn = memoize((document: Document): Spot[] => {
  const below = (statements: readonly Statement[], parent?: Spot): Spot[] =>
    statements.flatMap((statement) => {
      const { form, text, cells, children } = statement;
      if (form === "paragraph" || form === "code") return [];
      const texts = form === "row" ? cells.map(({ cell }) => cell.text) : [text];
      const words = texts.map(withoutBox).join(" ").trim();
      const [, id = "", title = words] = LEADING_ID.exec(words) ?? [];
      const box = boxOf(document, statement);
      const mark = box && { ...box, text: document.sourceCode.getText(box) };
      const spot = { id, title, parent, mark };
      return [spot, ...below(children, spot)];
    });
  // A plan may be given another title, and is still the same plan.
  const tops = statementsOf(document);
  const hasOneTitle = tops.filter(({ form }) => form === "heading").length === 1;
  return below(tops.flatMap((top) => (hasOneTitle && top.form === "heading" ? top.children : top)));
});

/** For each spot of `from` that `to` still has, that one. */
function followed(from: Document | undefined, to: Document): Map<Spot, Spot> {
  const pairs = pairItems(from ? spotsIn(from) : [], spotsIn(to), { sure: true });
  return new Map([...pairs].map(([now, old]) => [old, now]));
}

/** A box that one side has ticked or cleared is so in every version. */
export const joinTicks: Join = ({ base, first, second }) => {
  const [inFirst, inSecond] = [followed(base, first), followed(base, second)];
  const edits: Record<keyof Sides, TextEdit[]> = { base: [], first: [], second: [] };
  for (const [spot, mine] of inFirst) {
    const theirs = inSecond.get(spot);
    const [old, own, other] = [spot.mark, mine.mark, theirs?.mark];
    if (!old || !own || !other) continue;
    // A tick is for the words that its side had. Where the other side has changed those, a person decides.
    const isReworded = (side: Spot | undefined) =>
      side?.mark?.text === old.text && titleKeyOf(side) !== titleKeyOf(spot);
    if (isReworded(mine) || isReworded(theirs)) continue;
    const [changed, rival = changed] = [own, other].filter(({ text }) => text !== old.text);
    const isAgreed = changed?.text === rival?.text || (changed?.checked && rival?.checked);
    if (!changed || !isAgreed) continue;
    const marks = { base: old, first: own, second: other };
    for (const side of SIDES) edits[side].push({ range: marks[side].range, text: changed.text });
  }
  return edits;
};

/** Git merges lines, and steps such as "Write tests" look alike, so it may take one for another. */
export function verifyTicks({ base, first, second }: Sides, result: Document): void {
  const unplaced = ({ title }: Spot) =>
    new Refusal(`planlint cannot tell where the tick of ${quote(title)} belongs.`);
  const explained = new Set<Spot>();
  for (const side of [first, second]) {
    const kept = followed(side, result);
    const earlier = new Map([...followed(base, side)].map(([old, now]) => [now, old]));
    const inOther = followed(base, side === first ? second : first);
    for (const spot of spotsIn(side)) {
      const [now, old] = [kept.get(spot), earlier.get(spot)];
      // What this side has left alone, the other may change or remove.
      const isOwn = !old || old.mark?.checked !== spot.mark?.checked || inOther.has(old);
      if (isOwn && spot.mark?.checked && !now?.mark?.checked) throw unplaced(spot);
      if (now && spot.mark?.checked) explained.add(now);
    }
  }
  const invented = spotsIn(result).find((spot) => spot.mark?.checked && !explained.has(spot));
  if (invented) throw unplaced(invented);
}

/** Where both sides add tasks at one place, every version gets those of both. */
export const joinNewTasks: Join = ({ base, first, second }) => {
  const edits: Record<keyof Sides, TextEdit[]> = { base: [], first: [], second: [] };
  if (!base) return edits;
  const others = tasksAdded(base, second);
  for (const [at, own] of tasksAdded(base, first)) {
    const other = others.get(at);
    if (!other) continue;
    const [mine, theirs] = [linesByLevel(own.text), linesByLevel(other.text)];
    if (wordsOf(mine[0]?.text) === wordsOf(theirs[0]?.text)) continue;
    const lines = deepestFirst(mine, theirs);
    const text = lines.map((line) => line.text).join("");
    edits.base.push({ range: [at, at], text });
    edits.first.push({ range: own.range, text });
    edits.second.push({ range: other.range, text });
  }
  return edits;
};

function wordsOf(line = ""): string {
  return withoutBox(line.replace(MARKER, "")).trim();
}

/** The runs of lines that start with a task and replace nothing, by their offset in `base`. */
function tasksAdded(base: Document, side: Document): Map<number, Line> {
  const added = new Map<number, Line>();
  const [old, now] = [base.sourceCode.text, side.sourceCode.text];
  const parts = old.endsWith("\n") && now.endsWith("\n") ? diff().diffLines(old, now) : [];
  const tasks = itemsOf(side).filter(({ boxes }) => boxes.length > 0);
  const starts = new Set(tasks.map(({ range }) => side.sourceCode.lineAt(range[0]).range[0]));
  let [inBase, inSide] = [0, 0];
  for (const [index, { value: text, added: isAdded, removed }] of parts.entries()) {
    const blank = /^\n*/.exec(text)?.[0].length ?? 0;
    const isTask = starts.has(inSide + blank) || boxAt(text.replace(MARKER, ""));
    if (isAdded && isTask && !parts[index - 1]?.removed)
      added.set(inBase, { text, range: [inSide, inSide + text.length] });
    if (!isAdded) inBase += text.length;
    if (!removed) inSide += text.length;
  }
  return added;
}

/** Blank lines go with the line below them. */
function linesByLevel(text: string): { text: string; level: number }[] {
  const lines = text.split(/(?<=.\n)(?=\n*.)/);
  return lines.map((line) => ({ text: line, level: levelOf(line.replace(/^\n+/, "")) }));
}

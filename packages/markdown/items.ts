// Reads the items that a Markdown kind declares.
import { compilePattern, oneLine } from "#kernel";
import type { Box, Document, Item, ItemKind, Passage, Range } from "#kernel";
import { parentOf, ReadItem, syntaxOf } from "#plan";
import { withoutBox } from "./parse/box.ts";
import { blank, wordsOf } from "./prose.ts";
import { sectionTitled } from "./sections.ts";
import { boxOf, ownWords, statementsIn, statementsOf } from "./statements.ts";
import type { Statement } from "./statements.ts";
import { reasonIn } from "./struck.ts";

/** What may stand between a box and its ID, as in "[P] T2" and "Task T2". */
const TAGS = /^(?: ?\[[^[\]]{1,20}\]){0,5} ?(?:Task )?/;
const ID_COLUMN = /^(?:\w+ )?id$/i;
/** A heading above boxes that go over the tasks again. */
export const RECAP =
  /^\W*(?!phase)(?:\w+ ){0,2}(?:checklist|definition of done|summary|progress|verification)\b/i;
/** A label above boxes that are a person's to tick. */
const SIGN_OFF = /^.{0,30}\b(?:sign[- ]?off|approvals?|human)\b[^.]{0,30}$/i;
const USUAL_FORMS = ["item", "row", "heading"];

/** What counts as a task where a pack declares none. */
export const ANY_BOX: ItemKind = {
  id: String.raw`[A-Z]{1,5}-?\d+(?:\.\d+)*|\d+(?:\.\d+)+`,
  forms: ["item"],
  checkbox: true,
  unnumbered: true,
};

/** What is around a statement. */
interface Place {
  readonly holder?: ReadItem | undefined;
  readonly headings: readonly Passage[];
  /** Its boxes are not steps of the holder. */
  readonly isApart?: boolean;
}

export function readItems(document: Document, name: string, kind: ItemKind): Item[] {
  const hasSteps = kind.checkbox === "steps";
  const hasLines = kind.forms?.includes("line");
  const itemAt = itemFinder(document, name, kind);
  const items: ReadItem[] = [];
  const nested = new Map<Item, ReadItem>();

  function walk(statements: readonly Statement[], place: Place): void {
    const { holder, headings } = place;
    let { isApart = false } = place;
    for (const statement of hasLines ? statements.flatMap(byLine) : statements) {
      const { form, raw, children } = statement;
      if (hasSteps && form !== "item" && form !== "code")
        isApart = place.isApart === true || startsSignOff(document, statement);
      const box = boxOf(document, statement);
      const item = itemAt(statement, box, place);
      if (item) items.push(placed(item, statement, place));
      if (item && holder && !kind.checkbox && form !== "heading") nested.set(item, holder);

      const owner = item ?? holder;
      if (owner)
        for (const passage of passagesOf(document, statement)) owner.passages.push(passage);
      const isStep = hasSteps && !isApart && !raw.startsWith("~~");
      if (box && (item ?? isStep)) owner?.boxes.push(box);
      if (children.length === 0) continue;
      const above =
        form === "heading" ? [...headings, ...passagesOf(document, statement)] : headings;
      walk(children, { holder: owner, headings: above, isApart: isApart && !item });
    }
  }

  walk(statementsFor(document, kind), { headings: [] });
  // Where no heading names a task, the steps themselves are the tasks.
  if (items.length === 0 && hasSteps && kind.unnumbered) return readItems(document, name, ANY_BOX);
  settleStates(items, kind);
  return nested.size > 0 ? withoutRemarks(items, nested) : items;
}

/** The statements in which a kind's items may stand. */
export function statementsFor(document: Document, { section }: ItemKind): readonly Statement[] {
  if (!section) return statementsOf(document);
  const parts = [section].flat().flatMap((title) => sectionTitled(document, title)?.parts ?? []);
  return statementsIn([...new Set(parts)].sort((a, b) => a.range[0] - b.range[0]));
}

/** Makes a function that is given each statement in order, and gives the item that it defines. */
function itemFinder(document: Document, name: string, kind: ItemKind) {
  const syntax = syntaxOf(kind);
  const forms: readonly string[] = kind.forms ?? USUAL_FORMS;
  const optionalMark = kind.optional ? compilePattern(`^(?:${kind.optional})`) : undefined;
  /** The form and the section of each key's first definition. */
  const firsts = new Map<string, string>();
  let boxCount = 0;

  /** Whether an ID that comes again is only mentioned. */
  function isRestatement(key: string, { form }: Statement, { holder, headings }: Place): boolean {
    const heading = headings.at(-1);
    const place = `${form} ${heading?.range[0]}`;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, place);
    if (first === undefined) return false;
    // The later lines of a paragraph may start with an ID only because they were wrapped there.
    if (kind.repeats === "same") return form === "paragraph" || first !== place;
    if (kind.checkbox !== true) return false;
    const isSubStep = form === "item" && holder !== undefined && holder.key !== parentOf(key);
    return isSubStep || (first !== place && RECAP.test(heading?.text ?? ""));
  }

  return (statement: Statement, box: Box | undefined, place: Place): ReadItem | undefined => {
    const { form, range, cells } = statement;
    if (!forms.includes(form === "paragraph" ? "line" : form) || (kind.checkbox === true && !box))
      return undefined;
    boxCount++;

    const withId =
      cells.find(({ column }) => ID_COLUMN.test(column)) ??
      cells.find(({ cell }) => withoutBox(cell.text));
    const opening = withoutBox((withId?.cell ?? statement).text);
    const found =
      syntax.leading(opening, { inAnyCase: form === "heading" || box !== undefined }) ??
      (box && syntax.leading(opening.replace(TAGS, blank)));
    if (!found && box && kind.unnumbered && kind.checkbox !== "steps")
      return new ReadItem(document, name, { id: `box-${boxCount}`, title: opening.trim(), range });
    if (!found || isRestatement(found.key, statement, place)) return undefined;

    const { id, key } = found;
    const [start] = withId?.cell.range ?? ownWords(statement);
    const source = document.sourceCode.text.slice(start, start + 300);
    const at = source.indexOf(id);
    const idRange: Range = at === -1 ? range : [start + at, start + at + id.length];
    const others = cells.filter((cell) => cell !== withId).map(({ cell }) => withoutBox(cell.text));
    const rest = [opening.slice(found.range[1]), ...others].filter(Boolean).join(" | ");
    const title = oneLine(rest.replace(/^[\s\]*:：.)|–—-]+/, ""));
    const optional = optionalMark?.test(withoutBox(source));
    return new ReadItem(document, name, { id, title, range: idRange, optional }, key);
  };
}

function placed(item: ReadItem, statement: Statement, { holder, headings }: Place): ReadItem {
  const { range, all } = statement;
  item.extent = [range[0], Math.max(range[1], all.at(-1)?.range[1] ?? 0)];
  item.headings = headings;
  item.parent = holder;
  item.dropped = reasonIn(item.document, statement);
  return item;
}

/** What follows from each item's boxes and from its parent. */
function settleStates(items: readonly ReadItem[], kind: ItemKind): void {
  const byKey = new Map<string, Item>();
  for (const item of items) {
    item.isTask = Boolean(kind.checkbox) && item.boxes.length > 0;
    item.done = item.boxes.length > 0 && item.boxes.every(({ checked }) => checked);
    // What is inside a dropped item is given up with it, unless it is done.
    if (!item.done) item.dropped ??= item.parent?.dropped;
    item.optional ||= item.dropped !== undefined;
    if (!kind.parents) continue;
    item.parent = byKey.get(parentOf(item.key));
    const wasDoneBeforeDrop = item.done && item.parent?.dropped !== undefined;
    if (item.parent?.optional && !wasDoneBeforeDrop) item.optional = true;
    byKey.set(item.key, item);
  }
}

/** A bullet inside an item that starts with an ID from elsewhere is a remark about that ID. */
function withoutRemarks(items: readonly Item[], nested: ReadonlyMap<Item, ReadItem>): Item[] {
  const outer = new Set(items.flatMap((item) => (nested.has(item) ? [] : item.key)));
  for (const [remark, holder] of nested)
    if (outer.has(remark.key)) holder.passages.push(...remark.passages.slice(0, 1));
  return items.filter((item) => !nested.has(item) || !outer.has(item.key));
}

/** A label such as "Sign-off:", or any other words below a rule that are not a step's. */
function startsSignOff({ sourceCode }: Document, { form, text, range: [start] }: Statement) {
  const above = sourceCode.text.slice(Math.max(0, start - 20), start);
  if (/^step\b/i.test(text)) return false;
  return SIGN_OFF.test(text) || (form === "paragraph" && /\n[-*_]{3,}\s+$/.test(above));
}

function passagesOf(document: Document, statement: Statement): Passage[] {
  const { form, lines, cells } = statement;
  const words = wordsOf(document);
  const at = (range: Range, label?: string) => ({ text: words.slice(...range), range, label });
  if (form === "row") return cells.map(({ cell, column }) => at(cell.range, column));
  const isWordless = form === "code" || (form === "item" && lines.length === 0);
  return isWordless ? [] : [at(ownWords(statement))];
}

/** Where a line may define an item, each line of a paragraph is a statement. */
function byLine(statement: Statement): Statement | Statement[] {
  const { form, lines } = statement;
  if (form !== "paragraph") return statement;
  return lines.map((line) => ({ ...statement, range: line.range, text: line.text, lines: [line] }));
}

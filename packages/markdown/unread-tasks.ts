// Finds what looks like a task and is not read as one, so that no task vanishes in silence.
import { stripVTControlCharacters } from "node:util";
import { cached, memoize, quote } from "#kernel";
import type { Document, Item, ItemKind, Line, Node, UnreadTask } from "#kernel";
import { COLOURED, ESCAPE, itemsOf, nameOf, syntaxOf } from "#plan";
import { everyBlock, markdownOf } from "./document.ts";
import { ANY_BOX, RECAP, statementsFor } from "./items.ts";
import { boxAt, withoutBox } from "./parse/box.ts";
import { plainText } from "./parse/inline.ts";
import type { Statement } from "./statements.ts";

/** Each cause, in words that follow "since", and how to put it right. */
const CAUSES = {
  box: ["it has no box", 'Start it with "- [ ] " or, if it is done, with "- [x] ".'],
  order: ["its box stands after its ID", 'Put the box first, as in "- [ ] ID".'],
  id: ["it has no ID", "Give it the next free ID, right after its box."],
  space: ["no space follows its list marker", 'Write "- [ ]", with a space before the box.'],
  form: ["it is not a list item", 'Write it as "- [ ] ID words".'],
  table: ["it is in a table", 'Write each task as a list item, such as "- [ ] ID words".'],
  steps: ["it has no step with a box", 'Give it a step, such as "- [ ] Step 1: words".'],
  code: [
    "it is inside a block of code",
    "Close the code fence above it. A fence that holds another needs more backticks than that one.",
  ],
  html: ["it is inside a block of HTML", "Put a blank line after the tag above it."],
  colour: [COLOURED.cause, COLOURED.hint],
  frontmatter: ["it is inside the frontmatter", 'Take out the "---" that starts the file.'],
} as const;

type Cause = keyof typeof CAUSES;

const LINE_START = /^[ \t>]*(?:(#{1,6}(?= )|[-+*]|\d{1,9}[.)])([ \t]*))?/;
/**
 * A box right after a list marker, a box in a cell, or a line of HTML. A text with none of these has
 * only boxes that are read. Looking behind from "[" and "<" is faster than trying each line.
 */
const ODD_BOX =
  /\[(?:(?<=^[ \t>]{0,40}(?:[-+*]|\d{1,9}[.)])\\?\[).?\\?\]|(?<=\| {0,9}\[).?\] {0,9}\|)|<(?<=^ {0,3}<)[a-z]/m;

export const unreadTasksOf = memoize((document: Document): UnreadTask[] => {
  const declared = Object.entries(document.declaration.items ?? {});
  return declared.flatMap(([name, kind]) => {
    const { text } = document.sourceCode;
    const isPlain = kind === ANY_BOX && !ODD_BOX.test(text) && !text.includes(ESCAPE);
    if (!kind.checkbox || isPlain) return [];
    const items = itemsOf(document).filter((item) => item.kind === name);
    return unreadBeside(items, document, kind);
  });
});

/** @param items Those of the kind that were read. */
function unreadBeside(items: readonly Item[], document: Document, kind: ItemKind): UnreadTask[] {
  const syntax = syntaxOf(kind);
  const lineOf = ({ range }: Node) => document.sourceCode.lineAt(range[0]);
  const keys = new Set(items.map(({ key }) => key));
  /** The starts of the lines on which an item starts. */
  const starts = new Set(items.map((item) => lineOf(item).range[0]));
  const unread = new Map<number, UnreadTask>();

  function walk(siblings: readonly Statement[], title: string, isInTask = false): void {
    const tasks = new Set(siblings.filter((each) => starts.has(lineOf(each).range[0])));
    const lists = new Set([...tasks].map(({ group }) => group));
    for (const statement of siblings) {
      const { form, text, raw, lines, children, group } = statement;
      // A line without a space after its marker only continues the paragraph above.
      for (const line of lines.slice(form === "item" ? 1 : 0)) checkLine(line);
      if (form === "paragraph" && text.length < 80) title = text;
      if (!tasks.has(statement) && !raw.startsWith("~~")) {
        const isAmongTasks = lists.has(group) || items.length === 0;
        if (form === "row") checkRow(statement);
        else if (form === "item" || form === "heading")
          check(statement, { isAmongTasks, isInTask, title });
      }
      if (children.length === 0) continue;
      walk(children, form === "heading" ? text : title, isInTask || tasks.has(statement));
    }
  }

  function check(
    statement: Statement,
    place: { isAmongTasks: boolean; isInTask: boolean; title: string },
  ): void {
    const { form, checkbox } = statement;
    const typed = lineOf(statement).text.replace(LINE_START, "");
    const words = plainText(withoutBox(typed));
    const id = syntax.leading(words, { inAnyCase: true });
    if (id && keys.has(id.key)) return;
    if (id && boxAt(words.slice(id.range[1]).replace(/^[.:)\s]+/, "")))
      return add("order", statement, id);
    if (id && boxAt(typed)) return add("form", statement, id);
    if (id && place.isAmongTasks && (form === "item" || /^\D/.test(id.id)) && kind !== ANY_BOX)
      return add("box", statement, id);

    // A box inside a task is one of its steps, and one in a checklist goes over the work again.
    const isWork = place.isAmongTasks || (!checkbox?.checked && !RECAP.test(place.title));
    if (checkbox && !place.isInTask && isWork) add("id", statement);
  }

  function checkRow(row: Statement): void {
    const texts = row.cells.map(({ cell }) => cell.text);
    const id = texts.map((text) => syntax.leading(withoutBox(text))).find(Boolean);
    const hasBox = texts.some(boxAt);
    const mayLackBox = items.length === 0 && kind !== ANY_BOX;
    const isTask = id ? hasBox || (mayLackBox && /^\D/.test(id.id)) : hasBox && kind.unnumbered;
    if (isTask && !(id && keys.has(id.key))) add("table", row, id);
  }

  /** @param cause What hides the line. By default, it is part of a paragraph. */
  function checkLine(node: Node, cause?: Cause): void {
    const line = lineOf(node);
    const text = withoutColour(line);
    if (text !== line.text) cause ??= "colour";
    const [start = "", marker, gap] = LINE_START.exec(text) ?? [];
    const typed = text.slice(start.length);
    const isMarked = kind.checkbox === "steps" ? marker?.startsWith("#") : boxAt(typed);
    if (!isMarked || starts.has(line.range[0])) return;

    const id = syntax.leading(plainText(withoutBox(typed)), { inAnyCase: true });
    const isUnnumbered = marker !== undefined && kind.checkbox === true && kind.unnumbered === true;
    // In code, a task that the plan has too is only quoted, and one with no ID is an example.
    if (id ? !keys.has(id.key) : isUnnumbered && cause !== "code")
      add(cause ?? (marker && !gap ? "space" : "form"), line, id);
  }

  function searchHidden(): void {
    const { frontmatter, unclosed } = markdownOf(document);
    const search = ({ range }: Node, cause: Cause) => {
      for (const line of document.sourceCode.lines(range)) checkLine(line, cause);
    };
    if (frontmatter) search(frontmatter, "frontmatter");
    for (const block of everyBlock(document)) {
      // What is never closed has its own warning.
      if (unclosed && block.range[0] >= unclosed.range[0]) break;
      if (block.type === "Paragraph" && block.raw.includes(ESCAPE)) search(block, "colour");
      if (block.type === "CodeBlock" && kind !== ANY_BOX) search(block, "code");
      if (block.type === "Html" && !/^\s*<!--/.test(document.sourceCode.getText(block)))
        search(block, "html");
    }
  }

  function add(name: Cause, node: Node, found?: Pick<Item, "id" | "key">): void {
    const line = lineOf(node);
    const typed = withoutColour(line).replace(LINE_START, "");
    const at = line.range[0] + (found ? Math.max(0, line.text.indexOf(found.id)) : 0);
    const [cause, hint] = CAUSES[name];
    cached(unread, line.range[0], (): UnreadTask => ({
      range: found ? [at, at + found.id.length] : line.range,
      name: found
        ? nameOf({ id: found.id, kind: "task" })
        : `The task ${quote(plainText(withoutBox(typed)))}`,
      key: found?.key,
      cause,
      hint,
    }));
  }

  if (kind.checkbox === true) walk(statementsFor(document, kind), "");
  else if (items.some(({ boxes }) => boxes.some(({ checked }) => checked))) {
    const bare = items.filter(({ boxes, optional }) => boxes.length === 0 && !optional);
    for (const item of bare) add("steps", item, item);
  }
  if (!kind.section) searchHidden();
  return [...unread.values()].sort((a, b) => a.range[0] - b.range[0]);
}

function withoutColour({ text }: Line): string {
  return text.includes(ESCAPE) ? stripVTControlCharacters(text) : text;
}

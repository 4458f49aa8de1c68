// Reads the items that a Markdown kind declares.
import { syntaxOf } from "#blocks";
import type { Box, Item, Passage } from "#blocks";
import { memoize, oneLine } from "#kernel";
import type { Document, ItemKind, Range } from "#kernel";
import { wordsOf } from "./prose.ts";
import { sectionTitled } from "./sections.ts";
import { statementsIn, statementsOf } from "./statements.ts";
import type { Statement } from "./statements.ts";

/** `[-]`, `[~]` and `[/]` mark work that has begun, and so is still open. */
const BOX = /^\[([ xX~/-]?)\](?![([])/;
const ID_COLUMN = /^(?:\w+ )?id$/i;

interface Draft extends Item {
  readonly passages: Passage[];
}

/** The declared items of a document, in order. */
export const itemsOf = memoize((document: Document): readonly Item[] => {
  const kinds = Object.entries(document.declaration.items ?? {});
  const items = kinds.flatMap(([name, kind]) => new ItemReader(document, name, kind).read());
  return kinds.length > 1 ? items.sort((a, b) => a.range[0] - b.range[0]) : items;
});

class ItemReader {
  private readonly items: Draft[] = [];
  private readonly nested = new Set<Item>();

  constructor(
    private readonly document: Document,
    private readonly name: string,
    private readonly kind: ItemKind,
  ) {}

  read(): Item[] {
    const { document, kind } = this;
    const parts = [kind.section ?? []]
      .flat()
      .flatMap((title) => sectionTitled(document, title)?.parts ?? []);
    const ordered = [...new Set(parts)].sort((a, b) => a.range[0] - b.range[0]);
    this.walk(kind.section ? statementsIn(ordered) : statementsOf(document), undefined, []);
    // A bullet inside an item that starts with an ID from elsewhere is a remark about that ID.
    const outer = new Set(this.items.flatMap((item) => (this.nested.has(item) ? [] : item.key)));
    return this.items.filter((item) => !this.nested.has(item) || !outer.has(item.key));
  }

  private walk(
    statements: readonly Statement[],
    holder: Draft | undefined,
    headings: readonly Passage[],
  ) {
    for (const statement of statements) {
      const passages = this.passagesOf(statement);
      const item = this.itemAt(statement, passages, headings);
      if (item) this.items.push(item);
      else for (const passage of passages) holder?.passages.push(passage);
      if (item && holder && !this.kind.checkbox && statement.form !== "heading")
        this.nested.add(item);
      const above = statement.form === "heading" ? [...headings, ...passages] : headings;
      this.walk(statement.children, item ?? holder, above);
    }
  }

  private passagesOf({ form, range, lines, cells }: Statement): Passage[] {
    const words = wordsOf(this.document);
    const at = (own: Range, label?: string) => ({
      text: words.slice(own[0], own[1]),
      range: own,
      label,
    });
    if (form === "row") return cells.map(({ cell, column }) => at(cell.range, column));
    if (form !== "item") return form === "code" ? [] : [at(range)];
    const first = lines[0];
    const last = lines.at(-1);
    return first && last ? [at([first.range[0], last.range[1]])] : [];
  }

  private itemAt(
    statement: Statement,
    passages: Passage[],
    headings: readonly Passage[],
  ): Draft | undefined {
    const { document, kind } = this;
    const { form, range, cells } = statement;
    if (form === "code" || form === "paragraph") return undefined;
    const box = passages.map((passage) => this.boxAt(passage)).find(Boolean);
    if (kind.checkbox && !box) return undefined;

    const withId =
      cells.find(({ column }) => ID_COLUMN.test(column)) ??
      cells.find(({ cell }) => cell.text.replace(BOX, ""));
    const opening = (withId?.cell ?? statement).text.replace(BOX, "");
    const found = syntaxOf(kind).leading(opening);
    if (!found) return undefined;

    const from = withId?.cell.range[0] ?? passages[0]?.range[0] ?? range[0];
    const source = document.sourceCode.text.slice(from, from + 300);
    const at = source.indexOf(found.id);
    const others = cells
      .filter((cell) => cell !== withId)
      .map(({ cell }) => cell.text.replace(BOX, ""));
    const rest = [opening.slice(found.range[1]), ...others].filter(Boolean).join(" | ");
    return {
      document,
      kind: this.name,
      id: found.id,
      key: found.key,
      range: at === -1 ? range : [from + at, from + at + found.id.length],
      title: oneLine(rest.replace(/^[\s\]*:：.)|–—-]+/, "")),
      boxes: box ? [box] : [],
      done: box?.checked ?? false,
      optional: source.slice(0, Math.max(at, 0)).includes("~~"),
      passages,
      headings,
    };
  }

  private boxAt({ range: [start] }: Passage): Box | undefined {
    const opening = this.document.sourceCode.text.slice(start, start + 12);
    const at = start + (/^#+ /.exec(opening)?.[0].length ?? 0);
    const mark = BOX.exec(opening.slice(at - start))?.[1];
    if (mark === undefined) return undefined;
    return { range: [at + 1, at + 1 + mark.length], checked: /x/i.test(mark) };
  }
}

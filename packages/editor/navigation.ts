// Hover, definitions, references, renaming and the outline, from the plan model.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as lsp from "vscode-languageserver";
import { list, plain } from "#corpus";
import { groupBy, shorten } from "#kernel";
import type { Document, Item, Workspace } from "#kernel";
import {
  distinctItems,
  hasId,
  occurrencesIn,
  planOf,
  renameEdits,
  requirementsCitedBy,
} from "#plan";
import type { Occurrence, PlanModel } from "#plan";
import { toEdits, toRange } from "./translate.ts";

const [FILE_SYMBOL, TASK_SYMBOL] = [11, 24] as const;

type Place = Pick<Occurrence, "document" | "range">;

/** One open document, with the plan that it belongs to. */
export class Navigator {
  private readonly plan: PlanModel;

  constructor(
    private readonly workspace: Workspace,
    private readonly document: Document,
    /** The editor's own name for each open file, by its absolute path. */
    private readonly uris: ReadonlyMap<string, string>,
  ) {
    this.plan = planOf(workspace, document);
  }

  /** A citation shows the words of what it cites. A requirement shows its tasks. */
  hover(position: lsp.Position): lsp.Hover | undefined {
    const found = this.occurrenceAt(position);
    if (!found) return undefined;
    const { item } = found;
    const line = (each: Item) =>
      `**${plain(each.id)}** ${plain(each.title)}${each.isTask ? ` (${plain(each.state)})` : ""}`;
    const cited = (task: Item) => requirementsCitedBy(this.workspace, task);
    const tasks = this.plan.tasks.filter((task) =>
      cited(task).some(({ key, parent }) => [key, parent?.key].includes(item.key)),
    );
    const related = item.kind === "requirement" ? tasks : cited(item);
    const none = item.kind === "requirement" ? "No task cites it." : [];
    const parts = [line(item), related.length > 0 ? list(related.map(line), 20) : none];
    const value = parts.flat().join("\n\n");
    return { contents: { kind: "markdown", value }, range: this.rangeOf(found) };
  }

  definition(position: lsp.Position): lsp.Location | undefined {
    const item = this.occurrenceAt(position)?.item;
    const place =
      occurrencesIn(this.plan).find((each) => each.item === item && each.isDefinition) ?? item;
    return place && this.locationOf(place);
  }

  references(position: lsp.Position, withDefinition: boolean): lsp.Location[] {
    const item = this.occurrenceAt(position)?.item;
    const own = occurrencesIn(this.plan).filter(
      (each) => each.item === item && (withDefinition || !each.isDefinition),
    );
    return own.map((each) => this.locationOf(each));
  }

  prepareRename(position: lsp.Position) {
    const found = this.occurrenceAt(position);
    return found && { range: this.rangeOf(found), placeholder: found.item.id };
  }

  /** Throws a Refusal or a UsageError where the command would. */
  rename(position: lsp.Position, id: string): lsp.WorkspaceEdit | undefined {
    const item = this.occurrenceAt(position)?.item;
    const changes = (item ? renameEdits(this.plan, item, id.trim()) : []).map(
      ({ document, edits }) =>
        [this.uriOf(document), toEdits(edits, this.textOf(document))] as const,
    );
    return item && { changes: Object.fromEntries(changes) };
  }

  outline(): lsp.DocumentSymbol[] {
    const items = distinctItems(this.plan).filter(
      (item) => item.document === this.document && (item.isTask || item.kind === "requirement"),
    );
    const isInside = ({ parent, extent }: Item) =>
      parent &&
      items.includes(parent) &&
      parent.extent[0] <= extent[0] &&
      extent[1] <= parent.extent[1];
    const byParent = groupBy(items, (item) => (isInside(item) ? item.parent : "top"));
    const symbolOf = (item: Item): lsp.DocumentSymbol => ({
      name: `${item.isTask ? (item.done ? "☑ " : "☐ ") : ""}${hasId(item) ? `${item.id} ` : ""}${shorten(item.title, 100)}`,
      detail: item.isTask ? item.state : undefined,
      kind: item.isTask ? TASK_SYMBOL : FILE_SYMBOL,
      range: this.rangeOf({ document: item.document, range: item.extent }),
      selectionRange: this.rangeOf(item),
      children: byParent.get(item)?.map(symbolOf),
    });
    return byParent.get("top")?.map(symbolOf) ?? [];
  }

  /** At the end of a range of IDs, it is the one that is written there. */
  private occurrenceAt({ line, character }: lsp.Position): Occurrence | undefined {
    const { sourceCode } = this.document;
    const mark = line === 0 && this.textOf(this.document).startsWith("\uFEFF") ? 1 : 0;
    const at = (sourceCode.lines()[line]?.range[0] ?? Infinity) + character - mark;
    return occurrencesIn(this.plan).findLast(
      ({ document, range }) => document === this.document && range[0] <= at && at <= range[1],
    );
  }

  private locationOf(place: Place): lsp.Location {
    return { uri: this.uriOf(place.document), range: this.rangeOf(place) };
  }

  private rangeOf({ document, range }: Place): lsp.Range {
    return toRange(range, document.sourceCode, this.textOf(document));
  }

  /** An editor takes the byte order mark off a file that it opens itself. */
  private textOf({ path, sourceCode }: Document): string {
    return this.uris.has(resolve(this.workspace.root, path)) ? sourceCode.raw : sourceCode.text;
  }

  private uriOf({ path }: Document): string {
    const file = resolve(this.workspace.root, path);
    return this.uris.get(file) ?? pathToFileURL(file).href;
  }
}

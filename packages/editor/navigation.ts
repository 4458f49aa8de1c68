import { pathToFileURL } from "node:url";
import type {
  DocumentSymbol,
  Hover,
  Location,
  Position,
  WorkspaceEdit,
} from "vscode-languageserver";
import { resolve } from "node:path";
import { list, plain } from "#corpus";
import { groupBy, shorten } from "#kernel";
import type { Document, Item, Workspace } from "#kernel";
import {
  distinctItems,
  hasId,
  occurrencesIn,
  PlanModel,
  planOf,
  renameEdits,
  requirementsCitedBy,
} from "#plan";
import type { Occurrence } from "#plan";
import { toEdits, toRange } from "./translate.ts";

// Hover, definitions, references, renaming and the outline, from the plan model.

const [FILE_SYMBOL, TASK_SYMBOL] = [11, 24] as const;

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
  hover(position: Position): Hover | undefined {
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
    return {
      contents: { kind: "markdown", value: parts.flat().join("\n\n") },
      range: this.locationOf(found).range,
    };
  }

  definition(position: Position): Location | undefined {
    const item = this.occurrenceAt(position)?.item;
    const place =
      occurrencesIn(this.plan).find((each) => each.item === item && each.isDefinition) ?? item;
    return place && this.locationOf(place);
  }

  references(position: Position, withDefinition: boolean): Location[] {
    const item = this.occurrenceAt(position)?.item;
    const own = occurrencesIn(this.plan).filter(
      (each) => each.item === item && (withDefinition || !each.isDefinition),
    );
    return own.map((each) => this.locationOf(each));
  }

  prepareRename(position: Position) {
    const found = this.occurrenceAt(position);
    return found && { range: this.locationOf(found).range, placeholder: found.item.id };
  }

  /** Throws a Refusal or a UsageError where the command would. */
  rename(position: Position, id: string): WorkspaceEdit | undefined {
    const item = this.occurrenceAt(position)?.item;
    const changes = (item ? renameEdits(this.plan, item, id.trim()) : []).map(
      ({ document, edits }) =>
        [this.uriOf(document), toEdits(edits, this.textOf(document))] as const,
    );
    return item && { changes: Object.fromEntries(changes) };
  }

  outline(): DocumentSymbol[] {
    const items = distinctItems(this.plan).filter(
      (item) => item.document === this.document && (item.isTask || item.kind === "requirement"),
    );
    const isInside = ({ parent, extent }: Item) =>
      parent &&
      items.includes(parent) &&
      parent.extent[0] <= extent[0] &&
      extent[1] <= parent.extent[1];
    const byParent = groupBy(items, (item) => (isInside(item) ? item.parent : "top"));
    const symbolOf = (item: Item): DocumentSymbol => ({
      name: `${item.isTask ? (item.done ? "☑ " : "☐ ") : ""}${hasId(item) ? `${item.id} ` : ""}${shorten(item.title, 100)}`,
      detail: item.isTask ? item.state : undefined,
      kind: item.isTask ? TASK_SYMBOL : FILE_SYMBOL,
      range: this.locationOf({ document: item.document, range: item.extent }).range,
      selectionRange: this.locationOf(item).range,
      children: byParent.get(item)?.map(symbolOf),
    });
    return byParent.get("top")?.map(symbolOf) ?? [];
  }

  /** At the end of a range of IDs, it is the one that is written there. */
  private occurrenceAt({ line, character }: Position): Occurrence | undefined {
    const { sourceCode } = this.document;
    const mark = line === 0 && this.textOf(this.document).startsWith("\uFEFF") ? 1 : 0;
    const at = (sourceCode.lines()[line]?.range[0] ?? Infinity) + character - mark;
    return occurrencesIn(this.plan).findLast(
      ({ document, range }) => document === this.document && range[0] <= at && at <= range[1],
    );
  }

  private locationOf({ document, range }: Pick<Occurrence, "document" | "range">): Location {
    return {
      uri: this.uriOf(document),
      range: toRange(range, document.sourceCode, this.textOf(document)),
    };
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

// One pack's declarations, and the plans that follow them.
import { cached, memoize } from "#kernel";
import type { Document, DocumentKind, ItemKind, PlanFolder, Workspace } from "#kernel";
import type { Reader } from "./item.ts";
import { Plan } from "./plan.ts";

export class Protocol {
  private readonly shared = new WeakMap<PlanFolder, Plan>();
  private readonly alone = memoize((document: Document) => new Plan(this, [document]));

  /** @param kinds By their full IDs. */
  constructor(
    readonly pack: string,
    readonly kinds: Readonly<Record<string, DocumentKind>>,
    readonly reader: Reader,
  ) {}

  /** The IDs of the kinds that pass a test. */
  kindsWith(test: (kind: DocumentKind) => unknown): string[] {
    return Object.entries(this.kinds).flatMap(([id, kind]) => (test(kind) ? id : []));
  }

  /** The IDs of the kinds that declare an item that passes a test. */
  kindsWithItem(test: (item: ItemKind, name: string) => unknown): string[] {
    return this.kindsWith(({ items = {} }) =>
      Object.entries(items).some(([name, item]) => test(item, name)),
    );
  }

  get kindsWithBoxes(): string[] {
    return this.kindsWithItem(({ checkbox }) => checkbox);
  }

  /** The first declaration of a kind of item. */
  itemKind(name: string): ItemKind | undefined {
    return Object.values(this.kinds).find(({ items }) => items?.[name])?.items?.[name];
  }

  planOf(workspace: Workspace, document: Document): Plan {
    const folder = workspace.planFolder(this.pack, document.path);
    if (!folder) return this.alone(document);
    const plan = this.planIn(workspace, folder);
    if (workspace.document(document.path)?.sourceCode.text === document.sourceCode.text)
      return plan;
    // It is not the text that the workspace has, or the pack takes it only because it was named.
    const others = plan.documents.filter(({ path }) => path !== document.path);
    return new Plan(this, [...others, document], folder);
  }

  planIn(workspace: Workspace, folder: PlanFolder): Plan {
    return cached(this.shared, folder, () => {
      const documents = folder.files.flatMap(({ path }) => workspace.document(path) ?? []);
      return new Plan(
        this,
        documents.filter(({ kind }) => kind in this.kinds),
        folder,
      );
    });
  }
}

// The documents of one plan, and the items that they define.
import { posix } from "node:path";
import {
  BOX_STATES,
  cached,
  distinctBy,
  groupBy,
  Memo,
  memoize,
  packOf,
  SourceCode,
} from "#kernel";
import type { Document, Item, Plan, PlanFolder, Workspace } from "#kernel";
import { allKeysOf, parentOf } from "./ids.ts";
import { fromPack, itemsOf, progressIn } from "./item.ts";
import { citedIn } from "./links.ts";
import { linksIn, protocolOf } from "./protocol.ts";
import type { Protocol } from "./protocol.ts";
import { logOf, reader } from "./reader.ts";

export class PlanModel extends Memo implements Plan {
  readonly protocol: Protocol;
  private readonly own = new Map<string, readonly Item[]>();
  private readonly byKind = new Map<string, ReadonlyMap<string, Item>>();
  private readonly byParent = new Map<string, ReadonlyMap<string, readonly Item[]>>();
  private readonly byPath: ReadonlyMap<string, Document>;

  constructor(
    private readonly workspace: Workspace,
    readonly documents: readonly Document[],
    readonly folder?: PlanFolder,
  ) {
    super();
    this.protocol = protocolOf(documents[0]?.kinds ?? {});
    this.byPath = new Map(documents.map((document) => [document.path, document]));
  }

  get path(): string {
    return this.folder?.path ?? this.documents[0]?.path ?? "";
  }

  /** The other files of the same type in its folder, such as notes. No rule checks them, but they may cite its items. */
  get companions(): Document[] {
    const { workspace, folder } = this;
    const [model] = this.documents;
    if (!folder || !model) return [];
    return filesBelow(workspace, folder.path)
      .filter((path) => posix.extname(path) === posix.extname(model.path))
      .flatMap((path) => {
        const text = workspace.document(path) ? undefined : workspace.read(path);
        return text === undefined ? [] : { ...model, path, sourceCode: new SourceCode(text) };
      });
  }

  /** The items of one document, repeats too. */
  itemsIn({ path }: Document): readonly Item[] {
    const document = this.byPath.get(path);
    if (!document?.declaration.listedTasks) return document ? itemsOf(document) : [];
    return cached(this.own, path, () => {
      // The pack's summary may ask for this very plan.
      const declared = itemsOf(document);
      this.own.set(path, declared);
      const listed = document.declaration.listedTasks?.(document, this.workspace);
      if (!listed) return declared;
      const found = listed.map(({ node, ...task }) => ({ ...task, range: node.range }));
      return [...declared.filter(({ isTask }) => !isTask), ...fromPack(document, "task", found)];
    });
  }

  get items(): Item[] {
    return this.documents.flatMap((document) => this.itemsIn(document));
  }

  /** Where a document has an ID twice, the first counts. */
  get requirements(): Item[] {
    const all = this.items.filter(({ kind }) => kind === "requirement");
    return distinctBy(all, ({ document, key }) => `${document.path} ${key}`);
  }

  get logs(): Plan["logs"] {
    const logs = this.documents.flatMap((each) =>
      (each.declaration.appendOnly ?? []).map((title) => [title, logOf(each, title)] as const),
    );
    return new Map(logs);
  }

  get state(): string | undefined {
    return this.documents[0] && this.stateOf(this.documents[0]);
  }

  /** The first definition of each item of a kind, by its key. */
  defined(kind: string): ReadonlyMap<string, Item> {
    return cached(this.byKind, kind, () => {
      const items = new Map<string, Item>();
      for (const item of this.documentsWith(kind).flatMap((document) => this.itemsIn(document)))
        if (item.kind === kind && !items.has(item.key)) items.set(item.key, item);
      return items;
    });
  }

  /** The items of a kind by the key of their parent: 1.2 is below 1, and FR-1a below FR-1. */
  children(kind: string): ReadonlyMap<string, readonly Item[]> {
    return cached(this.byParent, kind, () =>
      groupBy(this.defined(kind).values(), ({ key }) => parentOf(key)),
    );
  }

  isRepeat(item: Item): boolean {
    return this.defined(item.kind).get(item.key) !== item;
  }

  /** The documents that may define a kind of item. */
  documentsWith(kind: string): Document[] {
    return this.documents.filter(({ declaration }) => declaration.items?.[kind]);
  }

  /** The files that have the name of one of these kinds, whether or not they can be read. */
  filesOf(kinds: readonly string[]): string[] {
    const files = this.folder?.files ?? [];
    return files.flatMap((file) => (file.kinds.some((id) => kinds.includes(id)) ? file.path : []));
  }

  /** One that repeats an ID is still work. */
  get tasks(): Item[] {
    return this.items.filter(({ isTask }) => isTask);
  }

  get unreadTasks() {
    return this.documents.flatMap((document) => reader.unreadTasks(document));
  }

  get progress(): { done: number; total: number } | undefined {
    return progressIn(this.items);
  }

  /** A fence or a comment that is never closed, and so hides the items below it. */
  get unclosed() {
    return this.documents.map((document) => reader.unclosed(document)).find(Boolean);
  }

  get isFullyRead(): boolean {
    return !this.unclosed && this.unreadTasks.length === 0;
  }

  /** It has tasks, all are done, and none can be out of sight. */
  get isComplete(): boolean {
    const { progress } = this;
    return progress !== undefined && progress.done === progress.total && this.isFullyRead;
  }

  /** The document whose lifecycle governs this one: itself, or else the first that has one. */
  leadOf(document: Document): Document | undefined {
    return [document, ...this.documents].find(({ declaration }) => declaration.lifecycle);
  }

  /** From a lifecycle or, in a pack that has none, from the boxes. */
  stateOf(document: Document): string | undefined {
    const lead = this.leadOf(document);
    if (lead) return reader.state(lead)?.state;
    if (this.protocol.kindsWith(({ lifecycle }) => lifecycle).length > 0) return undefined;
    const [open, inProgress, done, untracked] = BOX_STATES;
    if (this.isComplete) return done;
    if (this.tasks.some((task) => task.done || task.boxes.some((box) => box.checked)))
      return inProgress;
    return this.protocol.kindsWithItem((item) => item.untracked).length > 0 ? untracked : open;
  }
}

/** Links are not followed. */
function filesBelow(workspace: Workspace, path: string): string[] {
  return workspace.list(path).flatMap((name) => {
    const inner = posix.join(path, name);
    const facts = workspace.stat(inner);
    if (facts?.symlink) return [];
    return facts?.type === "folder" ? filesBelow(workspace, inner) : inner;
  });
}

const plansOf = memoize<Document | PlanFolder, Map<Workspace, PlanModel>>(() => new Map());

export function planOf(workspace: Workspace, document: Document): PlanModel {
  const pack = packOf(document.kind);
  const folder = workspace.planFolder(pack, document.path);
  if (!folder)
    return cached(plansOf(document), workspace, () => new PlanModel(workspace, [document]));
  const plan = planIn(workspace, pack, folder);
  if (workspace.document(document.path)?.sourceCode.text === document.sourceCode.text) return plan;
  // It is not the text that the workspace has, or the pack takes it only because it was named.
  const others = plan.documents.filter(({ path }) => path !== document.path);
  return new PlanModel(workspace, [...others, document], folder);
}

export function planIn(workspace: Workspace, pack: string, folder: PlanFolder): PlanModel {
  return cached(plansOf(folder), workspace, () => {
    const documents = folder.files.flatMap(({ path }) => workspace.document(path) ?? []);
    const own = documents.filter(({ kind }) => packOf(kind) === pack);
    return new PlanModel(workspace, own, folder);
  });
}

/** The tasks of one document, less those that were dropped. */
export function tasksIn(workspace: Workspace, document: Document): Item[] {
  const items = planOf(workspace, document).itemsIn(document);
  return items.filter(({ isTask, dropped }) => isTask && dropped === undefined);
}

/** Those that a task or a heading above it cites: by their own IDs, in a range, or through the whole that they are parts of. */
export function requirementsCitedBy(workspace: Workspace, task: Item): Item[] {
  const { document, kind, passages, headings } = task;
  const links = linksIn(document.declaration);
  const link = links.find(({ from, to }) => from === kind && to === "requirement");
  const keys = allKeysOf(link ? citedIn(document, link, [...passages, ...headings]).mentions : []);
  const requirements = keys.size > 0 ? requirementsIn(planOf(workspace, document)) : [];
  return requirements.filter(({ key, parent }) => keys.has(key) || keys.has(parent?.key ?? ""));
}

const requirementsIn = memoize((plan: Plan) => plan.requirements);

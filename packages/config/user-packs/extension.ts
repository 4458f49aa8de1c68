import { posix } from "node:path";
import { DERIVED_FROM, listOf, memoize, packOf } from "#kernel";
import type {
  Action,
  Document,
  DocumentKind,
  FoundItem,
  Host,
  Item,
  KindExtension,
  Pack,
  PlanFolder,
  Rule,
  Workspace,
} from "#kernel";
import { itemsOf } from "#plan";
import { fault } from "#schema";
import type { KeyPath, Violation } from "#schema";
import { blockViolations } from "./block-faults.ts";
import type { LoadedPack } from "../complete-pack.ts";

// A kind that `extends` another pack's. Its declarations yield rules under its own pack's name.

const ADDABLE = [...DERIVED_FROM, "items", "sectionsInOrder"];
/** These follow from links between items, wherever in the plan those are declared. */
const ACROSS_ITEMS = ["references", "coverage", "dependencies"];

export function* extensionViolations(base: KeyPath, kind: object): Generator<Violation> {
  const keys = Object.keys(kind).filter((key) => key !== "extends");
  const hint = `It can add ${listOf(ADDABLE, "or")}.`;
  if (keys.length === 0) yield fault(base, "adds nothing to the kind that it extends.", hint);
  for (const key of keys.filter((each) => !ADDABLE.includes(each)))
    yield fault([...base, key], 'has no effect beside "extends".', hint);
}

/** What a pack's extensions of one other pack yield. */
export class Extension {
  /** The base's kinds with what is added to them, named as if they were the extending pack's. */
  private readonly kinds: Record<string, DocumentKind> = {};
  private readonly originals = new WeakMap<Document, Document>();

  /** @param added By the names that the extending pack gives them. */
  constructor(
    private readonly name: string,
    private readonly base: LoadedPack,
    private readonly added: readonly (readonly [string, KindExtension])[],
  ) {
    for (const [id, { declaration }] of base.kinds) {
      const { extends: _, ...own } = added.find(([, kind]) => kind.extends === id)?.[1] ?? {};
      const { files, format, lifecycle, fields } = declaration;
      const items = this.itemsOf(declaration, own);
      this.kinds[this.ownId(id)] = { files, format, lifecycle, fields, ...own, items };
    }
  }

  *violations(): Generator<Violation> {
    for (const [name, kind] of this.added) {
      const path = ["documents", name];
      const { declaration, format } = this.base.kinds.get(kind.extends) ?? {};
      const place = [...path, "extends"];
      const instead = "Check this in a rule of your own.";
      if (!format?.derive) yield fault(place, "is a kind whose format derives no rules.", instead);
      if (kind.lifecycle && declaration?.lifecycle)
        yield fault([...path, "lifecycle"], `is declared by ${kind.extends} already.`);
      if (this.added.find(([, other]) => other.extends === kind.extends)?.[0] !== name)
        yield fault(place, "is extended twice.", "Put all the declarations in one kind.");
      for (const [item, declared] of Object.entries(kind.items ?? {})) {
        const isKnown = declaration?.items?.[item] !== undefined;
        const key = Object.keys(declared).find((each) =>
          isKnown ? each !== "cites" && each !== "needs" : each === "checkbox",
        );
        const hint = 'Add items with no box, or add "cites" or "needs" to those that are there.';
        if (key)
          yield fault([...path, "items", item, key], `is for ${this.base.pack.name} to say.`, hint);
      }
    }
    const documents = Object.fromEntries(
      Object.entries(this.kinds).map(([id, kind]) => [posix.basename(id), kind]),
    );
    yield* blockViolations({ name: this.name, folder: this.base.pack.folder, documents });
  }

  derive(): Required<Pick<Pack, "rules" | "actions">> {
    const format = this.base.kinds.get(this.added[0]?.[1].extends ?? "")?.format;
    const alone = Object.fromEntries(
      this.added.map(([, kind]) => [this.ownId(kind.extends), { files: [], format: "", ...kind }]),
    );
    const asked = format?.derive?.(alone).rules ?? {};
    const { rules = {}, actions = {} } = format?.derive?.(this.kinds) ?? {};
    const declared = this.added.map(
      ([, { extends: id, ...own }]) => `${this.name} adds this to ${id}: ${JSON.stringify(own)}`,
    );
    const kept: Record<string, Rule> = {};
    for (const [name, rule] of Object.entries(rules)) {
      const { documents } = (ACROSS_ITEMS.includes(name) ? rule : asked[name]) ?? {};
      // The base has its own warning for what is never closed.
      if (!documents || name === "unclosed") continue;
      const targets = [documents].flat().map((id) => this.baseId(id));
      const why = [rule.why, ...declared].join("\n\n");
      kept[name] = { ...this.viewing(rule), documents: targets, why };
    }
    const setStatus = asked["status-transition"] && actions["set-status"];
    return { rules: kept, actions: setStatus ? { "set-status": this.acting(setStatus) } : {} };
  }

  private baseId(id: string): string {
    return `${this.base.pack.name}/${posix.basename(id)}`;
  }

  private ownId(id: string): string {
    return `${this.name}/${posix.basename(id)}`;
  }

  /** The base's items are there to be cited, and its own rules check them. */
  private itemsOf(
    declaration: DocumentKind,
    { items = {} }: Partial<KindExtension>,
  ): DocumentKind["items"] {
    const known = Object.entries(declaration.items ?? {}).map(([name, { id, checkbox }]) => {
      const read = (view: Document) =>
        itemsOf(this.originals.get(view) ?? view)
          .filter(({ kind }) => kind === name)
          .map(asFound);
      return [name, { id, checkbox, repeats: "none", read, ...items[name] }] as const;
    });
    return { ...items, ...Object.fromEntries(known) };
  }

  /** A document of the base, as the added declarations see it. */
  private readonly documentIn = memoize((workspace: Workspace) =>
    memoize((document: Document): Document => {
      const [kind, { path }] = [this.ownId(document.kind), document];
      const declaration =
        packOf(document.kind) === this.base.pack.name ? this.kinds[kind] : undefined;
      if (!declaration) return document;
      const optionsOf = (rule: string) =>
        (workspace as Host).config.rule(`${this.name}/${rule}`, path)?.options ?? {};
      const view = { ...document, kind, declaration, kinds: this.kinds, optionsOf };
      this.originals.set(view, document);
      return view;
    }),
  );

  private readonly folderOf = memoize(({ path, files }: PlanFolder): PlanFolder => ({
    path,
    files: files.map((file) => ({ ...file, kinds: file.kinds.map((id) => this.ownId(id)) })),
  }));

  private readonly workspaceOf = memoize((workspace: Workspace): Workspace => {
    const document = (path: string) => {
      const found = workspace.document(path);
      return found && this.documentIn(workspace)(found);
    };
    const planFolder = (_: string, path: string) => {
      const found = workspace.planFolder(this.base.pack.name, path);
      return found && this.folderOf(found);
    };
    return Object.assign(Object.create(workspace) as Workspace, { document, planFolder });
  });

  private viewing(rule: Rule): Rule {
    const create: Rule["create"] = (context) => {
      const workspace = this.workspaceOf(context.workspace);
      const document = this.documentIn(context.workspace)(context.document);
      return rule.create?.({ ...context, workspace, document });
    };
    const checkSet: Rule["checkSet"] = (context) => {
      const documents = context.documents.map(this.documentIn(context.workspace));
      return rule.checkSet?.({ ...context, documents });
    };
    const checkChange: Rule["checkChange"] = (context) => {
      const { before, after, merged, committed, previous, workspace } = context;
      const view = this.documentIn(workspace);
      return rule.checkChange?.({
        ...context,
        ...{ before: before && this.documentIn(previous)(before), after: after && view(after) },
        ...{ merged: merged.map(view), committed: () => committed()?.map(view) },
        ...{ previous: this.workspaceOf(previous), workspace: this.workspaceOf(workspace) },
      });
    };
    return {
      ...rule,
      create: rule.create && create,
      checkSet: rule.checkSet && checkSet,
      checkChange: rule.checkChange && checkChange,
    };
  }

  private acting(action: Action): Action {
    return {
      ...action,
      run: ({ workspace, open, ...context }) =>
        action.run({
          ...context,
          workspace: this.workspaceOf(workspace),
          open: (path) => this.documentIn(workspace)(open(path, this.base.pack.name)),
        }),
    };
  }
}

/** An item without its links, which the extension declares anew. */
function asFound({ id, title, range, extent, done, optional, dropped }: Item): FoundItem {
  return { id, title, range, extent, done, optional, dropped };
}

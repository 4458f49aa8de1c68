import { posix } from "node:path";
import { defineRule, listOf, repeatsIn } from "#kernel";
import type { Citing, Document, Item, Mention, Problem } from "#kernel";
import { citedIn, isKnown, nameOf, PlanModel, planOf, reader } from "#plan";
import type { Protocol } from "#plan";

interface Citation extends Mention {
  /** The name of the item that cites, or "The text". */
  readonly by: string;
}

export function references(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWithItem(({ cites }) => cites),
    summary: "Every ID that an item cites is defined in the plan.",
    why: "A citation that leads nowhere is a typo, or work for something that was dropped.",
    create({ document, workspace, report }) {
      const plan = planOf(workspace, document);
      for (const [name, { cites = {} }] of Object.entries(document.declaration.items ?? {})) {
        const items = plan.itemsIn(document).filter(({ kind }) => kind === name);
        for (const [kind, citing] of Object.entries(cites)) {
          const link = { plan, document, kind, citing: citing ?? {} };
          const unknown = unknownCitations(link, items);
          if (unknown.length > 0) problemsOf(link, unknown).forEach(report);
        }
      }
    },
  });
}

/** One document's citations of one kind of item. */
interface Link {
  readonly plan: PlanModel;
  readonly document: Document;
  readonly kind: string;
  readonly citing: Citing;
}

/** Each unknown ID once for an item or, where the whole text cites, once for the document. */
function unknownCitations(
  { plan, document, kind, citing }: Link,
  items: readonly Item[],
): Citation[] {
  const whole = {
    id: "The text",
    kind: "",
    passages: citing.anywhere ? [reader.words(document)] : [],
  };
  const all = [...items, whole].flatMap((item) => {
    const { mentions } = citedIn(document, kind, citing, item.passages);
    return mentions
      .filter((each) => !isKnown(plan, each, { kind, document, lenient: citing.lenient }))
      .map((each) => ({ ...each, by: nameOf(item) }));
  });
  const repeats = new Set(
    repeatsIn(all, ({ key, by }) => (citing.anywhere ? key : `${key} ${by}`)),
  );
  return all.filter((citation) => !repeats.has(citation));
}

function problemsOf({ plan, document, kind, citing }: Link, unknown: Citation[]): Problem[] {
  const { protocol } = plan;
  const [first] = unknown as [Citation];
  const severity = citing.lenient ? "warn" : undefined;
  const oneCause = (cause: string, hint: string): Problem[] => [
    { node: first, message: `${first.by} cites ${first.id}, but ${cause}.`, hint, severity },
  ];
  const definingKinds = protocol.kindsWithItem((_, name) => name === kind);
  const documents = plan.documentsWith(kind);

  // A file that cannot be read, or is missing though required, has its own diagnostic.
  const isRead = (path: string) => plan.documents.some((each) => each.path === path);
  if (!plan.filesOf(definingKinds).every(isRead)) return [];
  if (documents.length === 0) {
    const names = definingKinds.map((id) => id.slice(protocol.pack.length + 1));
    if (document.declaration.requires?.some((name) => names.includes(name))) return [];
    return oneCause(`the plan has no ${listOf(names, "or")}`, `Add it, with each ${kind}.`);
  }
  if (documents.some((each) => reader.unclosed(each))) return [];

  const names = listOf(
    documents.map(({ path }) => posix.basename(path)),
    "or",
  );
  const ids = [...plan.defined(kind).values()].map(({ id }) => id);
  // That the document lacks them is reported by `expect`.
  if (ids.length === 0 && document.declaration.expect?.[kind]) return [];
  if (ids.length === 0) {
    const { section } = protocol.itemKind(kind) ?? {};
    const place = section
      ? `Under ${listOf(
          [section].flat().map((title) => `"${title}"`),
          "or",
        )}, write`
      : "Write";
    const hint = `${place} each ${kind} as a list item, table row or heading that starts with its ID.`;
    return oneCause(`no ${kind} can be read in ${names}`, hint);
  }
  const hint = `Cite ${listOf(ids, "or")}, or define it in ${names}.`;
  return unknown.map((node) => {
    return {
      node,
      message: `${node.by} cites ${node.id}, but this plan has no such ${kind}.`,
      hint,
    };
  });
}

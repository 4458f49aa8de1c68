import { posix } from "node:path";
import { defineRule, distinctBy, listOf } from "#kernel";
import type { Document, Mention, Problem } from "#kernel";
import { citedIn, isKnown, linksIn, nameOf, planOf, reader } from "#plan";
import type { Link, PlanModel } from "#plan";

interface Citation extends Mention {
  /** The name of the item that cites, or "The text". */
  readonly by: string;
}

export const references = defineRule({
  summary: "Every ID that an item cites is defined in the plan.",
  why: "A citation that leads nowhere is a typo, or work for something that was dropped.",
  create({ document, workspace, report }) {
    const plan = planOf(workspace, document);
    for (const link of linksIn(document.declaration))
      problemsOf(plan, document, link).forEach(report);
  },
});

/** Each unknown ID once for an item or, where the whole text cites, once for the document. */
function unknownCitations(plan: PlanModel, document: Document, link: Link): Citation[] {
  const { from, to: kind, anywhere, lenient } = link;
  const items = plan.itemsIn(document).filter((item) => item.kind === from);
  const whole = { id: "The text", kind: "", passages: anywhere ? [reader.words(document)] : [] };
  const all = [...items, whole].flatMap((item) =>
    citedIn(document, link, item.passages)
      .mentions.filter((each) => !isKnown(plan, each, { kind, document, lenient }))
      .map((each) => ({ ...each, by: nameOf(item) })),
  );
  return distinctBy(all, ({ key, by }) => (anywhere ? key : `${key} ${by}`));
}

function problemsOf(plan: PlanModel, document: Document, link: Link): Problem[] {
  const unknown = unknownCitations(plan, document, link);
  const [first] = unknown;
  if (!first) return [];
  const [{ protocol }, kind] = [plan, link.to];
  const severity = link.lenient ? "warn" : undefined;
  const messageFor = ({ by, id }: Citation, cause: string) => `${by} cites ${id}, but ${cause}.`;
  const oneCause = (cause: string, hint: string): Problem[] => [
    { node: first, message: messageFor(first, cause), hint, severity },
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

  const files = documents.map(({ path }) => posix.basename(path));
  const names = listOf(files, "or");
  const ids = [...plan.defined(kind).values()].map(({ id }) => id);
  // That the document lacks them is reported by `expect`.
  if (ids.length === 0 && document.declaration.expect?.[kind]) return [];
  if (ids.length === 0) {
    const titles = [protocol.itemKind(kind)?.section ?? []].flat().map((title) => `"${title}"`);
    const place = titles.length > 0 ? `Under ${listOf(titles, "or")}, write` : "Write";
    const hint = `${place} each ${kind} as a list item, table row or heading that starts with its ID.`;
    return oneCause(`no ${kind} can be read in ${names}`, hint);
  }
  const hint = `Cite ${listOf(ids, "or")}, or define it in ${names}.`;
  const cause = `this plan has no such ${kind}`;
  return unknown.map((node) => ({ node, message: messageFor(node, cause), hint }));
}

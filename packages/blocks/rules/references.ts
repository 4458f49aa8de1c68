import { posix } from "node:path";
import { cached, defineRule, listOf } from "#kernel";
import type { Document, Problem } from "#kernel";
import type { Mention } from "../ids.ts";
import { declarationOf, mentionsIn } from "../links.ts";
import type { Plan } from "../plan.ts";
import { repeatsIn } from "../repeats.ts";
import type { Protocol } from "../protocol.ts";

interface Citation extends Mention {
  /** The ID of the item that cites. */
  readonly by: string;
}

export function references(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWithItem(({ cites }) => cites),
    summary: "Every ID that an item cites is defined in the plan.",
    why: "A citation that leads nowhere is a typo, or work for something that was dropped.",
    create: ({ workspace, report }) => ({
      Document(document) {
        const plan = protocol.planOf(workspace, document);
        for (const [kind, unknown] of unknownCitations(plan, document)) {
          problemsOf(plan, document, kind, unknown).forEach(report);
        }
      },
    }),
  });
}

/** By the kind of item that they cite. */
function unknownCitations(plan: Plan, document: Document): Map<string, Citation[]> {
  const byKind = new Map<string, Citation[]>();
  for (const item of plan.itemsIn(document)) {
    for (const kind of Object.keys(declarationOf(item)?.cites ?? {})) {
      const mentions = mentionsIn(plan, kind, item.passages);
      const unknown = mentions.filter(({ key }) => !plan.defined(kind).has(key));
      const repeats = new Set(repeatsIn(unknown, ({ key }) => key));
      for (const mention of unknown.filter((each) => !repeats.has(each))) {
        cached(byKind, kind, () => []).push({ ...mention, by: item.id });
      }
    }
  }
  return byKind;
}

function problemsOf(plan: Plan, document: Document, kind: string, unknown: Citation[]): Problem[] {
  const { protocol } = plan;
  const [first] = unknown as [Citation];
  const oneCause = (cause: string, hint: string) => [
    { node: first, message: `${first.by} cites ${first.id}, but ${cause}.`, hint },
  ];
  const homes = protocol.kindsWithItem((_, name) => name === kind);
  const documents = plan.documentsWith(kind);
  const nameOf = ({ path }: Document) => posix.basename(path);

  // A file that cannot be read, or is missing though required, has its own diagnostic.
  const isRead = (path: string) => plan.documents.some((each) => each.path === path);
  if (!plan.filesOf(homes).every(isRead)) return [];
  if (documents.length === 0) {
    const names = homes.map((id) => id.slice(protocol.pack.length + 1));
    if (document.declaration.requires?.some((name) => names.includes(name))) return [];
    return oneCause(`the plan has no ${listOf(names, "or")}`, `Add it, with each ${kind}.`);
  }
  for (const each of documents) {
    const obstacle = protocol.reader.obstacle(each);
    if (obstacle)
      return oneCause(`${nameOf(each)} ${obstacle}`, "Close it, so that the rest is read.");
  }

  const names = listOf(documents.map(nameOf), "or");
  const ids = [...plan.defined(kind).values()].map(({ id }) => id);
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
      message: `${node.by} cites ${node.id}, which is no ${kind} of this plan.`,
      hint,
    };
  });
}

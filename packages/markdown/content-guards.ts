import { listOf, quote } from "#kernel";
import type { Document, DocumentKind, Guard, Node, PartEntry } from "#kernel";
import { hasId, isOpen, PlanModel, saysNone } from "#plan";
import { markdownOf } from "./document.ts";
import { partOf } from "./parts.ts";
import { sectionTitled } from "./sections.ts";

// The guards of a lifecycle that look at what a document says: `filled`, `empty` and `done`.

type ContentGuard = Pick<Guard<never>, "filled" | "empty" | "done">;

export interface Unmet extends Node {
  /** What has to hold, in words that follow "unless". */
  readonly requires: string;
  /** What is the case, in words that follow "but". */
  readonly found: string;
  readonly hint: string;
}

export function hasContentGuards({ lifecycle }: DocumentKind): boolean {
  return Object.values(lifecycle?.guards ?? {}).some(
    ({ filled, empty, done }) => filled ?? empty ?? done,
  );
}

/** @param plan The items and the unread tasks of the document's plan. */
export function unmetIn(
  document: Document,
  { filled = [], empty = [], done = [] }: ContentGuard,
  plan: Pick<PlanModel, "items" | "unreadTasks">,
): Unmet[] {
  const headingOf = (title: string) => (sectionTitled(document, title)?.heading ?? document).range;
  const ofFilled = filled.flatMap((title): Unmet | [] => {
    if (contentOf(document, title).length > 0) return [];
    const found = `the section ${quote(title)} is ${sectionTitled(document, title) ? "empty" : "missing"}`;
    return {
      range: headingOf(title),
      requires: `the section ${quote(title)} is filled in`,
      found,
      hint: "Write that section.",
    };
  });
  const ofEmpty = empty.flatMap((title): Unmet | [] => {
    const [entry] = contentOf(document, title);
    if (!entry) return [];
    const found = `the section ${quote(title)} still has ${quote(entry.text)}`;
    return {
      range: entry.range,
      requires: `the section ${quote(title)} is empty`,
      found,
      hint: 'Settle each entry, and then write "None." there.',
    };
  });
  const ofDone = done.flatMap((kind): Unmet | [] => {
    const open = plan.items.filter((item) => item.kind === kind && isOpen(item));
    const names = [
      ...open.map((item) => (hasId(item) ? item.id : quote(item.title))),
      ...plan.unreadTasks.map(({ name }) => name.replace(/^The /, "the ")),
    ];
    if (names.length === 0) return [];
    const found = `${listOf(names)} ${names.length > 1 ? "are" : "is"} not done`;
    const { range } = open.find((item) => item.document.path === document.path) ?? document;
    return {
      range,
      requires: `every ${kind} is done, and ${found}`,
      found,
      hint:
        open.length > 0
          ? `Do each open ${kind} and tick it, or drop it with a reason.`
          : `Write it as the other ${kind}s are written, so that it can be ticked.`,
    };
  });
  return [...ofFilled, ...ofEmpty, ...ofDone];
}

/** Comments and subheadings fill nothing, and nor does a word such as "None". */
function contentOf(document: Document, title: string): PartEntry[] {
  const headings = new Set(markdownOf(document).sections.map(({ range }) => range[0]));
  const noun = title.toLowerCase().replace(/^.*\s|s$/g, "");
  const entries = partOf(document, title)?.entries ?? [];
  return entries.filter(({ range, text }) => !headings.has(range[0]) && !saysNone(text, [noun]));
}

import { listOf, quote } from "#kernel";
import type { Document, DocumentKind, Guard, Item, Node, PartEntry, UnreadTask } from "#kernel";
import { hasId, isOpen, saysNone } from "#plan";
import { markdownOf } from "./document.ts";
import { partOf } from "./parts.ts";
import { sectionTitled } from "./sections.ts";

// The guards of a lifecycle that look at what a document says: `filled`, `empty` and `done`.

interface Unmet extends Node {
  /** What has to hold, in words that follow "unless". */
  readonly requires: string;
  /** What is the case, in words that follow "but". */
  readonly found: string;
  readonly hint: string;
}

export function hasContentGuards({ lifecycle }: DocumentKind): boolean {
  const guards = Object.values(lifecycle?.guards ?? {});
  return guards.some(({ filled, empty, done }) => filled ?? empty ?? done);
}

/** Those of a document's plan. */
export interface PlanItems {
  readonly items: readonly Item[];
  readonly unreadTasks: readonly UnreadTask[];
}

export function* unmetIn(
  document: Document,
  guard: Guard<never>,
  plan: PlanItems,
): Generator<Unmet> {
  for (const title of guard.filled ?? []) {
    if (contentOf(document, title).length > 0) continue;
    const heading = sectionTitled(document, title)?.heading;
    const requires = `the section ${quote(title)} is filled in`;
    const found = `the section ${quote(title)} is ${heading ? "empty" : "missing"}`;
    yield { range: (heading ?? document).range, requires, found, hint: "Write that section." };
  }
  for (const title of guard.empty ?? []) {
    const [entry] = contentOf(document, title);
    if (!entry) continue;
    const found = `the section ${quote(title)} still has ${quote(entry.text)}`;
    const hint = 'Settle each entry, and then write "None." there.';
    yield { range: entry.range, requires: `the section ${quote(title)} is empty`, found, hint };
  }
  for (const kind of guard.done ?? []) {
    const open = plan.items.filter((item) => item.kind === kind && isOpen(item));
    const names = [
      ...open.map((item) => (hasId(item) ? item.id : quote(item.title))),
      ...plan.unreadTasks.map(({ name }) => name.replace(/^The /, "the ")),
    ];
    if (names.length === 0) continue;
    const found = `${listOf(names)} ${names.length > 1 ? "are" : "is"} not done`;
    const { range } = open.find((item) => item.document.path === document.path) ?? document;
    const hint =
      open.length > 0
        ? `Do each open ${kind} and tick it, or drop it with a reason.`
        : `Write it as the other ${kind}s are written, so that it can be ticked.`;
    yield { range, requires: `every ${kind} is done, and ${found}`, found, hint };
  }
}

/** Comments and subheadings fill nothing, and nor does a word such as "None". */
function contentOf(document: Document, title: string): PartEntry[] {
  const headings = new Set(markdownOf(document).sections.map(({ range }) => range[0]));
  const noun = title.toLowerCase().replace(/^.*\s|s$/g, "");
  const entries = partOf(document, title)?.entries ?? [];
  return entries.filter(({ range, text }) => !headings.has(range[0]) && !saysNone(text, [noun]));
}

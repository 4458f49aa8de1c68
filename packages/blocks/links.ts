// What an item cites, and what it needs.
import { compilePattern, escapePattern, memoize } from "#kernel";
import type { ItemKind } from "#kernel";
import { IdSyntax, keysOf } from "./ids.ts";
import type { Mention } from "./ids.ts";
import type { Item, Passage } from "./item.ts";
import type { Plan } from "./plan.ts";

/** What may stand between two IDs of one list: a separator, and a remark in brackets. */
const IN_A_RUN = /^(?:\s|[,，、&+/[\]]|and\b|tasks?\b|\([^()]*\))*$/i;
const BEFORE_A_RUN = /^(?:[\s:：=([]|both\b|tasks?\b)*$/i;
const DENIED = /\b(?:not|never|no longer|nothing|none)$/i;
const LONGEST_RUN = 10_000;

export const syntaxOf = memoize(({ id }: ItemKind) => new IdSyntax(id));

export function declarationOf({ document, kind }: Item): ItemKind | undefined {
  return document.declaration.items?.[kind];
}

/** The IDs of one kind of item in some passages. */
export function mentionsIn(plan: Plan, kind: string, passages: readonly Passage[]): Mention[] {
  const declaration = plan.protocol.itemKind(kind);
  return declaration ? passages.flatMap((each) => syntaxOf(declaration).mentionsIn(each)) : [];
}

const labelOf = memoize(({ label }: NonNullable<ItemKind["needs"]>) => {
  const words = [label].flat().map((text) => escapePattern(text.replace(/[\s:：]$/, "")));
  return compilePattern(`(?<![a-z])(?:${words.join("|")})(?![a-z])`, "gi");
});

/** The run of IDs straight after each `needs` label of an item. */
export const needsOf = memoize((item: Item): Mention[] => {
  const declaration = declarationOf(item);
  if (!declaration?.needs) return [];
  const [label, syntax] = [labelOf(declaration.needs), syntaxOf(declaration)];
  return item.passages.flatMap((passage) => {
    if ((passage.label ?? "").search(label) !== -1) return runAt(passage, 0, syntax);
    return [...passage.text.matchAll(label)].flatMap(({ 0: found, index }) => {
      const before = passage.text.slice(Math.max(0, index - 40), index).trimEnd();
      // In "T9 depends on T3", the one that depends may be another item.
      const subject = syntax.mentionsIn({ text: before, range: [0, before.length] }).at(-1);
      const isOthers = subject?.range[1] === before.length && subject.key !== item.key;
      return isOthers || DENIED.test(before) ? [] : runAt(passage, index + found.length, syntax);
    });
  });
});

function runAt({ text, range: [offset, end] }: Passage, start: number, syntax: IdSyntax) {
  const rest = text.slice(start, start + LONGEST_RUN);
  const run: Mention[] = [];
  for (const mention of syntax.mentionsIn({ text: rest, range: [offset + start, end] })) {
    const last = run.at(-1);
    const gap = text.slice(last ? last.range[1] - offset : start, mention.range[0] - offset);
    // An ID in a remark, as in "T1 (and not T2)", is no part of the run and does not end it.
    if (last && /^\s*\([^()]*$/.test(gap)) continue;
    if (mention.from === undefined && !(last ? IN_A_RUN : BEFORE_A_RUN).test(gap)) break;
    run.push(mention);
  }
  return run;
}

/** The items that one needs. A range stands for those of its IDs that exist. */
export function* neededBy(plan: Plan, item: Item): Generator<Item> {
  const defined = plan.defined(item.kind);
  for (const mention of needsOf(item)) {
    for (const key of keysOf(mention)) {
      const needed = defined.get(key);
      if (needed && (needed !== item || key === mention.key)) yield needed;
    }
  }
}

/** The IDs that an item waits for: those that are open, and those that do not exist. */
export function waitsFor(plan: Plan, item: Item): string[] {
  const unknown = needsOf(item).filter(({ key }) => !plan.defined(item.kind).has(key));
  const open = [...neededBy(plan, item)].filter(isOpen);
  return [...new Set([...open, ...unknown].map(({ id }) => id))];
}

export function isOpen({ boxes, done, optional }: Item): boolean {
  return boxes.length > 0 && !done && !optional;
}

/** The open items that wait for nothing, in order. */
export function readyIn(plan: Plan): Item[] {
  return plan.tasks.filter((task) => isOpen(task) && waitsFor(plan, task).length === 0);
}

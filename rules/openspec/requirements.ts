// The requirements of a main spec, and the deltas of a change.
import { memoize, oneLine } from "planlint/authoring";
import type { Document, FoundItem, Item, Node } from "planlint/authoring";
import { groupLines, linesOf } from "./headings.ts";
import type { Block, SpecFile, SpecLine } from "./headings.ts";

const HEADING = /^###\s*Requirement:(.+)/i;
/** In a list of what is removed or renamed. */
const LISTED = /^\s*(?:[-*+]\s*)?(?:(FROM|TO):\s*)?`?###\s*Requirement:(.+)/;
const DELTA = /^(ADDED|MODIFIED|REMOVED|RENAMED) Requirements$/i;

/** A requirement, or one of its scenarios. */
export interface Named extends Block {
  readonly name: string;
}

export interface Delta extends Node {
  /** A rename is two deltas: FROM its old name, and TO its new one. */
  readonly operation: string;
  readonly name: string;
  /** The name in the other half of a rename, if that is there. */
  readonly partner?: string;
  /** For ADDED and MODIFIED. */
  readonly requirement?: Named;
}

export function isRequirement({ isCode, text }: SpecLine): boolean {
  return !isCode && HEADING.test(text);
}

/** Without the closing marks of a heading. */
function nameIn(text: string): string {
  return text.trim().replace(/(?<![ \t])[ \t]+#+$/, "");
}

function requirementsIn(lines: readonly SpecLine[]): Named[] {
  return groupLines(lines, isRequirement).map((block) =>
    Object.assign(block, { name: nameIn(HEADING.exec(block.text)?.[1] ?? "") }),
  );
}

const topSections = memoize((document: SpecFile) =>
  groupLines(linesOf(document), ({ depth }) => depth === 2),
);

/** Those with a title such as "ADDED Requirements". */
export function deltaSections(document: SpecFile): Block[] {
  return topSections(document).filter(({ title }) => DELTA.test(title));
}

/** Under whichever headings they stand. */
export function everyRequirement(document: SpecFile): Named[] {
  return requirementsIn(linesOf(document));
}

/** Those of a main spec, under "## Requirements", or those that a delta adds or modifies. */
export const requirementsOf = memoize((document: Document): Named[] => {
  if (document.kind === "openspec/delta")
    return deltasOf(document).flatMap(({ requirement }) => requirement ?? []);
  const section = topSections(document).find(({ title }) => /^requirements$/i.test(title));
  return requirementsIn(section?.body ?? []);
});

export const deltasOf = memoize((document: SpecFile) => deltaSections(document).flatMap(deltasIn));

function deltasIn({ title, body }: Block): Delta[] {
  const operation = title.replace(DELTA, "$1").toUpperCase();
  if (operation === "ADDED" || operation === "MODIFIED") {
    return requirementsIn(body).map((requirement) => {
      return { range: requirement.range, name: requirement.name, operation, requirement };
    });
  }
  const entries = body.flatMap(({ text, range, isCode }) => {
    const [, side, listed] = LISTED.exec(text) ?? [];
    const isEntry = operation === "RENAMED" ? side : !side && /^(?:#|\s*[-*+])/.test(text);
    const name = HEADING.exec(text)?.[1] ?? listed?.trimEnd().replace(/`$/, "");
    if (isCode || !isEntry || name === undefined) return [];
    return { range, operation: side ?? operation, name: nameIn(name) };
  });
  return entries.map((entry, index) => {
    const other = entries[entry.operation === "FROM" ? index + 1 : index - 1];
    return { ...entry, partner: other?.operation === entry.operation ? undefined : other?.name };
  });
}

/** Whether a delta brings its name into the main spec. */
export function isNew({ operation }: Delta): boolean {
  return operation === "ADDED" || operation === "TO";
}

/** Each requirement goes by its name. */
export function asItems(document: Document): FoundItem[] {
  return requirementsOf(document).map(({ name, range, body }) => {
    const end = body.findIndex(({ depth }) => depth > 0);
    const words = body.slice(0, end === -1 ? undefined : end).map(({ text }) => text);
    const extent = [range[0], (body.at(-1)?.range ?? range)[1]] as const;
    return { id: name, title: oneLine(words.join(" ")), range, extent };
  });
}

export function isRemovedOrRenamed({ id }: Item, now: Document | undefined): boolean {
  const deltas = now ? deltasOf(now) : [];
  return deltas.some(({ name, requirement }) => !requirement && folded(name) === folded(id));
}

export function scenariosOf({ body }: Named): Named[] {
  const blocks = groupLines(
    body,
    ({ depth }) => depth === 4,
    ({ depth }) => depth > 0 && depth < 4,
  );
  return blocks.map((block) =>
    Object.assign(block, { name: nameIn(block.title).replace(/^Scenario:\s*/i, "") }),
  );
}

/** OpenSpec refuses two names that differ only in case or spacing. */
export function folded(name: string): string {
  return name.toLowerCase().replace(/\s+/g, " ");
}

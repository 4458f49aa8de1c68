// The requirements of a main spec, and the deltas of a change.
import { memoize, oneLine } from "planlint/authoring";
import type { Document, FoundItem, Item, Node } from "planlint/authoring";
import { groupLines, linesOf } from "./headings.ts";
import type { Block, SpecFile, SpecLine } from "./headings.ts";

const HEADING = /^###\s*Requirement:(.+)/i;
/** In a list of what is removed or renamed. */
const LISTED = /^\s*(?:[-*+]\s*)?(?:(FROM|TO):\s*)?`?###\s*Requirement:(.+)/;
const DELTA = /^(ADDED|MODIFIED|REMOVED|RENAMED) Requirements$/i;

export interface Requirement extends Block {
  readonly name: string;
}

export interface Delta extends Node {
  /** A rename is two deltas: FROM its old name, and TO its new one. */
  readonly operation: string;
  readonly name: string;
  /** The start of its section, for the two halves of a rename. */
  readonly section?: number;
  /** For ADDED and MODIFIED. */
  readonly requirement?: Requirement;
}

export function isRequirement({ isCode, text }: SpecLine): boolean {
  return !isCode && HEADING.test(text);
}

/** Without the closing marks of a heading. */
function nameIn(text: string): string {
  return text.trim().replace(/(?<![ \t])[ \t]+#+$/, "");
}

function requirementsIn(lines: readonly SpecLine[]): Requirement[] {
  return groupLines(lines, isRequirement).map((block) => ({
    ...block,
    name: nameIn(HEADING.exec(block.text)?.[1] ?? ""),
  }));
}

export const topSections = memoize((document: SpecFile) =>
  groupLines(linesOf(document), ({ depth }) => depth === 2),
);

export function operationOf({ title }: SpecLine): string | undefined {
  return DELTA.exec(title)?.[1]?.toUpperCase();
}

/** Under whichever headings they stand. */
export function everyRequirement(document: SpecFile): Requirement[] {
  return requirementsIn(linesOf(document));
}

/** Those under "## Requirements". */
export const requirementsOf = memoize((document: Document): Requirement[] =>
  requirementsIn(
    topSections(document).find(({ title }) => /^requirements$/i.test(title))?.body ?? [],
  ),
);

export const deltasOf = memoize((document: SpecFile): Delta[] =>
  topSections(document).flatMap((section): Delta[] => {
    const operation = operationOf(section);
    if (operation === undefined) return [];
    if (operation === "ADDED" || operation === "MODIFIED") {
      return requirementsIn(section.body).map((each) => ({
        range: each.range,
        name: each.name,
        operation,
        requirement: each,
      }));
    }
    return section.body.flatMap(({ text, range, isCode }) => {
      const [, side, listed] = LISTED.exec(text) ?? [];
      const isEntry = operation === "RENAMED" ? side : !side && /^(?:#|\s*[-*+])/.test(text);
      const name = HEADING.exec(text)?.[1] ?? listed?.trimEnd().replace(/`$/, "");
      return isCode || !isEntry || name === undefined
        ? []
        : { range, operation: side ?? operation, section: section.range[0], name: nameIn(name) };
    });
  }),
);

/** The requirements of a spec, or those that a delta adds or modifies. Each goes by its name. */
export function asItems(document: Document): FoundItem[] {
  const all =
    document.kind === "openspec/spec"
      ? requirementsOf(document)
      : deltasOf(document).flatMap(({ requirement }) => requirement ?? []);
  return all.map(({ name, range, body }) => {
    const end = body.findIndex(({ depth }) => depth > 0);
    const words = body.slice(0, end === -1 ? undefined : end).map(({ text }) => text);
    return {
      id: name,
      title: oneLine(words.join(" ")),
      range,
      extent: [range[0], (body.at(-1)?.range ?? range)[1]],
    };
  });
}

export function isRemovedOrRenamed({ id }: Item, now: Document | undefined): boolean {
  return (
    now !== undefined &&
    deltasOf(now).some(({ name, requirement }) => !requirement && folded(name) === folded(id))
  );
}

export function scenariosOf({ body }: Requirement): (Block & { readonly name: string })[] {
  const blocks = groupLines(
    body,
    ({ depth }) => depth === 4,
    ({ depth }) => depth > 0 && depth < 4,
  );
  return blocks.map((block) => ({
    ...block,
    name: nameIn(block.title).replace(/^Scenario:\s*/i, ""),
  }));
}

/** Whether words stand between its heading and the next. */
export function hasText({ body }: Requirement): boolean {
  return body.find(({ isCode }) => !isCode)?.depth === 0;
}

/** The main spec that a delta changes, and the change's folder. */
export function placesOf({ path }: Pick<Document, "path">) {
  const [, root = "", change = "", rest = ""] =
    /^(.*openspec)\/changes\/([^/]+)\/(.*)/.exec(path) ?? [];
  return { change, folder: `${root}/changes/${change}`, main: `${root}/${rest}` };
}

/** OpenSpec refuses two names that differ only in case or spacing. */
export function folded(name: string): string {
  return name.toLowerCase().replace(/\s+/g, " ");
}

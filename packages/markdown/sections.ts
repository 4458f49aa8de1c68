// Finds declared sections by their titles, however those are dressed up.
import { memoize } from "../kernel/memoize.ts";
import type { Document, DocumentKind, RequiredSection } from "../kernel/pack/document.ts";
import { markdownOf } from "./document.ts";
import type { Block, Section } from "./nodes.ts";

const DECORATION = /^(?:[^\p{L}\p{N}]|\d\uFE0F?\u20E3)+/u;
const NUMBERING =
  /^(?:(?:section|part) )?(?:\d+(?:\.\d+)*(?![\p{Script=Latin}\d])|(?:[ivx]+|[a-z])[.)](?= )|[一二三四五六七八九十]+[、.)])/u;
const REMARK = /\([^()]*\)[^\p{L}\p{N}(]*$/u;

/** What is left of a title without its case, numbering, emoji, punctuation and final remark. */
export function titleKey(title: string): string {
  const bare = title.normalize("NFKC").toLowerCase().replace(DECORATION, "");
  const words = bare.replace(NUMBERING, "").replace(REMARK, "").replaceAll("&", "and");
  const letters = (text: string) => text.replace(/[^\p{L}\p{N}]+/gu, "");
  return letters(words) || letters(bare);
}

/** A declared section, as one document has it. */
export interface FoundSection {
  readonly heading: Section;
  /** The section and its subsections, short of any that is itself declared. A repeat adds more. */
  readonly parts: readonly Section[];
}

export function blocksIn(found: FoundSection | undefined): Block[] {
  return found?.parts.flatMap((part) => part.blocks) ?? [];
}

const normalized = memoize((declared: NonNullable<DocumentKind["sections"]>) =>
  declared.map((entry): RequiredSection => (typeof entry === "string" ? { title: entry } : entry)),
);

export function requiredSections({ declaration }: Document): readonly RequiredSection[] {
  return declaration.sections ? normalized(declaration.sections) : [];
}

/** The required sections that a document has, by their declared titles. */
export const sectionsOf = memoize((document: Document) =>
  findSections(document, requiredSections(document)),
);

const titlesByKey = memoize((wanted: readonly RequiredSection[]) =>
  wanted.flatMap(({ title, aliases = [] }) =>
    [title, ...aliases].map((name) => [titleKey(name), title] as const),
  ),
);

/** Honours the `aliases` option of the pack's `required-sections` rule. */
export function findSections(
  document: Document,
  wanted: readonly RequiredSection[],
): ReadonlyMap<string, FoundSection> {
  const { aliases = {} } = document.optionsOf("required-sections") as {
    aliases?: Record<string, string[]>;
  };
  const titles = new Map(titlesByKey(wanted));
  for (const [name, others] of Object.entries(aliases)) {
    const title = titles.get(titleKey(name));
    if (title !== undefined) for (const other of others) titles.set(titleKey(other), title);
  }

  const { sections } = markdownOf(document);
  const titleOf = new Map(
    sections.map((section) => [section, titles.get(titleKey(section.title))]),
  );
  const best = shallowest(sections, titleOf);

  const found = new Map<string, { heading: Section; parts: Section[] }>();
  const owners = new Map<Section | undefined, Section[] | undefined>();
  for (const section of sections) {
    const title = titleOf.get(section);
    if (title !== undefined && best.get(title) === rankOf(section, sections)) {
      if (!found.has(title)) found.set(title, { heading: section, parts: [] });
      owners.set(section, found.get(title)?.parts);
    } else {
      owners.set(section, owners.get(section.parent));
    }
    owners.get(section)?.push(section);
  }
  return found;
}

/** `### Goals` under some phase is not the plan's `## Goals`, and neither is the plan's title. */
function shallowest(
  sections: readonly Section[],
  titleOf: ReadonlyMap<Section, string | undefined>,
) {
  const best = new Map<string | undefined, number>();
  for (const section of sections) {
    const title = titleOf.get(section);
    best.set(title, Math.min(best.get(title) ?? Infinity, rankOf(section, sections)));
  }
  return best;
}

function rankOf(section: Section, [first]: readonly Section[]): number {
  return section === first && section.depth === 1 && section.children.length > 0
    ? 7
    : section.depth;
}

// Finds declared sections by their titles, however those are dressed up.
import { cached, groupBy, memoize } from "#kernel";
import type { Document, DocumentKind, RequiredSection } from "#kernel";
import { markdownOf } from "./document.ts";
import type { Block, Section } from "./nodes.ts";

const SHORTCODE = /:[a-z_+-][\w+-]{0,40}:/g;
const DECORATION = /^(?:[^\p{L}\p{N}]|\d\uFE0F?\u20E3)+/u;
/** A number before a Latin letter, as in "3D", is part of a word. `\p{Script=Latin}` would take 2 ms to load. */
const NUMBERING =
  /^(?:(?:section|part) )?(?:\d+(?:\.\d+)*(?![a-zß-öø-ɏḀ-ỿ\d])|(?:[ivx]+|[a-z])[.)](?= )|[一二三四五六七八九十]+[、.)])/u;
const REMARK = /\([^()]*\)[^\p{L}\p{N}(]*$/u;
/** The signs in "C++" and "C#" are part of the name. */
const LETTERS = /[\p{L}\p{N}]+(?:\+\+|#)?/gu;

/** What is left of a title without its case, numbering, emoji, punctuation and final remark. */
export function titleKey(title: string): string {
  // Most titles are plain, and are spared the time that it takes to compile Unicode classes.
  const plain = /^(?!(?:section|part) \d)([a-z][a-z\d /-]*)(?:\([a-z -]*\))?$/i.exec(title)?.[1];
  if (plain) return plain.toLowerCase().replace(/[ /-]/g, "");
  const bare = title.normalize("NFKC").toLowerCase().replace(SHORTCODE, "").replace(DECORATION, "");
  const words = bare.replace(NUMBERING, "").replace(REMARK, "").replaceAll("&", "and");
  const letters = (text: string) => text.match(LETTERS)?.join("") ?? "";
  return letters(words) || letters(bare);
}

/** A declared section, as one document has it. */
export interface FoundSection {
  readonly heading: Section;
  /** The section and its subsections, short of any that is itself declared. A repeat adds more. */
  readonly parts: readonly Section[];
}

/** By their declared titles. */
type FoundSections = ReadonlyMap<string, FoundSection>;

export function blocksIn(found: FoundSection | undefined): Block[] {
  return found?.parts.flatMap((part) => part.blocks) ?? [];
}

export const requiredSections = memoize(
  ({ sections = [] }: DocumentKind): readonly RequiredSection[] =>
    sections.map((entry) => (typeof entry === "string" ? { title: entry } : entry)),
);

/** The required sections that a document has. */
export const sectionsOf = memoize((document: Document): FoundSections => {
  const own = document.declaration.findSections?.(document) as FoundSections | undefined;
  return own ?? findSections(document, requiredSections(document.declaration));
});

/** One section with all of its subsections. It may have aliases among the kind's `sections`. */
export function sectionTitled(document: Document, title: string): FoundSection | undefined {
  const required = requiredSections(document.declaration);
  const declared = required.find((each) => titleKey(each.title) === titleKey(title));
  return findSections(document, [{ ...declared, title }]).get(title);
}

/** A title or an alias, and the declared title that it stands for. */
type Name = readonly [name: string, title: string];
type NamesByKey = ReadonlyMap<string, readonly Name[]>;

function byKey(names: readonly Name[]): NamesByKey {
  return groupBy(names, ([name]) => titleKey(name));
}

const namesOf = memoize((wanted: readonly RequiredSection[]) =>
  byKey(
    wanted.flatMap(({ title, aliases = [] }) =>
      [title, ...aliases].map((name): Name => [name, title]),
    ),
  ),
);

/** Names that share a key, as "Tasks (required)" and "Tasks (optional)", go by their full text. */
function declaredTitle(names: NamesByKey, heading: string): string | undefined {
  const group = names.get(titleKey(heading)) ?? [];
  if (group.every(([, title]) => title === group[0]?.[1])) return group[0]?.[1];
  const fold = (text: string) => text.normalize("NFKC").toLowerCase().replace(/\s/g, "");
  const contained = group.filter(([name]) => fold(heading).includes(fold(name)));
  return contained.sort(([a], [b]) => b.length - a.length)[0]?.[1];
}

/** Honours the `aliases` option of the pack's `required-sections` rule. */
export function findSections(
  document: Document,
  wanted: readonly RequiredSection[],
  sections = markdownOf(document).sections,
): FoundSections {
  const { aliases = {} } = document.optionsOf("required-sections") as {
    aliases?: Record<string, string[]>;
  };
  const declared = namesOf(wanted);
  const configured = Object.entries(aliases).flatMap(([name, others]) => {
    const title = declaredTitle(declared, name);
    return title === undefined ? [] : others.map((other): Name => [other, title]);
  });
  const titles =
    configured.length > 0 ? byKey([...configured, ...[...declared.values()].flat()]) : declared;

  const matches = sections.map((section, index) => matchOf(section, index, titles));
  const best = new Map<string, number>();
  for (const { title, rank } of matches.filter((match) => match !== undefined)) {
    best.set(title, Math.min(rank, best.get(title) ?? rank));
  }

  const found = new Map<string, { heading: Section; parts: Section[] }>();
  const owners = new Map<Section | undefined, Section[] | undefined>();
  for (const [index, section] of sections.entries()) {
    const match = matches[index];
    const own =
      match && best.get(match.title) === match.rank
        ? cached(found, match.title, () => ({ heading: section, parts: [] })).parts
        : undefined;
    owners.set(section, own ?? owners.get(section.parent));
    owners.get(section)?.push(section);
  }
  return found;
}

/**
 * The declared title that a heading has, and a rank in which lower is likelier. `### Goals` under
 * some phase yields to `## Goals`, and so do the document's own title and `## Goals: phase 2`.
 */
function matchOf({ title, depth, children }: Section, index: number, titles: NamesByKey) {
  const rank = index === 0 && depth === 1 && children.length > 0 ? 20 : depth;
  const exact = declaredTitle(titles, title);
  if (exact !== undefined) return { title: exact, rank };
  const head = /^((?:\p{L}?\P{L})*\p{L}{2}.*?)(?: [-–—/] |: |：)/u.exec(title.slice(0, 200))?.[1];
  const opening = head === undefined ? undefined : declaredTitle(titles, head);
  return opening === undefined ? undefined : { title: opening, rank: rank + 10 };
}

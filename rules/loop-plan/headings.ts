// Finds the headings of §1 to §8 by their titles, by their numbers, and in bold lines.
import type { Document } from "planlint/authoring";
import {
  descend,
  findSections,
  markdownOf,
  plainText,
  sectionsWith,
  titleKey,
} from "planlint/markdown";
import type { FoundSection, Phrase, Section } from "planlint/markdown";
import { halfWidth } from "./language.ts";

/** §1 to §8. */
export const SECTIONS = [
  { title: "Goal & Why", aliases: ["Goal"] },
  { title: "Operation Contract", aliases: ["Operational Contract"] },
  { title: "Loop Tier & Defaults", aliases: ["Loop Tier", "Tier & Defaults"] },
  { title: "Script Set Design", aliases: [] },
  { title: "Resilience & Bounded Autonomy", aliases: [] },
  { title: "Verification & DONE Gate", aliases: [] },
  { title: "Risk & Failure-Class Anticipation", aliases: ["Risks & Failure-Class Anticipation"] },
  { title: "Next Step", aliases: ["Next Steps"] },
] as const;

export function headingOf(number: number): string {
  return `## §${number} ${SECTIONS[number - 1]?.title ?? ""}`;
}

/** With fewer, numbered headings may be any outline. */
export const ENOUGH_NUMBERS = 6;

export const BOLD_LINE = /^(\*\*|__)([^\n]{1,200})\1[:：]?$/;

/** 2 for "§2 Contrato", "2. Contrato" and "二、契约". A subsection such as "§2.1" has none. */
export function numberIn(title: string): number | undefined {
  const [, digit, han] =
    /^[^\p{L}\p{N}]*(?:([1-8])(?![.-]?\d|[a-z])|([一二三四五六七八])[、.])/u.exec(
      halfWidth(title),
    ) ?? [];
  if (han) return "一二三四五六七八".indexOf(han) + 1;
  return digit ? Number(digit) : undefined;
}

/** The number of the section that has this English title. */
function numberOfTitle(title: string): number | undefined {
  const key = titleKey(title);
  const index = SECTIONS.findIndex((section) =>
    [section.title, ...section.aliases].some((name) => titleKey(name) === key),
  );
  return index === -1 ? undefined : index + 1;
}

function hasSectionSign(title: string): boolean {
  return /^[^\p{L}\p{N}§]*§/u.test(title);
}

/** A bold line such as `**§2 Contract**` is a heading too, where no real heading is that section. */
export function findPlanSections(document: Document): ReadonlyMap<string, FoundSection> {
  const { preamble, sections } = markdownOf(document);
  const found = byTitleOrNumber(document, sections);
  if (found.size === SECTIONS.length) return found;
  const { sourceCode } = document;
  const boldLines = descend([...preamble, ...sections.flatMap(({ blocks }) => blocks)])
    .flatMap((block) => (block.type === "Paragraph" ? [...block.lines, ...joinedTitle(block)] : []))
    .filter(({ raw, range }) => BOLD_LINE.test(raw) && sourceCode.locate(range[0]).column === 1);

  const depth = Math.min([...found.values()][0]?.heading.depth ?? 2, 3);
  const headings = SECTIONS.flatMap(({ title }, index) => {
    if (found.has(title)) return [];
    const isNumbered = (text: string) => numberIn(text) === index + 1;
    const line =
      boldLines.find(({ text }) => hasSectionSign(text) && isNumbered(text)) ??
      boldLines.find(({ text }) => numberOfTitle(text) === index + 1);
    if (!line) return [];
    const start = line.range[0] + 2;
    const titleRange = [start, start + (BOLD_LINE.exec(line.raw)?.[2]?.length ?? 0)] as const;
    return { range: line.range, titleRange, depth };
  });
  return headings.length > 0 ? byTitleOrNumber(document, sectionsWith(document, headings)) : found;
}

/** A formatter wraps a bold line, or joins it with the text below. Then the range takes the space too. */
function joinedTitle({ raw, range: [start] }: Phrase): Phrase[] {
  const [typed] = /^\*\*(?:§[^*]+\*\*\s|[^*]+\*\*$)/.exec(raw) ?? [];
  if (typed === undefined) return [];
  const title = typed.trimEnd().replaceAll("\n", " ");
  return [{ raw: title, text: plainText(title), code: [], range: [start, start + typed.length] }];
}

/** The title of each numbered heading is an alias of the section with that number. */
function byTitleOrNumber(document: Document, headings: readonly Section[]) {
  const found = findSections(document, SECTIONS, headings);
  const taken = new Set([...found.values()].map(({ heading }) => heading));
  const numbered = numberedHeadings(headings);
  const sections = SECTIONS.map(({ title, aliases }, index) => {
    const heading = numbered.find((other) => numberIn(other.title) === index + 1);
    const titledDepth = found.get(title)?.heading.depth ?? Infinity;
    const isBetter = heading && !taken.has(heading) && heading.depth < titledDepth;
    return { title, aliases: isBetter ? [...aliases, heading.title] : aliases };
  });
  return findSections(document, sections, headings);
}

/** Shallowest first. Without a §, a number counts only in an outline that is numbered as §1 to §8. */
function numberedHeadings(headings: readonly Section[]): Section[] {
  return [1, 2, 3, 4, 5, 6].flatMap((level) => {
    const numbered = headings.filter(({ depth, title }) => depth === level && numberIn(title));
    const numbers = numbered.map(({ title }) => numberIn(title));
    const isOutline =
      numbers.length >= ENOUGH_NUMBERS &&
      new Set(numbers).size === numbers.length &&
      numbered.every(({ title }) => (numberOfTitle(title) ?? numberIn(title)) === numberIn(title));
    return isOutline ? numbered : numbered.filter(({ title }) => hasSectionSign(title));
  });
}

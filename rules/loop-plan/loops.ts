// The loops of §2: one for a plain plan, and one for each `Loop …` subheading of a sprint.
import { memoize, quote } from "planlint/authoring";
import type { Document, FoundItem, Node } from "planlint/authoring";
import { plainText } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { criteriaIn, isOtherTopic } from "./criteria.ts";
import { BOLD_LINE } from "./headings.ts";
import { TRANSLATED } from "./language.ts";
import { sectionAt } from "./sections.ts";

export type Loop = ReturnType<typeof loopOf>;
export type Contract = ReturnType<typeof contractOf>;

const LOOP_TITLE = new RegExp(
  String.raw`^[\W\d]*(?:loop(?![a-z_])|(?:${TRANSLATED.loop})(?= ?(?:\d|[a-z]\b)))[\s:#-]*([\p{L}\p{N}][\p{L}\p{N}_-]*)[\s:：.)—–-]*(.*)`,
  "iu",
);

/** `1`, `B` or `L2`, which mean a loop only beside the word. */
export const ORDINAL = /^(?:L?\d+|[A-Z])$/i;

const OF_ALL_LOOPS =
  /^(?=.*(?:LOOP_TIMEOUT|USD_PER_RUN_CAP)).*\b(?:(?:every|each|all|both) loops?|sprint|shared)\b/is;

function isLoopTitle({ form, text }: Statement): boolean {
  if (form !== "heading" || !LOOP_TITLE.test(text) || isOtherTopic(text)) return false;
  return !/^\W*loop (?:acceptance|criteria|ACs?|contract|order|sequenc\w+|overview)\b/i.test(text);
}

function isNumbered({ text }: Statement): boolean {
  return ORDINAL.test(LOOP_TITLE.exec(text)?.[1] ?? "");
}

/** "Loop invariants" is a topic and no loop, where the criteria or the numbered loops are elsewhere. */
function loopHeadings(statements: readonly Statement[]): Statement[] {
  const titled = statements.flatMap(({ all }) => all).filter(isLoopTitle);
  const holdsCriteria = (among: readonly Statement[]) =>
    criteriaIn(among).some(({ id, commands }) => id !== undefined || commands.length > 0);
  if (titled.length === 0) return [];
  if (!titled.some(isNumbered) && !holdsCriteria(outsideOf(titled, statements))) return titled;
  return titled.filter((heading) => isNumbered(heading) || holdsCriteria(heading.children));
}

/** The statements that neither are nor hold one of these headings. */
function outsideOf(headings: readonly Statement[], statements: readonly Statement[]): Statement[] {
  const taken = new Set(headings);
  return statements.filter(({ all }) => !all.some((inner) => taken.has(inner)));
}

/** Makes a subheading of each bold line such as `**Loop 1: Index**`. */
function withBoldLoops(statements: readonly Statement[]): readonly Statement[] {
  // A formatter may have joined the title with the text below it.
  const joined = ({ raw }: Statement) => /^\*\*([^*:]+:\s[^*]+)\*\*\s/.exec(raw)?.[1];
  const isTitle = (statement: Statement, { form, raw } = statement) =>
    form === "paragraph" &&
    (BOLD_LINE.test(raw.split("\n")[0] ?? "") || joined(statement) !== undefined) &&
    isNumbered(statement);
  const titles = statements.flatMap((title, index) => (isTitle(title) ? [{ title, index }] : []));
  if (titles.length < 2) return statements;
  const loops = titles.map(({ title, index }, at): Statement => {
    const start = title.lines.length > 1 || joined(title) ? index : index + 1;
    const children = statements.slice(start, titles[at + 1]?.index);
    const all = children.flatMap((child) => child.all);
    const text = plainText(joined(title) ?? title.lines[0]?.raw ?? "");
    const heading: Statement = { ...title, form: "heading", text, children, all };
    all.unshift(heading);
    return heading;
  });
  return [...statements.slice(0, titles[0]?.index), ...loops];
}

/** @param title The subheading's text. The one loop of a plain plan has none. */
function loopOf({ range }: Node, statements: readonly Statement[], title?: string) {
  /** The word after "Loop", and whatever follows it: `1` and `Token cache`. */
  const [, key = "", name = ""] = LOOP_TITLE.exec(title ?? "") ?? [];
  const label = title === undefined ? "§2" : `Loop ${key}`;
  const criteria = criteriaIn(statements).map((criterion, index) => {
    const own = criterion.id ?? `The criterion ${quote(criterion.text)}`;
    return {
      /** Its ID. One that has none goes by its place: the second is `AC2`. */
      label: criterion.id ?? `AC${index + 1}`,
      /** As messages name it. */
      name: title === undefined ? own : `${own} of ${label}`,
      ...criterion,
    };
  });
  return { range, title, key, name, label, statements, criteria };
}

/** `shared` is what §2 says outside the loops, and so of them all. */
export const contractOf = memoize((document: Document) => {
  const section = sectionAt(document, 2);
  const outline = withBoldLoops(section?.statements ?? []);
  const headings = loopHeadings(outline);
  if (headings.length === 0) {
    const loops = section ? [loopOf(section.heading, section.statements)] : [];
    return { loops, isSprint: false, shared: [] };
  }

  const loops = headings.map((heading) => loopOf(heading, heading.children, heading.text));
  // What follows the last loop stands under its heading, though it may speak of them all.
  const closing = (loops.at(-1)?.statements ?? []).filter(({ text }) => OF_ALL_LOOPS.test(text));
  return { loops, isSprint: true, shared: [...outsideOf(headings, outline), ...closing] };
});

export function criteriaOf(document: Document) {
  return contractOf(document).loops.flatMap((loop) => loop.criteria);
}

/** The criteria are the plan's tasks. The loops of a sprint may each have an AC1. */
export function tasksOf(document: Document): FoundItem[] {
  return contractOf(document).loops.flatMap(({ key, criteria }) =>
    criteria.map(({ range, text: title, done, label }) => {
      const id = key && label.startsWith("AC") ? `L${key.replace(/^L/, "")}-${label}` : label;
      return { range, title, done, id };
    }),
  );
}

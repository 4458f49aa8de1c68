// The loops of §2: one for a plain plan, and one for each `Loop …` subheading of a sprint.
import { memoize } from "planlint";
import type { Document, Node } from "planlint";
import type { Statement } from "planlint/markdown";
import { criteriaIn, isOtherTopic } from "./criteria.ts";
import type { Criterion } from "./criteria.ts";
import { sectionAt } from "./sections.ts";

export interface Loop extends Node {
  /** The subheading's text. Undefined for the one loop of a plain plan. */
  readonly title: string | undefined;
  /** The word after "Loop", and whatever follows it: `1` and `Token cache`. */
  readonly key: string;
  readonly name: string;
  readonly statements: readonly Statement[];
  readonly criteria: readonly Criterion[];
}

export interface Contract {
  readonly loops: readonly Loop[];
  readonly isSprint: boolean;
  /** What §2 says outside the loops, and so of them all. */
  readonly shared: readonly Statement[];
}

const LOOP_TITLE = /^[\W\d]*loop(?![a-z_])[\s:#-]*([\p{L}\p{N}][\p{L}\p{N}_-]*)[\s:：.)—–-]*(.*)/iu;

export const contractOf = memoize((document: Document): Contract => {
  const section = sectionAt(document, 2);
  if (!section) return { loops: [], isSprint: false, shared: [] };

  const headings = section.all.filter(
    ({ form, text }) =>
      form === "heading" &&
      LOOP_TITLE.test(text) &&
      !isOtherTopic(text) &&
      !/^\W*loop (?:acceptance|criteria|ACs?|contract|order|sequenc\w+|overview)\b/i.test(text),
  );
  if (headings.length === 0) {
    const { heading, statements } = section;
    const loop = { range: heading.range, title: undefined, key: "", name: "", statements };
    return { loops: [{ ...loop, criteria: criteriaIn(statements) }], isSprint: false, shared: [] };
  }

  const inLoops = new Set(headings.flatMap(({ all }) => all));
  const loops = headings.map(({ range, text: title, children: statements }): Loop => {
    const [, key = "", name = ""] = LOOP_TITLE.exec(title) ?? [];
    return { range, title, key, name, statements, criteria: criteriaIn(statements) };
  });
  const shared = section.statements.filter(({ all }) => !all.some((inner) => inLoops.has(inner)));
  return { loops, isSprint: true, shared };
});

export function criteriaOf(document: Document): Criterion[] {
  return contractOf(document).loops.flatMap((loop) => loop.criteria);
}

export function labelOf({ key }: Loop): string {
  return `Loop ${key}`;
}

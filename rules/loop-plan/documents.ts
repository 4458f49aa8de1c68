import type { DocumentKind } from "planlint/authoring";
import { titleKey } from "planlint/markdown";
import { stateOf } from "./approval.ts";
import { ENOUGH_NUMBERS, findPlanSections, numberIn, SECTIONS } from "./headings.ts";
import { criteriaOf, tasksOf } from "./loops.ts";
import { summarize } from "./summary.ts";
import { outline } from "./outline.ts";

/** A heading of either style, or a line in bold. */
const TITLE_LINE = /^ {0,3}#{1,6}\s.*|^(?:\*\*|__).*|^.+(?=\n {0,3}(?:-{2,}|=+)[ \t]*$)/gm;

export const plan: DocumentKind = {
  ...outline.documents.plan,
  format: "markdown",
  detect({ text }) {
    const headings = text.match(TITLE_LINE) ?? [];
    const keys = headings.map(titleKey);
    const isPresent = ({ title }: { title: string }) =>
      keys.some((key) => key.startsWith(titleKey(title)));
    if (SECTIONS.filter(isPresent).length >= 3) return true;
    const numbers = new Set(headings.flatMap((heading) => numberIn(heading) ?? []));
    const hasBound = /LOOP_TIMEOUT|USD_PER_RUN_CAP|MAX_ITERATIONS/.test(text);
    return numbers.size >= ENOUGH_NUMBERS && hasBound;
  },
  sections: SECTIONS,
  sectionsInOrder: true,
  findSections: findPlanSections,
  // A draft, as after `reopen`, may be rewritten.
  items: {
    task: { read: tasksOf, isFreed: (_, now) => now !== undefined && stateOf(now) === "draft" },
  },
  nodes: { Criterion: criteriaOf },
  summarize,
  examplePath: "LOOP_PLAN.md",
};

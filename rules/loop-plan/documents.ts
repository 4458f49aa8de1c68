import type { DocumentKind } from "planlint";
import { titleKey } from "planlint/markdown";
import { criteriaOf } from "./loops.ts";
import { SECTIONS } from "./sections.ts";
import { summarize } from "./summary.ts";

export const plan: DocumentKind = {
  files: ["**/LOOP_PLAN.md"],
  format: "markdown",
  detect({ text }) {
    const headings = text.match(/^ {0,3}#{1,6}\s.*|^.+(?=\n {0,3}(?:-{2,}|=+)[ \t]*$)/gm) ?? [];
    const keys = headings.map(titleKey);
    const isPresent = ({ title }: { title: string }) =>
      keys.some((key) => key.startsWith(titleKey(title)));
    return SECTIONS.filter(isPresent).length >= 3;
  },
  sections: SECTIONS,
  sectionsInOrder: true,
  nodes: { Criterion: criteriaOf },
  summarize,
  examplePath: "LOOP_PLAN.md",
};

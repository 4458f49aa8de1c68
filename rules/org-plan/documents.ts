import { memoize } from "planlint/authoring";
import type { Document, DocumentKind } from "planlint/authoring";
import { orgOf, structuralLines } from "./parser.ts";
import { summarize } from "./summary.ts";
import { outline } from "./outline.ts";
import { dropStep, tasksOf } from "./tasks.ts";

/** The starts of the lines that are outside source blocks. */
const startsOf = memoize(
  ({ sourceCode }: Document) => new Set(structuralLines(sourceCode).map(({ range }) => range[0])),
);

export const plan: DocumentKind = {
  ...outline.documents.plan,
  // Other Org files are people's notes, under any preset.
  when: ({ path, text, named }) =>
    named || /(?:^|\/)\.gestalt\//.test(path) || /^[ \t]*:REVIEW_STATUS:/im.test(text),
  format: {
    comments: (document) => orgOf(document).comments,
    dependencies: (document) =>
      orgOf(document).keywords.flatMap(({ key, value }) => (key === "DEPENDS_ON" ? value : [])),
    isCode: (document, offset) => !startsOf(document).has(offset),
  },
  items: { task: { read: tasksOf, drop: dropStep } },
  nodes: {
    Milestone: (document) => orgOf(document).milestones,
    Step: (document) => orgOf(document).items.filter((item) => item.level === 2),
  },
  summarize,
  examplePath: ".gestalt/search.org",
};

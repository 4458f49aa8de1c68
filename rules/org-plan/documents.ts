import type { DocumentKind } from "planlint/authoring";
import { orgOf } from "./parser.ts";
import { summarize } from "./summary.ts";
import { outline } from "./outline.ts";

export const plan: DocumentKind = {
  ...outline.documents.plan,
  // Other Org files are people's notes, under any preset.
  when: ({ path, text, named }) =>
    named || /(?:^|\/)\.gestalt\//.test(path) || /^[ \t]*:REVIEW_STATUS:/im.test(text),
  format: { comments: (document) => orgOf(document).comments },
  nodes: {
    Milestone: (document) => orgOf(document).milestones,
    Step: (document) => orgOf(document).items.filter((item) => item.level === 2),
  },
  summarize,
  examplePath: ".gestalt/search.org",
};

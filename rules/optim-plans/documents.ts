import type { DocumentKind } from "planlint/authoring";
import { findingsOf } from "./artifacts/findings.ts";
import { artifactAt, isLatest } from "./artifacts/folder.ts";
import { planOf, tasksOf } from "./artifacts/plan.ts";
import { FOLDER, RUN } from "./examples.ts";
import { summarizePlan, summarizeRun } from "./summary.ts";
import { outline } from "./outline.ts";

/** A file beside the versions has no tasks, and is not listed as a plan. */
const ASIDE = { format: "markdown", items: {}, summarize: () => undefined } as const;

export const documents: Readonly<Record<string, DocumentKind>> = {
  comments: {
    ...outline.documents.comments,
    when: ({ path }) => artifactAt(path) !== undefined,
    ...ASIDE,
    nodes: { ReviewFinding: findingsOf },
    examplePath: `${FOLDER}/PLAN_v1_reviewer_comments.md`,
  },
  plan: {
    ...outline.documents.plan,
    when: ({ path }) => artifactAt(path) !== undefined,
    format: "markdown",
    // A new version takes the place of all that an earlier one says.
    items: {
      task: {
        read: tasksOf,
        isFreed: ({ document }, _, workspace) => !isLatest(workspace, document),
      },
    },
    nodes: { Definition: (document) => planOf(document).definitions },
    summarize: summarizePlan,
    examplePath: `${FOLDER}/PLAN_v1.md`,
  },
  // Claimed so that a version with a mistyped name is not passed over in silence.
  other: { ...outline.documents.other, ...ASIDE },
  events: {
    ...outline.documents.events,
    format: {},
    mayBeEmpty: true,
    summarize: summarizeRun,
    examplePath: `${RUN}/events.jsonl`,
  },
  state: { ...outline.documents.state, format: {} },
};

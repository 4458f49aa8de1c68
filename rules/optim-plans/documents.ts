import type { DocumentKind } from "planlint/authoring";
import { findingsOf } from "./artifacts/findings.ts";
import { AREA, artifactAt } from "./artifacts/folder.ts";
import { planOf } from "./artifacts/plan.ts";
import { FOLDER, RUN } from "./examples.ts";
import { STATE_FOLDER } from "./state/store.ts";
import { summarizePlan, summarizeRun } from "./summary.ts";

const inFolders = (name: string) => [`${AREA}/*/${name}`, `**/${AREA}/*/${name}`];
const inState = (...names: string[]) => names.map((name) => `${STATE_FOLDER}/${name}`);
const unlisted = () => undefined;

export const documents: Readonly<Record<string, DocumentKind>> = {
  comments: {
    files: inFolders("PLAN_v*_comments.md"),
    when: ({ path }) => artifactAt(path) !== undefined,
    format: "markdown",
    nodes: { ReviewFinding: findingsOf },
    summarize: unlisted,
    examplePath: `${FOLDER}/PLAN_v1_reviewer_comments.md`,
  },
  plan: {
    files: inFolders("PLAN_v*.md"),
    when: ({ path }) => artifactAt(path) !== undefined,
    format: "markdown",
    nodes: { Definition: (document) => planOf(document).definitions },
    summarize: summarizePlan,
    examplePath: `${FOLDER}/PLAN_v1.md`,
  },
  // Claimed so that a version with a mistyped name is not passed over in silence.
  other: {
    files: [...inFolders("{PLAN,Plan,plan}*.md"), ...inFolders("EXECUTION_SUMMARY.md")],
    inFolder: [],
    format: "markdown",
    summarize: unlisted,
  },
  events: {
    base: "git",
    files: inState("runs/*/events.jsonl"),
    format: {},
    mayBeEmpty: true,
    summarize: summarizeRun,
    examplePath: `${RUN}/events.jsonl`,
  },
  state: {
    base: "git",
    files: inState(
      "config.json",
      "worktrees/*/active.json",
      "runs/*/run.json",
      "runs/*/runtime.json",
    ),
    format: {},
  },
};

import { posix } from "node:path";
import { defineRule, folderOf, quote } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { artifactAt, artifactsIn, fileName } from "../artifacts/folder.ts";
import type { Artifact } from "../artifacts/folder.ts";
import { FOLDER, ITEMS } from "../examples.ts";

export const versions = defineRule({
  documents: ["optim-plans/plan", "optim-plans/comments", "optim-plans/other"],
  summary: "Versions count from 1 without gaps, and each has at most one file of comments.",
  why: "Each version answers the comments on the one before it. A gap loses that step of the argument.",
  examples: {
    invalid: [
      {
        path: `${FOLDER}/PLAN_v2.md`,
        text: ITEMS,
        reports: ["1:1-1:1 error: PLAN_v1.md is missing."],
      },
      {
        path: `${FOLDER}/PLAN_v1_reviewer_comments.md`,
        text: "No findings.\n",
        reports: ["1:1-1:1 error: These are comments on PLAN_v1.md, which is missing."],
      },
    ],
    valid: [
      { path: `${FOLDER}/PLAN_v2.md`, text: ITEMS, files: { [`${FOLDER}/PLAN_v1.md`]: ITEMS } },
    ],
  },
  create({ document, workspace, report }) {
    const own = artifactAt(document.path);
    const problem = own
      ? misplaced(own, artifactsIn(workspace, folderOf(document)))
      : misnamed(posix.basename(document.path));
    if (problem) report(problem);
  },
});

function misnamed(name: string): Problem | undefined {
  const [, number, rest] = /^plan[ _-]?v?(\d+)(?!\d)(\.md|.*comments?\.md)$/i.exec(name) ?? [];
  if (number === undefined) return undefined;
  const mode = rest === ".md" ? undefined : /critic/i.test(name) ? "criticizer" : "reviewer";
  return {
    message: `${quote(name)} is not read as part of the plan.`,
    hint: `Rename it to ${fileName(Number(number), mode)}.`,
  };
}

function misplaced({ version, mode }: Artifact, all: readonly Artifact[]): Problem | undefined {
  const has = (name: string) => all.some(({ path }) => posix.basename(path) === name);
  if (mode === undefined) {
    if (version === 0)
      return { message: "Versions count from 1.", hint: `Rename it to ${fileName(1)}.` };
    if (version === 1 || has(fileName(version - 1))) return undefined;
    const next =
      (all.findLast((other) => !other.mode && other.version < version)?.version ?? 0) + 1;
    return {
      message: `${fileName(version - 1)} is missing.`,
      hint: `Restore it, or rename this file to ${fileName(next)}.`,
    };
  }
  if (!has(fileName(version))) {
    return {
      message: `These are comments on ${fileName(version)}, which is missing.`,
      hint: "Name them after the version that they review.",
    };
  }
  if (mode === "reviewer" || !has(fileName(version, "reviewer"))) return undefined;
  return {
    message: `${fileName(version)} has both a reviewer's and a criticizer's comments.`,
    hint: "Write the next version, and make these its comments.",
  };
}

import { posix } from "node:path";
import { defineRule, folderOf, quote } from "planlint/authoring";
import { artifactAt, artifactsIn, fileName } from "../artifacts/folder.ts";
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
    const fault = (message: string, hint: string) => report({ message, hint });
    const name = posix.basename(document.path);
    const { version, mode } = artifactAt(name) ?? {};
    if (version === undefined) {
      const meant = meantName(name);
      if (meant) fault(`${quote(name)} is not read as part of the plan.`, `Rename it to ${meant}.`);
      return;
    }

    const all = artifactsIn(workspace, folderOf(document));
    const has = (file: string) => all.some(({ path }) => posix.basename(path) === file);
    const [plan, previous] = [fileName(version), fileName(version - 1)];
    if (!mode && version === 0) {
      fault("Versions count from 1.", `Rename it to ${fileName(1)}.`);
    } else if (!mode && version > 1 && !has(previous)) {
      const last = all.findLast((other) => !other.mode && other.version < version)?.version ?? 0;
      fault(`${previous} is missing.`, `Restore it, or rename this file to ${fileName(last + 1)}.`);
    } else if (mode && !has(plan)) {
      const hint = "Name them after the version that they review.";
      fault(`These are comments on ${plan}, which is missing.`, hint);
    } else if (mode === "criticizer" && has(fileName(version, "reviewer"))) {
      const hint = "Write the next version, and make these its comments.";
      fault(`${plan} has both a reviewer's and a criticizer's comments.`, hint);
    }
  },
});

/** What a file such as `plan-2.md` was meant to be called. */
function meantName(name: string): string | undefined {
  const [, number, rest] = /^plan[ _-]?v?(\d+)(?!\d)(\.md|.*comments?\.md)$/i.exec(name) ?? [];
  const mode = rest === ".md" ? undefined : /critic/i.test(name) ? "criticizer" : "reviewer";
  return number && fileName(Number(number), mode);
}

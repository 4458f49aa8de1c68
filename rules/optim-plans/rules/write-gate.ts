import { relative, sep } from "node:path";
import { defineRule } from "planlint/authoring";
import { ABORT, nextStep } from "../state/next-step.ts";
import { Run } from "../state/run.ts";
import { howToWiden, isOutOfScope } from "../state/scope.ts";
import { Store } from "../state/store.ts";
import { FOLDER, ITEMS } from "../examples.ts";

const setup = [["optim-plans/init", { topic: "search" }]] as const;

export const writeGate = defineRule({
  summary:
    "While this worktree has an active run, only its artifact folder is written and, once it is approved, its manifest's allowed paths.",
  why: "The user asked for a plan. Code that is written first makes the approval a formality.",
  examples: {
    invalid: [
      {
        path: "src/search.ts",
        text: "export {};\n",
        staged: true,
        setup,
        reports: [
          "1:1-1:1 error: The run is not approved, so only docs/optim-plans/2026-03-02-search/ may be written.",
        ],
      },
    ],
    valid: [{ path: `${FOLDER}/PLAN_v1.md`, text: ITEMS, staged: true, setup }],
  },
  checkWrite({ path, workspace, report }) {
    const store = Store.find(workspace);
    const run = store && Run.active(store);
    if (!run) return;
    const file = workspace.realPath(path);
    const isIn = (folder: string) =>
      relative(workspace.realPath(folder), file).split(sep)[0] !== "..";

    if (isIn(store.folder)) {
      if (file === workspace.realPath(store.configFile)) return;
      return report({
        message: "Only the controller writes the state of a run.",
        hint: nextStep(run).advice,
      });
    }
    if (!isIn(store.root) || isIn(run.folder)) return;
    if (run.isApproved) {
      // What Git ignores, such as build output, is not part of the work.
      if (!isOutOfScope(run, path) || workspace.git.isIgnored(path)) return;
      return report({
        message: `The approved manifest does not allow ${path}.`,
        hint: howToWiden(run),
      });
    }
    report({
      message: `The run is not approved, so only ${run.folder}/ may be written.`,
      hint: [nextStep(run).advice, { text: "If the user gives the plan up:", command: ABORT }],
    });
  },
});

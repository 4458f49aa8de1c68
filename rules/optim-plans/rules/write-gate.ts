import { defineRule, isInside } from "planlint/authoring";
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
    invalid: { path: "src/search.ts", text: "export {};\n", staged: true, setup },
    reports: [
      "1:1-1:1 error: The run is not approved, so only docs/optim-plans/2026-03-02-search/ may be written.",
    ],
    valid: { path: `${FOLDER}/PLAN_v1.md`, text: ITEMS, staged: true, setup },
  },
  checkWrite({ path, workspace, report }) {
    const run = Run.active(Store.find(workspace));
    if (!run) return;
    const [{ store }, file] = [run, workspace.realPath(path)];
    const isIn = (folder: string) => isInside(workspace.realPath(folder), file);

    if (isIn(store.folder)) {
      const message = "Only the controller writes the state of a run.";
      if (!isIn(store.configFile)) report({ message, hint: nextStep(run).advice });
    } else if (!isIn(store.root) || isIn(run.folder)) {
      return;
    } else if (!run.isApproved) {
      report({
        message: `The run is not approved, so only ${run.folder}/ may be written.`,
        hint: [nextStep(run).advice, { text: "If the user gives the plan up:", command: ABORT }],
      });
    } else if (isOutOfScope(run, path) && !workspace.git.isIgnored(path)) {
      // What Git ignores, such as build output, is not part of the work.
      report({ message: `The approved manifest does not allow ${path}.`, hint: howToWiden(run) });
    }
  },
});

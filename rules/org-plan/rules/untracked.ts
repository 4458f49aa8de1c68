import { defineRule, shellWord } from "planlint/authoring";
import { milestone } from "../examples.ts";

export const untracked = defineRule({
  summary:
    "The plan is neither staged nor tracked by Git, and under `--since` is in no commit of the range.",
  why: "An Org plan is one workspace's live state. The protocol keeps it out of history without exception.",
  documents: "org-plan",
  examples: {
    invalid: { text: milestone("TODO"), staged: true },
    reports: ["1:1-1:1 error: The plan is staged or committed in Git."],
    valid: { text: milestone("TODO"), files: { ".gitignore": ".gestalt/\n" }, staged: true },
  },
  create({ filename, workspace, report }) {
    if (!workspace.git.isTracked(filename)) return;
    report({
      message: "The plan is staged or committed in Git.",
      hint: `Run "git rm --cached ${shellWord(workspace.show(filename))}", and add .gestalt/ to .gitignore.`,
    });
  },
  checkCommit({ document: { path }, commit, workspace, report }) {
    // A plan that is still tracked has its error already.
    if (workspace.git.isTracked(path) && workspace.stat(path)) return;
    report({
      message: `The plan is in the commit ${commit}, though Git no longer tracks it.`,
      hint: `Take it out of that commit, and any later one that has it: git rebase --interactive ${commit}^`,
    });
  },
});

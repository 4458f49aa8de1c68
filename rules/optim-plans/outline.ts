// What a run knows of this pack before it has found one of its files.
import { join } from "node:path";
import type { PackOutline } from "planlint/authoring";

export const AREA = "docs/optim-plans";
/** In the Git common directory. */
export const STATE_FOLDER = "optim-plans";

const inFolders = (name: string) => [`${AREA}/*/${name}`, `**/${AREA}/*/${name}`];
const inState = (...names: string[]) => names.map((name) => `${STATE_FOLDER}/${name}`);

export const outline = {
  name: "optim-plans",
  settings: {},
  documents: {
    comments: { files: inFolders("PLAN_v*_comments.md") },
    plan: { files: inFolders("PLAN_v*.md") },
    other: {
      files: [...inFolders("{PLAN,Plan,plan}*.md"), ...inFolders("EXECUTION_SUMMARY.md")],
      inFolder: [],
    },
    events: { base: "git", files: inState("runs/*/events.jsonl") },
    state: {
      base: "git",
      files: inState(
        "config.json",
        "worktrees/*/active.json",
        "runs/*/run.json",
        "runs/*/runtime.json",
      ),
    },
  },
  hasGate(workspace) {
    const commonDir = workspace.git.repository?.commonDir;
    return commonDir !== undefined && workspace.stat(join(commonDir, STATE_FOLDER)) !== undefined;
  },
} satisfies PackOutline;

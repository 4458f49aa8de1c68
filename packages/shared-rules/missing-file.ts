import { posix } from "node:path";
import { TreeWorkspace } from "#config";
import { disk } from "#files";
import { defineRule, groupBy, listOf, memoize } from "#kernel";
import { FileIndex, filesMadeBy, hasId, isPlaceholder, nameOf } from "#plan";
import { changed } from "./examples.ts";

const tick = changed("[ ] T002", "[x] T002");

export const missingFile = defineRule({
  severity: "warn",
  summary: "When a task is ticked, each file that it was to make is there.",
  why: "A tick with no file is work that was never done, or a plan that names the wrong path. A file that the task only reads, runs, tests or removes does not count. Nor does a bare name, a pattern, what Git ignores, or a name that exists in another folder or with another extension.",
  holds: "settled",
  sendsBack: true,
  examples: {
    invalid: tick,
    reports: ["2:7-2:11 warning: T002 is ticked, but src/total.ts does not exist."],
    valid: { ...tick, files: { "src/total.ts": "export {};\n" } },
  },
  checkPlanChange({ change, after, workspace, previous, report }) {
    if (!(workspace instanceof TreeWorkspace)) return;
    const isThere = (file: string) =>
      // Under --staged, the file may be written and not yet added. One that is gone now was made once.
      [workspace, previous].some((each) => each.stat(file)) || disk.stat(workspace.absolute(file));
    const absent = change.ticked
      .filter((task) => task.document === after)
      .flatMap((task) => filesMadeBy(task).map((file) => ({ task, file })))
      .filter(({ file }) => isOneFile(file) && !isThere(file));
    if (absent.length === 0) return;

    const root = workspace.inRepository(".");
    const ignored = workspace.repository?.ignoredAmong(
      absent.map(({ file }) => posix.join(root, file)),
    );
    const missing = absent.filter(({ file }) => {
      const { files, isUnclear } = filesOf(workspace).match(root, file);
      return files.length === 0 && !isUnclear && !ignored?.has(posix.join(root, file));
    });
    for (const [node, own] of groupBy(missing, ({ task }) => task)) {
      const files = own.map(({ file }) => file);
      report({
        node,
        message: `${hasId(node) ? nameOf(node) : "The task"} is ticked, but ${listOf(files)} ${files.length > 1 ? "do" : "does"} not exist.`,
        hint: "Do the work, or reopen the task. If the work is in another file, correct the path in the task.",
      });
    }
  },
});

/** Not a bare name, a folder, a pattern, or a path that leaves the workspace. */
function isOneFile(path: string): boolean {
  if (!path.includes("/") || path.endsWith("/")) return false;
  return !/[*{]|^\.(?:\.|git)\//.test(path) && !isPlaceholder(path);
}

const filesOf = memoize((workspace: TreeWorkspace) => {
  const { repository } = workspace;
  if (!repository) return new FileIndex(new Set(workspace.find("**")));
  const deleted = repository.listed("--deleted");
  const all = repository.listed("--cached", "--others", "--exclude-standard");
  return new FileIndex(new Set([...all].filter((path) => !deleted.has(path))));
});

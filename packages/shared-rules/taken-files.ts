import { posix } from "node:path";
import { TreeWorkspace } from "#config";
import { cached, defineRule, memoize, packOf, rivalOf } from "#kernel";
import { SPEC, TASKS } from "./examples.ts";

const CONFIG = ".planlintrc.yaml";
const SPEC_TEXT = "# Feature Specification: Cart\n";
const house = (glob: string) =>
  `plugins: [{ name: house, documents: { spec: { files: ["${glob}"], format: markdown } } }]\n`;

export const takenFiles = defineRule({
  summary: "A pack of the config does not take files from another pack that is on.",
  why: "A file belongs to one pack, so the other pack's rules no longer run on it. Taking part of a plan is an error, since the rest is then checked without it.",
  examples: {
    invalid: {
      path: SPEC,
      text: SPEC_TEXT,
      files: { [TASKS]: "- [ ] T001 Add\n", [CONFIG]: house("specs/*/spec.md") },
    },
    reports: [
      "1:1-1:1 error: The pack house takes this file from spec-kit, which checks tasks.md without it.",
    ],
    valid: { path: SPEC, text: SPEC_TEXT, files: { [CONFIG]: house("notes/*.md") } },
  },
  create({ document, workspace, report }) {
    const own = packOf(document.kind);
    if (!(workspace instanceof TreeWorkspace) || workspace.config.catalog.isLazy(own)) return;
    const rival = rivalOf(workspace, document);
    if (rival === undefined) return;

    const files = workspace.planFolder(rival, document.path)?.files ?? [];
    const left = files.find(({ path }) => workspace.claim(path)?.kind.pack === rival);
    const hint = `To add checks to these files, take "documents" out of ${own}, and give its rules "documents: ${rival}". To replace ${rival}, give your pack that name, or leave it out of "extends".`;
    if (left) {
      const message = `The pack ${own} takes this file from ${rival}, which checks ${posix.basename(left.path)} without it.`;
      report({ message, hint });
    } else if (firstTaken(workspace, own, rival) === document.path) {
      const message = `The pack ${own} takes plans from ${rival}, whose rules no longer run on them.`;
      report({ message, hint, severity: "warn" });
    }
  },
});

const firstsIn = memoize<TreeWorkspace, Map<string, string | undefined>>(() => new Map());

/** The cause is one, so it is reported on one file. */
function firstTaken(workspace: TreeWorkspace, pack: string, rival: string): string | undefined {
  return cached(firstsIn(workspace), `${pack} ${rival}`, () => {
    return workspace.documents(pack).find((each) => rivalOf(workspace, each) === rival)?.path;
  });
}

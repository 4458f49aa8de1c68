import { posix } from "node:path";
import { defineRule } from "#kernel";
import { planOf } from "#plan";

export const requiredFiles = defineRule({
  summary: "A plan has the documents that its other documents require.",
  why: "A document that builds on another cannot be checked, or followed, without it.",
  create({ document, workspace, report }) {
    const plan = planOf(workspace, document);
    for (const name of document.declaration.requires ?? []) {
      const id = `${plan.protocol.pack}/${name}`;
      const reporter = plan.documents.find(({ declaration }) =>
        declaration.requires?.includes(name),
      );
      if (plan.filesOf([id]).length > 0 || reporter?.path !== document.path) continue;
      const { files = [] } = document.kinds[id] ?? {};
      const [glob = ""] = typeof files === "function" ? files(document.settings) : files;
      const file = posix.join(workspace.show(plan.folder?.path ?? "."), posix.basename(glob));
      report({ message: `The plan has no ${name}.`, hint: `Add ${file}.` });
    }
  },
});

// Puts a text in the place of a fixture's file, and runs on it all that reads a document.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { converge } from "#commands";
import { changeAt, changeTo, judgeChange } from "#history";
import { Project } from "../packages/config/project.ts";
import { findTargets } from "../packages/config/targets.ts";
import { disk } from "../packages/files/disk.ts";
import { lint } from "../packages/kernel/lint/engine.ts";
import { builtins } from "../packages/planlint/builtins.ts";
import { Driver } from "./optim-run.ts";
import { ROOT, Sandbox } from "./sandbox.ts";

/** Every document of the fixtures, and the state of a controller's run. */
export async function specimens() {
  const box = new Sandbox({ warm: true });
  process.on("exit", () => box.remove());
  new Driver(box).planned().round("high");
  for (const name of readdirSync(join(ROOT, "fixtures")).filter((each) => each !== "drifted")) {
    box.copy(name, name);
    if (!box.has(`${name}/.planlintrc.yaml`))
      box.write({ [`${name}/.planlintrc.yaml`]: "extends: [all]" });
  }

  const project = Project.open(builtins, { cwd: box.root });
  return (await findTargets(project, ["."])).flatMap(({ shown, workspace, path }) => {
    const text = workspace.read(path);
    return text
      ? { name: shown, text, read: (changed) => read(project, join(box.root, shown), changed) }
      : [];
  });
}

async function read(project, file, text) {
  const change = changeTo(disk, new Map([[file, text]]));
  const { workspace: past, path } = await project.over(disk).targetOf(file);
  const workspace = past.over(change.after);
  const claim = changeAt(path, { past, present: workspace, named: false })?.after.claim;
  if (!claim) return { diagnostics: [] };
  const diagnostics = lint(workspace, claim);
  for (const via of ["edit", "range"]) {
    diagnostics.push(...(await judgeChange(project, change, { via, actor: "agent" })));
  }
  if (claim.problem) return { diagnostics };

  const summary = workspace.summaryOf(claim.document);
  return { diagnostics, summary, fix: () => converge(workspace, claim) };
}

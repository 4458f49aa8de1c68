// Puts a text in the place of a fixture's file, and runs on it all that reads a document.
import { join } from "node:path";
import {
  converge,
  disk,
  findChanges,
  judgeChange,
  overlay,
  Project,
  Targets,
} from "../packages/kernel/mod.ts";
import { builtins } from "../packages/planlint/builtins.ts";
import { Driver } from "./optim-run.ts";
import { Sandbox } from "./sandbox.ts";

/** Every document of the fixtures, and the state of a controller's run. */
export async function specimens() {
  const box = new Sandbox();
  process.on("exit", () => box.remove());
  new Driver(box).planned().round("high");
  for (const name of ["agent-team", "loop-plan", "optim-plans", "qstack"]) box.copy(name, name);

  const project = new Project(builtins, { cwd: box.root });
  return (await new Targets(project, disk).find(["."])).flatMap(({ shown, engine, path }) => {
    const text = engine.workspace.read(path);
    return text
      ? { name: shown, text, read: (changed) => read(project, join(box.root, shown), changed) }
      : [];
  });
}

async function read(project, file, text) {
  const after = overlay(disk, new Map([[file, text]]));
  const [change] = await findChanges(project, { before: disk, after, files: [file] });
  if (!change) return { findings: [] };
  const { claim, engine } = change.after;
  const judged = ["edit", "range"].flatMap((via) => judgeChange(change, { via, actor: "agent" }));
  const findings = [...engine.lint(claim), ...judged];
  if (claim.problem) return { findings };

  const { declaration, format } = claim.kind;
  const summary = (declaration.summarize ?? format.summarize)?.(claim.document, engine.workspace);
  return { findings, summary, fix: () => converge(engine, claim) };
}

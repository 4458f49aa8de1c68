import { join } from "node:path";
import type { Project } from "#config";
import { disk } from "#files";
import { filesHolding } from "#git";
import type { Comparison } from "#git";
import type { ChangedPlan } from "#history";
import { commandLine, diagnosticOf, listOf, packOf, quote, relativePath } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { filesMadeBy, GIVEN_UP, hasId, isOpen, nameOf, partsOf, planOf } from "#plan";
import type { Start } from "./session.ts";

// Finds the open tasks whose files a session has made.

/** Each is asked about as if a rule had found it. No config can speak of this name. */
const RULE = "planlint";

export async function dueTicks(
  project: Project,
  work: Comparison,
  start: Start,
  changed: readonly ChangedPlan[],
): Promise<FullDiagnostic[]> {
  const { repository } = project;
  const wasDirty = new Set(start.others);
  const written = new Set(work.files.filter((file) => !wasDirty.has(file) && disk.stat(file)));
  const made = new Set([...written].filter((file) => !work.before.stat(file)));
  if (!repository || made.size === 0) return [];

  // The work was done for the plan in which it is ticked, whichever other plan names the file.
  const explained = new Set(
    changed.flatMap(({ change, present }) =>
      change.ticked.flatMap(({ files }) => files.map((file) => present.realPath(file))),
    ),
  );
  const ends = [...made].map((file) =>
    relativePath(repository.root, file).split("/").slice(-2).join("/"),
  );
  const due: FullDiagnostic[] = [];
  for (const holder of filesHolding(repository, ends, ["*.md"])) {
    const { workspace, path } = await project.targetOf(join(repository.root, holder));
    const document = workspace.mayClaim(path) ? workspace.document(path) : undefined;
    const pack = document && packOf(document.kind);
    if (!document || !pack || !workspace.config.catalog.pack(pack).pack.actions?.tick) continue;
    const plan = planOf(workspace, document);
    const isSetAside = plan.state === "untracked" || GIVEN_UP.test(plan.state ?? "");
    if (isSetAside || workspace.summaryOf(document)?.finished) continue;

    const real = (file: string) => workspace.realPath(file);
    const ofDoneTasks = plan.tasks.flatMap(({ done, files }) => (done ? files.map(real) : []));
    const taken = new Set([...explained, ...ofDoneTasks]);
    for (const task of plan.tasks.filter(isOpen)) {
      const files = filesMadeBy(task).filter((file) => !/[*{]|\/$/.test(file));
      const fresh = files.filter((file) => made.has(real(file)) && !taken.has(real(file)));
      for (const file of task.files) taken.add(real(file));
      const isDue = fresh.length > 0 && files.every((file) => written.has(real(file)));
      if (!isDue || task.document !== document || partsOf(plan, task).some(isOpen)) continue;
      const command = commandLine(pack, "tick", workspace.show(path), task.id);
      const problem = {
        node: task,
        message: `${hasId(task) ? nameOf(task) : quote(task.title)} is open, but this session has made ${listOf(fresh)}.`,
        hint: [
          { text: "If the task is done, run:", command },
          "If it is not, leave it open, and tell the user what is left.",
        ],
      };
      due.push(
        diagnosticOf(problem, { workspace, rule: RULE, severity: "warn", subject: document }),
      );
    }
  }
  return due;
}

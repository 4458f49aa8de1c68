import { TreeWorkspace } from "#config";
import type { ResolvedConfig } from "#config";
import { firstCommitOf } from "#git";
import { defineRule, packOf } from "#kernel";
import type { CommandHint } from "#kernel";
import { changed, tasks, TASKS } from "./examples.ts";

const files = { ".planlintrc.yaml": "extends: [kiro]\nretired: [spec-kit]\n" };

export const retired = defineRule({
  summary: "No plan is started in a protocol that the config lists under `retired`.",
  why: "A team that has switched protocols still finishes its old plans. An agent that copies them would keep the old protocol alive for ever.",
  examples: {
    invalid: { path: TASKS, text: tasks, files, staged: true },
    reports: ["1:1-1:1 error: This plan is new, but spec-kit is retired."],
    valid: { ...changed("Store", "Keep"), files },
  },
  checkPlanChange({ change, after, previous, workspace, report }) {
    if (!(workspace instanceof TreeWorkspace)) return;
    if (!after || change.before || after !== change.after?.documents[0]) return;
    const pack = packOf(after.kind);
    if (!workspace.config.retired.has(pack)) return;
    const plan = workspace.summaryOf(after)?.plan ?? after.path;
    // Finishing an old plan may add a document to its folder, or a record with no work in it.
    if (previous.stat(plan) || (change.isFinished && change.after.tasks.length === 0)) return;
    if (wasStartedEarlier(workspace, after.path, pack)) return;
    report({
      message: `This plan is new, but ${pack} is retired.`,
      hint: insteadOfRetired(workspace.config),
    });
  },
});

/** A branch may have begun its plan before the switch reached it. The config is then without the pack under that key. */
function wasStartedEarlier(workspace: TreeWorkspace, path: string, pack: string): boolean {
  const [{ repository }, { file }] = [workspace, workspace.config];
  if (!repository || file === undefined) return false;
  const commit = firstCommitOf(repository, workspace.inRepository(path), "HEAD");
  if (!commit) return false;
  const retires = new RegExp(String.raw`\bretired\b[^]*\b${pack}\b`);
  const then = new TextDecoder().decode(repository.fileAt(commit, workspace.inRepository(file)));
  return retires.test(workspace.read(file) ?? "") && !retires.test(then);
}

/** The packs that a config has chosen by name for its plans, less the retired ones. */
export function successorsIn({ packs, retired, kinds }: ResolvedConfig): string[] {
  const chosen = kinds.filter(({ pack, byDetection }) => !byDetection && !retired.has(pack));
  return [...packs.keys()].filter((name) => chosen.some(({ pack }) => pack === name));
}

/** What to tell someone who starts a plan in a protocol that is retired. */
export function insteadOfRetired(config: ResolvedConfig): CommandHint {
  const [name] = successorsIn(config);
  if (name === undefined) return { text: "Ask the user which protocol new plans follow." };
  const [template] = Object.keys(config.catalog.pack(name).pack.templates ?? {});
  const command = template ? `planlint new ${name}/${template} TOPIC` : `planlint guide ${name}`;
  return { text: `New plans follow ${name}. Run:`, command };
}

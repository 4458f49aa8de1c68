// Which protocols a repository uses, and what an agent is told of them at its start.
import { resolve } from "node:path";
import { asRunnable, findTargets } from "#config";
import type { Project, ResolvedConfig } from "#config";
import { realPath } from "#files";
import { claimOf, count, quote, suggest, UsageError } from "#kernel";
import { successorsIn } from "#shared-rules";
import { statusOf } from "#status";
import { guideOf, runnableGuide } from "./guide.ts";
import type { Guide } from "./guide.ts";

/** Hosts take 10,000 characters. */
const MAX_BRIEF = 9000;
const MAX_PLANS = 12;

/** By default, of the packs that have plans here, and of those that a config has chosen by name. */
export async function guidesOf(project: Project, pack?: string): Promise<Guide[]> {
  const configs = new Map<string, ResolvedConfig>();
  for (const { workspace, path } of await findTargets(project, ["."])) {
    const isNews = workspace.kindsMatching(path).some((kind) => !configs.has(kind.pack));
    const name = isNews ? claimOf(workspace, path)?.kind.pack : undefined;
    if (name && !configs.has(name)) configs.set(name, workspace.config);
  }
  for (const config of project.workspaces.keys()) {
    for (const [name, { byDetection }] of config.packs) {
      const hasFiles = config.kinds.some((kind) => kind.pack === name);
      if (!byDetection && hasFiles && !configs.has(name)) configs.set(name, config);
    }
  }
  if (pack === undefined)
    return [...configs].map(([name, config]) => guideOf(config, name, project.cwd));

  const config = configs.get(pack) ?? (await project.varied({ chosenPack: pack }).configAt());
  const { outlines } = config.catalog;
  if (!outlines.has(pack))
    throw new UsageError(`${quote(pack)} is not a pack.`, suggest(pack, outlines.keys()));
  return [guideOf(config, pack, project.cwd)];
}

/** The live plans with their next steps, and the guides. Undefined where there is no plan. */
export async function sessionBrief(project: Project): Promise<string | undefined> {
  const { root } = await project.configAt();
  let here = project.movedTo(root);
  let { plans } = await statusOf(here, {});
  const top = project.repositories.around(root)?.root;
  if (plans.length === 0 && top !== undefined && top !== realPath(root)) {
    here = project.movedTo(top);
    ({ plans } = await statusOf(here, {}));
  }
  if (plans.length === 0) return undefined;

  const live = plans.filter(({ finished }) => !finished);
  const lines = live.slice(0, MAX_PLANS).map(({ path, pack, state, next }) => {
    const step = next ? ` ${next.text.slice(0, 120)}` : "";
    const command = next?.command ? ` Run: ${asRunnable(next.command)}` : "";
    return `- ${path} (${pack}${state ? `, ${state}` : ""}).${step}${command}`.slice(0, 400);
  });
  const more = live.length - MAX_PLANS;
  if (more > 0)
    lines.push(`- \`${asRunnable("planlint status")}\` lists ${count(more, "more plan")}.`);
  const place = here.cwd === project.cwd ? "" : ` Paths and commands start at ${here.cwd}.`;
  let text = `This repository's plans follow protocols that planlint checks.${place}\n`;
  if (lines.length > 0) text += `\n## Live plans\n\n${lines.join("\n")}\n`;

  // The packs of live plans come first, in case not all fit.
  const byPack = new Map(plans.toReversed().map(({ pack, path }) => [pack, path]));
  const config = await here.configAt();
  const inUse = plans.flatMap(({ pack, finished }) =>
    finished && config.retired.has(pack) ? [] : pack,
  );
  const successors = config.retired.size > 0 ? successorsIn(config) : [];
  for (const pack of new Set([...successors, ...inUse])) {
    const { workspace } = await here.targetOf(resolve(here.cwd, byPack.get(pack) ?? "_"));
    const guide = runnableGuide(guideOf(workspace.config, pack, here.cwd));
    if (text.length + guide.length < MAX_BRIEF) text += `\n${guide}`;
    else text += `\nFor the plans of ${pack}, run: ${asRunnable(`planlint guide ${pack}`)}\n`;
  }
  return text;
}

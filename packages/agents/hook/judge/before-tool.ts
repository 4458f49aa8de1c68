// PreToolUse: works out the files as they would be, and judges the change before it lands.
import { dirname } from "node:path";
import { mayBePlanOrGuard } from "#config";
import type { Project } from "#config";
import { disk, overlay, realPath } from "#files";
import { conflictsOf, since } from "#git";
import type { Comparison } from "#git";
import {
  changeTo,
  findPlanChanges,
  humanStepsIn,
  judgeChange,
  judgeGuard,
  judgeWrites,
} from "#history";
import type { Policy } from "#history";
import { claimOf, isError } from "#kernel";
import type { FullDiagnostic, Item } from "#kernel";
import { placeKeyOf } from "#plan";
import type { Payload } from "../payload.ts";
import type { ToolEdit } from "../tool-edits.ts";
import { startOf, workOf } from "./session.ts";

const RANGE: Policy = { via: "range", actor: "unknown" };

/** @param payload Names the session, whose earlier work is looked at only where there is an objection. */
export async function judgeEdits(project: Project, edits: readonly ToolEdit[], payload: Payload) {
  const touched = new Set(edits.flatMap(({ file, destination }) => [file, destination]));
  const gated = (await judgeWrites(project, touched)).filter(isError);
  const change = changeTo(disk, await contentsAfter(project, edits));
  if (change.files.length === 0) return { errors: gated, loosened: [] };

  const policy = { via: "edit", actor: "agent" } as const;
  let objections = await errorsOf(project, change, policy);
  const { catalog } = await project.configAt();
  if (objections.some(({ rule }) => catalog.rule(rule)?.checkPlanChange !== undefined)) {
    const earlier = await earlierWork(project, payload);
    objections = await errorsOf(project, change, { ...policy, ...earlier });
  }
  const errors = [...gated, ...(await withoutRepairs(project, change, objections))];
  for (const file of change.files) errors.push(...(await judgeResolution(project, change, file)));
  return { errors, loosened: (await judgeGuard(project, change, policy)).loosened };
}

/** The session may take back what it added, and may have written an item's new place already. */
async function earlierWork(project: Project, payload: Payload) {
  const start = startOf(project, payload);
  const { plans, gains } = await findPlanChanges(project, await workOf(project, start));
  const added = plans.flatMap(
    ({ change }) => change.after?.items.filter((item) => !change.earlier(item)) ?? [],
  );
  const own = new Set(start ? added.map(placeKeyOf) : []);
  return { arrived: gains(), isOwn: (item: Item) => own.has(placeKeyOf(item)) };
}

/** Only a file that may be a plan, or may decide what is checked, is read. */
async function contentsAfter(project: Project, edits: readonly ToolEdit[]) {
  const contents = new Map<string, string | null>();
  for (const edit of edits) {
    const from = await project.targetOf(edit.file);
    const to = await project.targetOf(edit.destination);
    if (!mayBePlanOrGuard(project, from) && !mayBePlanOrGuard(project, to)) continue;

    const { workspace } = from;
    const [file, destination] = [workspace.absolute(from.path), to.workspace.absolute(to.path)];
    const text = edit.apply(contents.get(file) ?? workspace.read(from.path) ?? "");
    if (text !== undefined) contents.set(file, null).set(destination, text);
  }
  return contents;
}

/**
 * Putting back a log that was rewritten through a shell is a rewrite too, seen from the disk.
 * It is let through where the file breaks the rule against HEAD now, and will not afterwards.
 */
async function withoutRepairs(project: Project, change: Comparison, objections: FullDiagnostic[]) {
  const repository = objections.length > 0 && project.repository;
  if (!repository) return objections;
  const fromHead = { ...since(repository, "HEAD"), after: change.after, files: change.files };
  const onDisk = await errorsOf(project, { ...fromHead, after: disk }, RANGE);
  const afterwards = await errorsOf(project, fromHead, { ...RANGE, actor: "agent" });

  const isFixed = (concerns: (error: FullDiagnostic) => boolean) =>
    onDisk.some(concerns) && !afterwards.some(concerns);
  return objections.filter(({ path, rule }) => {
    const fixesFile = isFixed((error) => error.path === path);
    const fixesRule = isFixed((error) => error.path === path && error.rule === rule);
    return !(fixesFile || fixesRule);
  });
}

/** An edit that resolves a conflict has no one version before it, so it is judged as the merge is. */
async function judgeResolution(project: Project, { after }: Comparison, file: string) {
  const { workspace, path } = await project.targetOf(file);
  const isMarked = workspace.read(path)?.includes("<<<<<<<") && claimOf(workspace, path)?.conflicts;
  const repository = isMarked && project.repositories.around(dirname(file));
  if (!repository) return [];
  const merge = { ...since(repository, "HEAD"), after, files: [file] };
  const errors = await errorsOf(project, merge, { ...RANGE, planRules: false });

  // A human-only step is the agent's own where neither side had taken it.
  const { ours, theirs } = conflictsOf(repository).get(realPath(file)) ?? {};
  if (!ours || !theirs) return errors;
  const humanSteps = async (side: Uint8Array) => {
    const before = overlay(disk, new Map([[file, side]]));
    return (await humanStepsIn(project, { before, after, files: [file] })).filter(isError);
  };
  const [one, other] = [await humanSteps(ours()), await humanSteps(theirs())];
  const own = one.filter(({ message }) => other.some((step) => step.message === message));
  return [...errors, ...own];
}

async function errorsOf(project: Project, change: Comparison, policy: Policy) {
  return (await judgeChange(project, change, policy)).filter(isError);
}

// What stands between finished work and its acceptance. `accept` and `next-action` both ask here.
import { commandLine, count, quote, shellWord } from "planlint/authoring";
import type { PlanFile } from "./plan-file.ts";
import { commitsOf } from "./starts.ts";

/** A gate that is shut, and the step that opens it. */
export interface Obstacle {
  readonly action: "evidence" | "commit" | "recommit";
  readonly message: string;
  /** Words in capitals are to be filled in. */
  readonly command: string;
}

const CONVENTIONAL = /^[a-z]+(?:\([^()]+\))?!?: \S/i;

export function missingEvidence(plan: PlanFile, id: string): Obstacle | undefined {
  const evidence = plan.workspace.evidence(plan.document.path).get(id);
  if (evidence?.state === "current") return undefined;
  const message = `${id} has no current evidence. ${evidence?.reason ?? "None is recorded."}`;
  const command = commandLine("evidence", plan.file, id, "--", "COMMAND");
  return { action: "evidence", message, command };
}

/** @param id The milestone, where it may have its commit already. */
export function uncommittedWork(plan: PlanFile, id?: string): Obstacle | undefined {
  const { workspace } = plan;
  const changed = workspace.git.changedSince(workspace.git.head()) ?? [];
  const [first, ...more] = changed.filter((path) => !workspace.document(path));
  if (first === undefined) return undefined;
  const others = more.length > 0 ? ` and ${count(more.length, "more file")}` : "";
  const hasCommit = id !== undefined && commitsOf(plan, id).length === 1;
  const commit = hasCommit ? "--amend --no-edit" : "--message MESSAGE";
  const message = `There is uncommitted work in ${workspace.show(first)}${others}.`;
  const command = `git add --all && ${unstage(plan)} && git commit ${commit}`;
  return { action: "commit", message, command };
}

/** A milestone has one conventional commit or, if it changed no file, none. */
export function wrongCommits(plan: PlanFile, id: string): Obstacle | undefined {
  const commits = commitsOf(plan, id);
  const [first] = commits;
  if (!first) return undefined;
  const command = `git reset --soft ${first.id.slice(0, 12)}^ && ${unstage(plan)} && git commit --message MESSAGE`;
  const recommit = (message: string): Obstacle => ({ action: "recommit", message, command });

  const fixup = commits.find(({ subject }) => /^(?:fixup|squash|amend)! /.test(subject));
  if (fixup) return recommit(`The commit ${quote(fixup.subject)} is a fixup.`);
  if (commits.length > 1) return recommit(`${id} has ${commits.length} commits, and not one.`);
  const held = first.files.find((path) => isOrgPlan(plan, path));
  if (held !== undefined) return recommit(`The commit holds the Org plan ${held}.`);
  if (CONVENTIONAL.test(first.subject)) return undefined;
  const subject = quote(first.subject);
  return recommit(`${subject} is not a conventional subject, such as "feat: cache reads".`);
}

function unstage({ file }: PlanFile): string {
  return `git reset --quiet -- ${shellWord(file)} ':/*.gestalt/*.org'`;
}

/** @param path From the repository's root. */
function isOrgPlan({ workspace, document }: PlanFile, path: string): boolean {
  const realPath = workspace.realPath(`${workspace.repositoryRoot}/${path}`);
  return realPath === workspace.realPath(document.path) || /(?:^|\/)\.gestalt\/.*\.org$/.test(path);
}

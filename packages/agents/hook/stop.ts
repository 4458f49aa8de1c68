// Stop: checks all that has changed in this run, which catches what was edited through a shell.
import type { Project } from "#config";
import { disk, overlay } from "#files";
import { committedHere, filesToJudge, forkPoint, since } from "#git";
import type { Comparison, Repository } from "#git";
import { judgeChange } from "#history";
import type { Policy } from "#history";
import { isError } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import type { ProjectsByRoot } from "./by-root.ts";
import type { Payload } from "./payload.ts";
import { startOf, untrackedPlans } from "./session.ts";
import type { Start } from "./session.ts";

/** A person may have worked here too, so the actor is not known. */
const POLICY: Policy = { via: "range", actor: "unknown", newErrors: "beyond baseline" };

export async function judgeWork(projects: ProjectsByRoot, payload: Payload) {
  const { here } = projects;
  const repository = here.repositories.around(here.cwd);
  const start = startOf(here, payload);
  const untracked = await untrackedPlans(here);
  const work = repository ? workIn(repository, start) : workOutsideGit(untracked, start);

  const errors = new Map<Project, FullDiagnostic[]>();
  const all = new Set([...work.files, ...untracked]);
  for (const [project, files] of await projects.group(all, String)) {
    const diagnostics = await judgeChange(project, { ...work, files }, POLICY);
    errors.set(project, diagnostics.filter(isError));
  }
  return errors;
}

/** From the start of the run or, where that is not known or was on another branch, from HEAD. */
function workIn(repository: Repository, start: Start | undefined): Comparison {
  const fromHead = since(repository, "HEAD");
  const head = start?.head && repository.commit(start.head);
  const base = head && forkPoint(repository, head);
  const isAhead = base !== undefined && base === head;
  const isSameBranch = base && start.branch === repository.branch();
  const hasMoved = base && base !== repository.commit("HEAD") && (isAhead || isSameBranch);
  const range = hasMoved ? since(repository, base) : fromHead;

  // The record's versions can be compared only with their own commit.
  const plans: [string, string | null][] = Object.entries(start?.plans ?? {}).filter(
    ([file]) => isAhead || start?.head === null || !range.before.stat(file),
  );
  const files = [...filesToJudge(fromHead), ...plans.map(([file]) => file)];
  if (hasMoved) {
    const own = committedHere(repository, `${base}..HEAD`, start.time);
    files.push(...filesToJudge(range).filter((file) => own.has(file)));
  } else if (start?.head === null && repository.commit("HEAD")) {
    // The run began before the first commit, so what it has committed is new, unless it was recorded.
    const own = [...committedHere(repository, "HEAD", start.time)];
    files.push(...own);
    plans.unshift(...own.map((file): [string, null] => [file, null]));
  }
  return { ...range, before: overlay(range.before, new Map(plans)), files };
}

function workOutsideGit(plans: readonly string[], start: Start | undefined): Comparison {
  const earlier = new Map([
    ...plans.map((file) => [file, null] as const),
    ...Object.entries(start?.plans ?? {}),
  ]);
  return { before: overlay(disk, earlier), after: disk, files: [...earlier.keys()] };
}

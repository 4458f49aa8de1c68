// `planlint evidence`: runs the caller's command, and records how it ended and on what content.
import { once } from "node:events";
import { join, resolve } from "node:path";
import { findTargets } from "#config";
import type { Project, TreeWorkspace } from "#config";
import { contentOf, differencesFrom, maskSecrets, saveEvidence } from "#git";
import type { Content, Repository } from "#git";
import { claimOf, codeOf, lazy, quote, suggest, UsageError } from "#kernel";
import { citedWordsOf, isNamed, tasksIn } from "#plan";

/** On Windows, a program such as npm is a batch file, which Node alone cannot start. */
const spawn = lazy<typeof import("cross-spawn")>("cross-spawn");

/** Says whether a pass was recorded, and gives a sentence for the user. */
export async function recordEvidence(
  project: Project,
  { plan, id: wanted, command }: { plan: string; id: string; command: readonly string[] },
) {
  const [program, ...args] = command;
  if (!program) throw new UsageError("The command is empty.", "Name a program after the --.");
  const { workspace, path, id, task } = await findTask(project, plan, wanted);
  const words = { title: task.title, cited: citedWordsOf(workspace, task) };
  const repository = project.repositories.neededBy("evidence", workspace.root);
  const masked = maskSecrets(command, process.env);
  const save = (status: number | null, content: Content) =>
    saveEvidence(
      repository,
      { plan: workspace.realPath(path), id },
      { version: 1, ...words, command: masked, status, time: new Date().toISOString(), content },
    );

  // If planlint itself is killed, an earlier pass must not stand.
  const before = contentOf(repository);
  await save(null, before);
  const { status, ending } = await runToItsEnd(program, args, project.cwd);
  if (status !== 0) {
    await save(status, before);
    return { passed: false, message: `${quote(masked[0])} ${ending}, so ${id} has no evidence.` };
  }

  const after = contentOf(repository);
  const edited = editedBetween(repository, workspace, [before, after]);
  await save(0, edited === undefined ? after : before);
  if (edited === undefined) return { passed: true, message: `${id} has current evidence.` };
  const advice = "Run it again or, if the command writes that file, have Git ignore it.";
  const message = `The command passed, but ${edited} changed while it ran, so the evidence for ${id} is stale. ${advice}`;
  return { passed: true, message };
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * The status is null where the command did not get to its end.
 * A signal is passed on, so that the command does not outlive planlint. That run is not a pass.
 */
async function runToItsEnd(program: string, args: readonly string[], cwd: string) {
  let received: string | undefined;
  const passOn = (signal: (typeof SIGNALS)[number]): boolean => child.kill((received = signal));
  for (const signal of SIGNALS) process.on(signal, passOn);
  const child = spawn()(program, args, { cwd, stdio: "inherit" });
  const failure = await once(child, "exit").then(() => undefined, failureOf);
  for (const signal of SIGNALS) process.off(signal, passOn);

  const [status, signal] = [child.exitCode, received ?? child.signalCode];
  if (signal) return { status: null, ending: `was killed by ${signal}` };
  if (failure) return { status: null, ending: failure };
  return { status, ending: `exited ${status ?? ""}` };
}

function failureOf(error: unknown): string {
  return codeOf(error) === "ENOENT" ? "was not found" : `failed with ${String(codeOf(error))}`;
}

/** A file that the command has made, such as a report, does not spoil its own pass. */
function editedBetween(
  repository: Repository,
  workspace: TreeWorkspace,
  [before, after]: readonly [Content, Content],
): string | undefined {
  const [paths = []] = differencesFrom(repository, [before], after);
  const isNew = (path: string) => after.files[path]?.[0] === null && !before.files[path];
  return paths.find((path) => !isNew(path) && !workspace.isPlan(join(repository.root, path)));
}

/** @param plan A document, or the folder of a plan. */
async function findTask(project: Project, plan: string, wanted: string) {
  const targets = await findTargets(project, [resolve(project.cwd, plan)]);
  const unreadable: UsageError[] = [];
  const tasks = targets.flatMap(({ workspace, path, named, shown }) => {
    const { document, problem } = claimOf(workspace, path, named) ?? {};
    if (problem) unreadable.push(new UsageError(`${shown}: ${problem.message}`, problem.hint));
    if (!document && named) throw new UsageError(`No pack claims ${shown}.`);
    // A document that does not speak for its plan, such as an earlier version, has no summary.
    if (!document || problem || !workspace.summaryOf(document)) return [];
    return tasksIn(workspace, document).map((task) => ({ workspace, path, id: task.id, task }));
  });
  const exact = tasks.filter(({ id }) => id === wanted);
  const [task, ...others] =
    exact.length > 0 ? exact : tasks.filter(({ task }) => isNamed(task, wanted));
  if (!task) {
    if (unreadable[0]) throw unreadable[0];
    const ids = tasks.map(({ id }) => id);
    const hint = ids.length > 0 ? suggest(wanted, ids) : "It has none.";
    throw new UsageError(`${quote(wanted)} is not a task of ${plan}.`, hint);
  }
  if (others.some(({ path }) => path !== task.path))
    throw new UsageError(`Several documents in ${plan} have ${wanted}.`, "Name one of them.");
  return task;
}

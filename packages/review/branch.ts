import { join, resolve } from "node:path";
import { BASELINE_FILE } from "#config";
import type { Project, ProjectOptions } from "#config";
import { readCorpus } from "#corpus";
import { realPath } from "#files";
import { between, changedFiles, endsOf } from "#git";
import type { Repository } from "#git";
import { findChanges, findPlanChanges } from "#history";
import type { ChangedPlan } from "#history";
import { cached, Globs, isInside, relativePath, UsageError } from "#kernel";
import { FileIndex } from "#plan";

// A branch as `review` and `audit` see it: its plans at both ends, and the other files that it changed.

const LOCKFILE =
  /(?:^|\/)(?:[^/]*[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?|npm-shrinkwrap\.json|go\.sum|Package\.resolved)$/;

export interface BranchOptions extends ProjectOptions {
  /** A Git ref. The range runs from its merge base with HEAD to the working tree. */
  readonly since: string;
  /** The plans. By default, those that changed, and live ones that name a changed file. */
  readonly paths?: readonly string[] | undefined;
  /** Globs, from the working directory, of the files to pass over. */
  readonly ignore?: readonly string[] | undefined;
}

export type Branch = Awaited<ReturnType<typeof openBranch>>;

/** The paths of its files start at the repository's root. */
export async function openBranch(project: Project, command: string, options: BranchOptions) {
  const repository = project.repositories.neededBy(command, project.cwd);
  const ends = endsOf(repository, options.since);
  const range = between(repository, ends);
  const places = options.paths?.length ? options.paths : undefined;
  const corpus = await readCorpus(project, places ?? ["."], { withTasks: true });
  const tasks = corpus.plans.flatMap((plan) => plan.tasks);
  // Git knows nothing of a plan that it ignores, so all of such a plan is new.
  const untracked = [...new Set(tasks.map(({ path }) => path))]
    .map((path) => realPath(resolve(project.cwd, path)))
    .filter((file) => !repository.isTracked(file));
  const withUntracked = { ...range, files: [...new Set([...range.files, ...untracked])] };
  const { plans } = await findPlanChanges(project, withUntracked);
  const wasHere = ({ change, past }: ChangedPlan) =>
    change.before && isInside(project.cwd, past.absolute(change.before.path));
  const hasPlans = corpus.emptyNote === undefined || plans.some(wasHere);
  if (!hasPlans && !places && !(await isTop(project, repository)))
    throw new UsageError(
      "This folder has no plans, so there is nothing to compare here.",
      `Run it in the folder that holds the plans, or in ${repository.root}.`,
    );

  const files = filesSince(project, repository, { base: ends.base, ignore: options.ignore });
  const versions = (await findChanges(project, range)).flatMap((each) => [each.before, each.after]);
  /** The documents that changed, by their paths now and before. */
  const documents = new Set(
    versions.flatMap(({ claim, workspace }) =>
      claim ? files.inGit(workspace.realPath(claim.document.path)) : [],
    ),
  );
  /** The changed files that a plan should account for. */
  const code = new Set(files.own.filter((path) => !documents.has(path)));
  return { ...files, project, repository, base: ends.base, range, corpus, plans, documents, code };
}

type Scope = Pick<BranchOptions, "ignore"> & { readonly base: string | undefined };

/** The files that differ from `base`, and the ways to look among them. */
function filesSince(project: Project, repository: Repository, { base, ignore = [] }: Scope) {
  const cwd = realPath(project.cwd);
  const known = new Map<string, string>();
  /** @param path From the working directory, or absolute. */
  const inGit = (path: string) =>
    cached(known, path, () => relativePath(repository.root, realPath(resolve(cwd, path))));
  const show = (path: string) => relativePath(cwd, join(repository.root, path));

  const signs = [...project.configs.builtins.packs.values()].flatMap((pack) => pack.signs ?? []);
  // A protocol's own folder holds its bookkeeping.
  const ignored = Globs.withContents([...ignore, ...signs.map((folder) => `**/${folder}`)]);
  const isPassedOver = (path: string) =>
    LOCKFILE.test(path) || path.endsWith(BASELINE_FILE) || ignored.match(show(path));

  const files = changedFiles(repository, base);
  /** Each changed file by its path and, if it has moved, by its earlier one. */
  const changed = new Map<string, string>();
  for (const { path, from = path } of files) changed.set(from, path).set(path, path);
  const changedIn = (paths: readonly string[]) => paths.flatMap((path) => changed.get(path) ?? []);
  // Run in one package, it answers for that package.
  const isOwn = (path: string) => !show(path).startsWith("../") && !isPassedOver(path);
  const own = files.map(({ path }) => path).filter(isOwn);

  const index = new FileIndex(new Set([...repository.listed("--cached"), ...changed.keys()]));
  /** The files that a plan means by a name, from the root of its workspace. */
  const match = (root: string, named: string) => index.match(inGit(root), named);
  /** The changed files that a plan means by these names. A name that could mean several means none. */
  const changedAmong = (root: string, names: readonly string[]) => {
    const clear = names.map((named) => match(root, named)).filter((each) => !each.isUnclear);
    return [...new Set(clear.flatMap((each) => changedIn(each.files)))];
  };
  return { own, inGit, show, isPassedOver, match, changedIn, changedAmong };
}

/** Whether the working directory is the top of the repository, or has a config of its own. */
async function isTop(project: Project, repository: Repository): Promise<boolean> {
  const { root, file } = await project.configAt();
  return realPath(project.cwd) === repository.root || (file !== undefined && root === project.cwd);
}

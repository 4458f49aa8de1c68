import { join, resolve } from "node:path";
import type { Project, ProjectOptions } from "#config";
import { readCorpus } from "#corpus";
import type { Corpus } from "#corpus";
import { realPath } from "#files";
import { between, changedFiles, endsOf } from "#git";
import type { Comparison, Repository } from "#git";
import { BASELINE_FILE, findChanges, findPlanChanges } from "#history";
import type { Change, ChangedPlan } from "#history";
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

/** Its paths start at the repository's root. */
export class Branch {
  /** The changed files that a plan should account for. */
  readonly code: ReadonlySet<string>;
  /** The documents that changed, by their paths now and before. */
  readonly documents: ReadonlySet<string>;
  private readonly index: FileIndex;
  /** Each changed file by its path and, if it has moved, by its earlier one. */
  private readonly changed = new Map<string, string>();
  private readonly cwd: string;
  private readonly ignore: Globs;
  private readonly paths = new Map<string, string>();

  private constructor(
    readonly project: Project,
    readonly repository: Repository,
    readonly base: string | undefined,
    readonly range: Comparison,
    readonly corpus: Corpus,
    readonly plans: readonly ChangedPlan[],
    changes: readonly Change[],
    { ignore = [] }: BranchOptions,
  ) {
    this.cwd = realPath(project.cwd);
    const signs = [...project.configs.builtins.packs.values()].flatMap((pack) => pack.signs ?? []);
    // A protocol's own folder holds its bookkeeping.
    this.ignore = Globs.withContents([...ignore, ...signs.map((folder) => `**/${folder}`)]);
    const versions = changes.flatMap(({ before, after }) => [before, after]);
    this.documents = new Set(
      versions.flatMap(({ claim, workspace }) =>
        claim ? this.inGit(workspace.realPath(claim.document.path)) : [],
      ),
    );
    const files = changedFiles(repository, base);
    for (const { path, from = path } of files) this.changed.set(from, path).set(path, path);
    this.index = new FileIndex(new Set([...repository.tracked(), ...this.changed.keys()]));
    // Run in one package, it answers for that package.
    const own = files.map(({ path }) => path).filter((path) => !this.show(path).startsWith("../"));
    this.code = new Set(
      own.filter((path) => !this.documents.has(path) && !this.isPassedOver(path)),
    );
  }

  static async open(project: Project, command: string, options: BranchOptions): Promise<Branch> {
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
    const files = [...new Set([...range.files, ...untracked])];
    const { plans } = await findPlanChanges(project, { ...range, files });
    const wasHere = ({ change, past }: ChangedPlan) =>
      change.before && isInside(project.cwd, past.absolute(change.before.path));
    const hasPlans = corpus.emptyNote === undefined || plans.some(wasHere);
    if (!hasPlans && !places && !(await isTop(project, repository)))
      throw new UsageError(
        "This folder has no plans, so there is nothing to compare here.",
        `Run it in the folder that holds the plans, or in ${repository.root}.`,
      );
    const changes = await findChanges(project, range);
    return new Branch(project, repository, ends.base, range, corpus, plans, changes, options);
  }

  /** The files that a plan means by a name, from the root of its workspace. */
  match(root: string, named: string) {
    return this.index.match(this.inGit(root), named);
  }

  /** The changed files that a plan means by these names. A name that could mean several means none. */
  changedAmong(root: string, names: readonly string[]): string[] {
    const clear = names.map((named) => this.match(root, named)).filter((each) => !each.isUnclear);
    return [...new Set(clear.flatMap(({ files }) => this.changedIn(files)))];
  }

  changedIn(files: readonly string[]): string[] {
    return files.flatMap((path) => this.changed.get(path) ?? []);
  }

  isPassedOver(path: string): boolean {
    return (
      LOCKFILE.test(path) || path.endsWith(BASELINE_FILE) || this.ignore.match(this.show(path))
    );
  }

  /** @param path From the working directory, or absolute. */
  inGit(path: string): string {
    return cached(this.paths, path, () =>
      relativePath(this.repository.root, realPath(resolve(this.cwd, path))),
    );
  }

  show(path: string): string {
    return relativePath(this.cwd, join(this.repository.root, path));
  }
}

/** Whether the working directory is the top of the repository, or has a config of its own. */
async function isTop(project: Project, repository: Repository): Promise<boolean> {
  const { root, file } = await project.configAt();
  return realPath(project.cwd) === repository.root || (file !== undefined && root === project.cwd);
}

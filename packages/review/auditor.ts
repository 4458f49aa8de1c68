// Works out an audit's findings.
import { join, posix, resolve } from "node:path";
import type { Project } from "#config";
import type { Overview, PlacedTask } from "#corpus";
import { disk, realPath } from "#files";
import { changedFiles, endsOf } from "#git";
import type { Repository } from "#git";
import { BASELINE_FILE } from "#history";
import type { Change, Version } from "#history";
import { cached, Globs, relativePath } from "#kernel";
import { ChangedFiles, pathsIn, taskChanges, tasksIn } from "#plan";

export interface AuditFinding {
  readonly kind: "untouched" | "unticked" | "unplanned";
  /** From the working directory, as `plan` is. */
  readonly file: string;
  /** The document that holds the task. */
  readonly plan?: string;
  readonly line?: number;
  readonly id?: string;
  readonly title?: string;
}

const LOCKFILE =
  /(?:^|\/)(?:[^/]*[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?|npm-shrinkwrap\.json|go\.sum|Package\.resolved)$/;

/** Its paths start at the repository's root, until they go into a finding. */
export class Auditor {
  /** The changed files that a plan should account for. */
  readonly code: ReadonlySet<string>;
  private readonly cwd: string;
  private readonly changed: ChangedFiles;
  /** The documents that changed, by their paths now and before. */
  private readonly changes = new Map<string, Change>();
  private readonly ignore: Globs;
  private readonly paths = new Map<string, string>();
  private readonly names = new Map<Overview, string[]>();

  constructor(
    project: Project,
    private readonly repository: Repository,
    changes: readonly Change[],
    { since: ref, ignore = [] }: { since: string; ignore?: readonly string[] | undefined },
  ) {
    this.cwd = realPath(project.cwd);
    this.ignore = Globs.withContents(ignore);
    for (const change of changes) {
      for (const { claim, workspace } of [change.before, change.after]) {
        if (claim) this.changes.set(this.inGit(workspace.realPath(claim.document.path)), change);
      }
    }
    const files = changedFiles(repository, endsOf(repository, ref).base);
    this.changed = new ChangedFiles(files, [...repository.tracked()]);
    // Run in one package, it answers for that package.
    const paths = files
      .map(({ path }) => path)
      .filter((path) => !this.show(path).startsWith("../"));
    this.code = new Set(
      paths.filter((path) => !this.changes.has(path) && !this.isPassedOver(path)),
    );
  }

  concerns(plan: Overview): boolean {
    if (plan.documents.some((path) => this.changes.has(this.inGit(path)))) return true;
    return !plan.finished && this.namedBy(plan).some((path) => this.code.has(path));
  }

  findings(plans: readonly Overview[]): AuditFinding[] {
    const ticked = new Map(plans.map((plan) => [plan, this.tickedIn(plan)]));
    const explained = new Set(
      [...ticked].flatMap(([plan, tasks]) =>
        tasks.flatMap((task) => this.filesOf(plan, task.files)),
      ),
    );
    const untouched = [...ticked].flatMap(([plan, tasks]) => this.untouched(plan, tasks));
    const ignored = this.repository.ignoredAmong(untouched.map(({ path }) => path));

    const planned = new Set(plans.flatMap((plan) => this.namedBy(plan)));
    const folders = new Set(plans.map(({ path }) => this.inGit(path)));
    const unplanned = [...this.code].filter(
      (path) => !planned.has(path) && !isBelow(path, folders),
    );
    return [
      ...untouched.flatMap(({ path, task }) =>
        ignored.has(path) ? [] : this.finding("untouched", path, task),
      ),
      ...plans.flatMap((plan) => this.unticked(plan, explained)),
      ...unplanned.sort().map((path) => ({ kind: "unplanned", file: this.show(path) }) as const),
    ];
  }

  /** The tasks that were ticked in the range. */
  private tickedIn({ tasks, documents }: Overview): PlacedTask[] {
    return documents.flatMap((path) => {
      const own = tasks.filter((task) => task.path === path);
      if (!own.some(({ done }) => done)) return [];
      const { before } = this.changes.get(this.inGit(path)) ?? {};
      // Git knows nothing of a plan that it ignores, so all of its ticks count.
      if (!before && this.repository.isTracked(join(this.repository.root, this.inGit(path))))
        return [];
      const earlier = (before?.claim ? [before] : this.goneLike(path)).flatMap(
        ({ claim, workspace }) =>
          claim && !claim.problem ? tasksIn(workspace, claim.document) : [],
      );
      return taskChanges(earlier, own).done;
    });
  }

  /** A plan that moved and changed much is not seen as renamed, but it has kept its name. */
  private goneLike(path: string): Version[] {
    const isLike = (old: string) => posix.basename(old) === posix.basename(path);
    return [...this.changes].flatMap(([old, { before, after }]) =>
      !after.claim && isLike(old) ? before : [],
    );
  }

  private untouched(plan: Overview, tasks: readonly PlacedTask[]) {
    const root = this.inGit(plan.root);
    const isDocumentIn = (folder: string, name: string) =>
      !name.startsWith("../") && disk.stat(resolve(this.cwd, folder, name)) !== undefined;
    // A task that names a document beside its own, such as research.md, reads that one.
    const isDocument = (named: string) =>
      plan.documents.some((path) => `/${path}`.endsWith(`/${named}`)) ||
      (plan.documents[0] !== plan.path &&
        [named, posix.basename(named)].some((name) => isDocumentIn(plan.path, name)));
    return tasks.flatMap((task) =>
      task.files.flatMap((named) => {
        const { files, isUnclear } = this.changed.match(root, named);
        const path = posix.join(root, named);
        const isExcused = isUnclear === true || isDocument(named) || this.isPassedOver(path);
        return files.length > 0 || isExcused || /^\.(?:\.|git)\//.test(path) ? [] : { path, task };
      }),
    );
  }

  /** Where several tasks name a file, a change to it is put down to a ticked one, or to the first. */
  private unticked(plan: Overview, explained: Set<string>): AuditFinding[] {
    const root = this.inGit(plan.root);
    return plan.tasks.flatMap((task) => {
      const matches =
        task.done || task.optional
          ? []
          : task.files.map((named) => this.changed.match(root, named));
      if (matches.some(({ files }) => files.length === 0)) return [];
      const files = matches.flatMap((match) => (match.isFile ? match.files : []));
      const file = files.find((path) => this.code.has(path) && !explained.has(path));
      if (file === undefined) return [];
      for (const path of files) explained.add(path);
      return this.finding("unticked", file, task);
    });
  }

  /** The changed files that a plan names anywhere. In prose, a folder such as `src/` says too little. */
  private namedBy(plan: Overview): string[] {
    return cached(this.names, plan, () => {
      const listed = [...plan.tasks, ...plan.facts].flatMap(({ files = [] }) => files);
      const prose = [...new Set(plan.facts.flatMap(({ title, text }) => [title, text ?? ""]))];
      const mentioned = pathsIn(prose.join("\n")).filter((path) => !/^[^/]*\/[*/]*$/.test(path));
      return this.filesOf(plan, [...listed, ...mentioned]);
    });
  }

  private filesOf({ root }: Overview, names: readonly string[]): string[] {
    const inGit = this.inGit(root);
    return names.flatMap((named) => this.changed.match(inGit, named).files);
  }

  private finding(kind: AuditFinding["kind"], path: string, task: PlacedTask): AuditFinding {
    const { path: plan, line, id, title } = task;
    return { kind, file: this.show(path), plan, line, id, title };
  }

  private isPassedOver(path: string): boolean {
    return (
      LOCKFILE.test(path) || path.endsWith(BASELINE_FILE) || this.ignore.match(this.show(path))
    );
  }

  private inGit(path: string): string {
    return cached(this.paths, path, () =>
      relativePath(this.repository.root, realPath(resolve(this.cwd, path))),
    );
  }

  private show(path: string): string {
    return relativePath(this.cwd, join(this.repository.root, path));
  }
}

function isBelow(path: string, folders: ReadonlySet<string>): boolean {
  const folder = posix.dirname(path);
  return folder !== "." && (folders.has(folder) || isBelow(folder, folders));
}

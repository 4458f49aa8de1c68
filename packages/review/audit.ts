// Holds the plans' summaries against the files that a Git range has changed.
import type { Project, ProjectOptions } from "#config";
import { readCorpus } from "#corpus";
import type { Unread } from "#corpus";
import { since } from "#git";
import { findChanges } from "#history";
import { UsageError } from "#kernel";
import { Auditor } from "./auditor.ts";
import type { AuditFinding } from "./auditor.ts";

export interface AuditOptions extends ProjectOptions {
  /** A Git ref. The range runs from its merge base with HEAD to the working tree. */
  readonly since: string;
  /** The plans. By default, those that changed, and live ones that name a changed file. */
  readonly paths?: readonly string[] | undefined;
  /** Globs, from the working directory, of the files to pass over. */
  readonly ignore?: readonly string[] | undefined;
  /** Finding no plan at all is a usage error, since nothing could be compared. */
  readonly strict?: boolean | undefined;
}

/** What `audit --format json` prints. */
export interface Audit {
  readonly version: 1;
  readonly since: string;
  /** Those that were audited. */
  readonly plans: readonly string[];
  /** How many files changed, less those that are passed over. */
  readonly changed: number;
  readonly findings: readonly AuditFinding[];
  readonly unreadable: readonly Unread[];
}

export async function auditOf(project: Project, options: AuditOptions): Promise<Audit> {
  const { cwd } = project;
  const repository = project.repositories.neededBy("audit", cwd);
  const range = since(repository, options.since);
  const named = options.paths ?? [];
  const corpus = await readCorpus(project, named.length > 0 ? named : ["."], { withTasks: true });
  const changes = await findChanges(project, range);

  if (options.strict && corpus.emptyNote !== undefined && changes.every(({ after }) => after.claim))
    throw new UsageError(corpus.emptyNote, "Run it in the folder that holds the plans.");
  const auditor = new Auditor(project, repository, changes, options);
  const audited = corpus.plans.filter((plan) => named.length > 0 || auditor.concerns(plan));
  return {
    version: 1,
    since: options.since,
    plans: audited.map(({ path }) => path),
    changed: auditor.code.size,
    findings: auditor.findings(audited),
    unreadable: corpus.unreadable,
  };
}

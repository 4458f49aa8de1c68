import type { Project } from "#config";
import type { Unread } from "#corpus";
import { UsageError } from "#kernel";
import { Auditor } from "./auditor.ts";
import type { AuditFinding } from "./auditor.ts";
import { Branch } from "./branch.ts";
import type { BranchOptions } from "./branch.ts";

// Holds the plans against the files that a Git range has changed.

export interface AuditOptions extends BranchOptions {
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
  /** Ticks that only came late: an earlier commit of the plan changed the file, for no other task. */
  readonly lateTicks?: readonly AuditFinding[];
  readonly unreadable: readonly Unread[];
}

export async function auditOf(project: Project, options: AuditOptions): Promise<Audit> {
  const branch = await Branch.open(project, "audit", options);
  const { emptyNote, unreadable } = branch.corpus;
  if (options.strict && emptyNote !== undefined && branch.plans.every(({ change }) => change.after))
    throw new UsageError(emptyNote, "Run it in the folder that holds the plans.");
  const { plans, findings, lateTicks } = await new Auditor(branch).audit(options);
  return {
    version: 1,
    since: options.since,
    plans: plans.map(({ path }) => path),
    changed: branch.code.size,
    findings,
    ...(lateTicks.length > 0 && { lateTicks }),
    unreadable,
  };
}

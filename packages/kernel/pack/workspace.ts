import type { AdvancedWorkspace } from "./advanced.ts";
import type { Document } from "./document.ts";
import type { Plan } from "./plan.ts";
import type { Severity } from "./rule.ts";
import type { Summary } from "./summary.ts";

/**
 * A read-only view of the files that one config governs. Everything is loaded on demand.
 * Paths start at the root and use `/`; an absolute path works too.
 */
export interface Workspace extends AdvancedWorkspace {
  /** Absolute. */
  readonly root: string;
  /** Absolute. Outside Git, the same as `root`. */
  readonly repositoryRoot: string;
  readonly git: GitFacts;
  /** Undefined where there is no such file, or it is not readable text. */
  read(path: string): string | undefined;
  stat(path: string): FileFacts | undefined;
  /** The absolute path, with symlinks resolved. */
  realPath(path: string): string;
  /** As the user would type it, from the working directory. For the commands in hints. */
  show(path: string): string;
  /** The names in a folder, sorted. */
  list(folder: string): string[];
  /** The files that match these globs, sorted, less those that a check would pass over. */
  find(...globs: string[]): string[];
  /** Undefined where no pack claims the file, or it cannot be read. */
  document(path: string): Document | undefined;
  /** Every readable document of these kinds, sorted by path. */
  documents(...kinds: string[]): Document[];
  /** The same, one at a time. Each is freed after its visit, with whatever was read for it. */
  each(kind: string, visit: (document: Document) => void): void;
  /** The plan that holds a file or is this folder. Undefined unless the pack declares `folder`. */
  planFolder(pack: string, path: string): PlanFolder | undefined;
  /** What the document's pack or format can tell of it. */
  summaryOf(document: Document): Summary | undefined;
  /** The plan that a document belongs to, with its items. */
  planOf(document: Document): Plan;
  /** How the config sets a rule for a file. */
  severityOf(rule: string, path: string): Severity;
  /** What `planlint evidence` has recorded for the tasks of a document, by their IDs. */
  evidence(path: string): ReadonlyMap<string, Evidence>;
}

export interface Evidence {
  /** A pass is `current` while the content of the working tree, plans aside, is the same. It is `outdated` once a cited requirement changes. */
  readonly state: "current" | "stale" | "outdated" | "failed" | "damaged";
  /** A sentence that says why it is in that state. */
  readonly reason: string;
  /** The task's title when it was recorded. */
  readonly title?: string | undefined;
}

export interface CommitFacts {
  readonly id: string;
  readonly subject: string;
  /** From the repository's root. */
  readonly files: readonly string[];
}

export interface PlanFolder {
  readonly path: string;
  /** Sorted. Each has the kinds whose globs it matches, whether or not it can be read. */
  readonly files: readonly { readonly path: string; readonly kinds: readonly string[] }[];
}

export interface FileFacts {
  /** Of the target, for a symlink. A link that leads nowhere is `other`. */
  readonly type: "file" | "folder" | "other";
  readonly symlink: boolean;
}

export interface GitFacts {
  /** Absolute paths of the repository that holds the workspace, if one does. */
  readonly repository: { readonly root: string; readonly commonDir: string } | undefined;
  /** Whether the file is staged or committed, in whichever repository holds it. */
  isTracked(path: string): boolean;
  /** Whether Git would ignore a file at this path. */
  isIgnored(path: string): boolean;
  /** The tracked files that differ from HEAD, staged or not. */
  uncommitted(): string[];
  /** The ID of the current commit. Undefined before the first. */
  head(): string | undefined;
  /** The files that differ from a commit, new ones too. Undefined where Git has no such commit. */
  changedSince(commit: string | undefined): string[] | undefined;
  /**
   * The branch's own commits after the first of `starts` that Git knows, the oldest first.
   * With none, they start where the branch left the default one.
   */
  commitsAfter(...starts: string[]): CommitFacts[];
  /** The names in a folder at the tip of every local and remote branch. */
  namesOnBranches(folder: string): string[];
  userName(): string | undefined;
}

import type { Document } from "./document.ts";
import type { Task } from "./summary.ts";
import type { Workspace } from "./workspace.ts";

// Options that few packs need. A pack's author can skip this file.

export interface AdvancedKind {
  /** With `git`, the kind's globs start at the Git common directory, and not at the root. */
  readonly base?: "git";
  /** Only the file's presence matters. It is never read, and its text is empty. */
  readonly opaque?: boolean;
  /**
   * The tasks that a user's own `summarize` lists.
   * @internal
   */
  listedTasks?(document: Document, workspace: Workspace): readonly Task[] | undefined;
}

export interface AdvancedAction {
  /** It prints its result as JSON in every format, and a refusal too. */
  readonly json?: boolean;
  /** Its state is in the Git common directory, so that is what it locks. */
  readonly lock?: "git";
}

export interface AdvancedReplacement {
  /** The file's permissions. */
  readonly mode?: number;
  /** The user chose this place, as through the environment, so it may be outside the workspace. */
  readonly chosen?: boolean;
  /** Makes the write optional: it follows the others, and if it fails, this warning is shown. */
  readonly orWarn?: string;
}

export interface AdvancedWorkspace {
  /** Whether the user owns this file or folder, and nobody else may write to it. */
  isPrivate(path: string): boolean;
}

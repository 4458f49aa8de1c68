import type { Diagnostic, Node } from "#kernel";

/** One way in which a change makes planlint check less. */
export interface Loosening extends Partial<Node> {
  /** The absolute path of the file that does it. */
  readonly file: string;
  readonly message: string;
  /** Whether it may be the reason why a diagnostic is no longer shown. */
  readonly hides?: (diagnostic: Diagnostic) => boolean;
  /** For a comment or a baseline: the file's text without the loosening. `null` stands for no file. */
  readonly undone?: string | null;
}

export const LOOSENED = "planlint/loosened";

import type { Diagnostic, Node } from "#kernel";

/** One way in which a change makes planlint check less. */
export interface Loosening extends Partial<Node> {
  /** The absolute path of the file that does it. */
  readonly file: string;
  readonly message: string;
  /** Whether it may be the reason why a diagnostic is no longer shown. */
  hides(diagnostic: Diagnostic): boolean;
}

export const LOOSENED = "planlint/loosened";

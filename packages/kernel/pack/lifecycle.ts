import type { Schema } from "./fields.ts";

/** Who makes a change, where planlint can tell. Hooks and MCP know that it is an agent. */
export type Actor = "agent" | "unknown";

export interface Guard<Subject> {
  /** The condition in words, for messages and diagrams, such as "every step is DONE". */
  readonly requires?: string;
  /** An agent may not take this step. */
  readonly human?: boolean;
  holds?(subject: Subject): boolean;
  /** In the lifecycle of a document: what its frontmatter must satisfy. */
  readonly schema?: Schema;
  /** In the lifecycle of a document: the sections that must say something, and those that may not. */
  readonly filled?: readonly string[];
  readonly empty?: readonly string[];
  /** In the lifecycle of a document: the kinds of item that must all be done. */
  readonly done?: readonly string[];
}

/** States and the steps between them. Actions, change rules and diagrams all read this. */
export interface Lifecycle<Subject = never> {
  readonly initial: string;
  /** For each state, those that may follow it. A state with none is final. */
  readonly transitions: Readonly<Record<string, readonly string[]>>;
  /** Keyed by the state that they guard, or by one step, as `from -> to`. */
  readonly guards?: Readonly<Record<string, Guard<Subject>>>;
}

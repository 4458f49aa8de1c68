import type { Lifecycle, Node } from "planlint/authoring";

declare global {
  interface PlanlintNodes {
    Card: Readonly<Card>;
  }
}

export const COLUMNS = [
  "backlog",
  "claimed",
  "in-progress",
  "review",
  "blocked",
  "done",
  "split",
] as const;
export type Status = (typeof COLUMNS)[number];

export const POINTS: readonly unknown[] = [1, 2, 3, 5, 8];
export const READY_POINTS = POINTS.slice(0, -1);

/** A claim takes the first step, and the card's owner takes the others. */
export const CARD_LIFECYCLE: Lifecycle<unknown> = {
  initial: "backlog",
  transitions: {
    backlog: ["claimed"],
    claimed: ["in-progress", "blocked"],
    "in-progress": ["review", "blocked"],
    review: ["done", "blocked"],
    blocked: ["claimed"],
  },
  guards: { "backlog -> claimed": { requires: "it is ready" } },
};

/** A bad write that the fold has noticed, at the line of that write. */
export interface Flag extends Node {
  readonly reason: string;
  /** In a race, who lost. That actor's release clears the flag. */
  readonly loser?: string;
}

/** As a node, a card is the event that created it. */
export interface Card extends Node {
  readonly id: string;
  readonly title: string;
  readonly points: number | null;
  readonly refs: readonly string[];
  readonly files: readonly string[];
  readonly dependsOn: readonly string[];
  readonly splitFrom: string | undefined;
  into: readonly string[];
  status: Status;
  owner: string | null;
  claimedAt: string;
  /** The last event that changed it. */
  latest: Node;
  /** The note of its last move, or a later one. */
  note?: string | undefined;
  flags: Flag[];
}

export function isClosed({ status }: Card): boolean {
  return status === "done" || status === "split";
}

export function isInWork({ status }: Card): boolean {
  return status === "claimed" || status === "in-progress" || status === "review";
}

/** `./src/a.ts` and `src/a.ts` are one file. */
export function fileKey(path: string): string {
  return path.replaceAll("\\", "/").replace(/^\.\//, "");
}

import type { Lifecycle } from "planlint/authoring";
import type { History } from "./history.ts";

export const STATUS_LIFECYCLE = {
  field: "status",
  initial: "draft",
  transitions: {
    draft: ["active", "blocked", "complete", "superseded"],
    active: ["draft", "blocked", "complete", "superseded"],
    blocked: ["draft", "active", "complete", "superseded"],
    complete: ["superseded"],
  },
};

/** A row's status may take a step when the log has taken it. */
export const DECISION_LIFECYCLE: Lifecycle<History> = {
  initial: "OPEN",
  transitions: { OPEN: ["DISPUTED"], DISPUTED: ["LOCKED"], LOCKED: ["OPEN"] },
  guards: {
    DISPUTED: {
      requires: "the log shows a second flip",
      holds: ({ state }) => state === "DISPUTED",
    },
    LOCKED: {
      human: true,
      requires: "a human's entry follows the dispute",
      holds: ({ state }) => state === "LOCKED",
    },
    OPEN: {
      requires: "an entry after the lock cites new evidence or changed requirements",
      holds: ({ state }) => state === "OPEN",
    },
  },
};

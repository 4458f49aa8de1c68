import { shellWord } from "planlint/authoring";
import type { Lifecycle } from "planlint/authoring";
import type { History } from "./history.ts";
import type { DecisionState } from "./register.ts";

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

/** The command that moves a decision on from its state. */
export function commandFor(state: DecisionState, file: string, id: string): string {
  const subject = `${shellWord(file)} ${shellWord(id)}`;
  return {
    OPEN: `planlint plan-pact decide ${subject} CHOICE --by NAME --reason TEXT`,
    DISPUTED: `planlint plan-pact resolve ${subject} CHOICE --by HUMAN --reason TEXT`,
    LOCKED: `planlint plan-pact reopen ${subject} --by NAME --reason "new evidence: …"`,
  }[state];
}

/** {@link commandFor}, as advice. */
export function legalStep(state: DecisionState, file: string, id: string): string {
  const lead = {
    OPEN: "To change it, run",
    DISPUTED: "Only a human moves it on. Ask the user to run",
    LOCKED: "Given new evidence or changed requirements, run",
  }[state];
  return `${lead}: ${commandFor(state, file, id)}`;
}

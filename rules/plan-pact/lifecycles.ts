import { commandLine } from "planlint/authoring";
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

/** For each state: the words that lead to its step, that step's action, and the rest of its command. */
const STEPS = {
  OPEN: ["To change it, run:", "decide", "CHOICE --by NAME --reason TEXT"],
  DISPUTED: [
    "Only a human moves it on. Ask the user to run:",
    "resolve",
    "CHOICE --by HUMAN --reason TEXT",
  ],
  LOCKED: [
    "Given new evidence or changed requirements, run:",
    "reopen",
    '--by NAME --reason "new evidence: …"',
  ],
} as const;

/** The step that moves a decision on from its state. */
export function legalStep(state: DecisionState, file: string, id: string, text?: string) {
  const [lead, action, rest] = STEPS[state];
  return { text: text ?? lead, command: `${commandLine("plan-pact", action, file, id)} ${rest}` };
}

/** The command that adds an entry with no choice of its own. */
export function entryCommand(action: "confirm" | "remove", file: string, id: string): string {
  return `${commandLine("plan-pact", action, file, id)} --by NAME --reason TEXT`;
}

import { shellWord } from "planlint/authoring";
import type { DecisionState } from "./register.ts";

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

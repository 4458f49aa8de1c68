// The change rules. A log of decisions is a history, and is added to.
import { checkFrozen, commandLine, defineRule } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { statusOf } from "planlint/markdown";
import { record } from "../examples.ts";
import { stateOf } from "../record.ts";

export const statusTransition = defineRule({
  documents: "adr/record",
  summary: "A rejected or superseded record is not accepted again.",
  why: "Later records build on that verdict. A change of mind is a new decision, with its own reasons.",
  examples: {
    invalid: { before: record("Rejected"), text: record() },
    reports: ["5:1-5:9 error: The record was rejected, and cannot be accepted again."],
    valid: [
      { before: record("Proposed"), text: record() },
      { before: record(), text: record("On hold") },
    ],
  },
  everyParent: true,
  checkChange({ before, after, report }) {
    if (!before || !after || stateOf(after) !== "accepted") return;
    const from = stateOf(before);
    if (from !== "rejected" && from !== "superseded") return;
    const command = commandLine("new", "adr/record", "TOPIC");
    report({
      node: statusOf(after)?.word,
      message: `The record was ${from}, and cannot be accepted again.`,
      hint: { text: "Put the status back, and write a new record:", command },
    });
  },
});

export const noDeletion = defineRule({
  documents: "adr/record",
  severity: "warn",
  summary: "A record is not deleted.",
  why: "Its number may be cited anywhere, and the reasons for a decision matter after it is replaced.",
  examples: {
    invalid: { before: record(), text: "" },
    reports: ["1:1-1:1 warning: The record was emptied."],
    valid: { before: record(), text: record("Deprecated") },
  },
  checkChange({ before, after, report }) {
    if (!before?.sourceCode.text.trim() || after?.sourceCode.text.trim()) return;
    report({
      message: `The record was ${after ? "emptied" : "deleted"}.`,
      hint: "Put it back, and mark it as rejected, deprecated or superseded.",
    });
  },
});

const decided = (text: string) => record().replace("## Decision\n", `$&\n${text}\n`);

export const frozen = defineRule({
  documents: "adr/record",
  severity: "off",
  summary: "The context, decision and consequences of an accepted record do not change.",
  why: "Some teams keep accepted records as they were written. Rewrapping does not count as a change, and notes can go elsewhere.",
  options: {
    sections: {
      type: "array",
      items: { type: "string" },
      default: [
        "Context",
        "Context and Problem Statement",
        "Decision",
        "Decision Outcome",
        "Consequences",
      ],
      description: "The titles of the frozen sections.",
    },
  },
  examples: {
    invalid: { before: decided("Use Postgres."), text: decided("Use MySQL.") },
    reports: ['11:1-11:11 error: The section "Decision" changed after the record was accepted.'],
    valid: { before: decided("Use Postgres."), text: decided("Use\nPostgres.") },
  },
  everyParent: true,
  checkChange(context) {
    const { before, after, options, workspace } = context;
    const isFrozen = (version: Document) => stateOf(version) === "accepted";
    if (!before || !after || !isFrozen(before)) return;
    const command = commandLine("adr", "supersede", workspace.show(after.path), "TOPIC");
    checkFrozen(context, {
      sections: options.sections,
      when: "after the record was accepted",
      hint: { text: "Put it back, and run:", command },
      isFrozen,
    });
  },
});

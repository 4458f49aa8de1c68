import { posix } from "node:path";
import { defineRule } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { statusOf } from "planlint/markdown";
import { pair } from "../examples.ts";
import { stateOf } from "../record.ts";
import { supersessions, supersessionsOf } from "../supersessions.ts";

const SUPERSEDES = "Accepted\n\nSupersedes [1. SQLite](0001-sqlite.md)";

export const supersession = defineRule({
  documents: "adr/record",
  summary:
    "A supersession names a record that exists, and no record supersedes itself by way of others.",
  why: "A reader follows these links to find the decision that holds.",
  examples: {
    invalid: [
      {
        ...pair("Superseded by ADR-0009", "Accepted"),
        reports: ["5:15-5:23 error: The record is superseded by number 9, which does not exist."],
      },
      {
        ...pair("Superseded by ADR-0001", "Superseded by ADR-0002"),
        reports: [
          "docs/adr/0001-sqlite.md:5:15-5:23 error: The record supersedes itself, directly or by way of others.",
        ],
      },
    ],
    valid: [pair(SUPERSEDES, "Superseded by ADR-0002")],
  },
  checkSet({ documents, workspace, report }) {
    const onCycle = new Set<string>();
    for (const document of documents) {
      for (const node of supersessions.of(workspace, document)) {
        // A bare number with more words after it may be that of another project's record.
        const isSure = node.number !== undefined && (!node.isPartial || node.path !== undefined);
        if (!isSure || node.targets.length > 0) continue;
        const message = `The record ${node.supersedes ? "supersedes" : "is superseded by"} number ${node.number}, which does not exist.`;
        report({ document, node, message, hint: "Correct the number, or add that record." });
      }
      const node = supersessions.cycleAt(workspace, document);
      if (!node || onCycle.has(document.path)) continue;
      // A cycle is reported once, in the first of its records.
      for (let at: Document | undefined = document; at && !onCycle.has(at.path);) {
        onCycle.add(at.path);
        const [next] = supersessions.linked(workspace, at, node.supersedes);
        at = next && workspace.document(next.path);
      }
      const message = "The record supersedes itself, directly or by way of others.";
      report({ document, node, message, hint: "Take out the link that points the wrong way." });
    }
  },
});

export const markSuperseded = defineRule({
  documents: "adr/record",
  severity: "warn",
  summary: "A record that an accepted one wholly supersedes says so.",
  why: "Whoever opens the old record would take it for the decision that holds.",
  examples: {
    invalid: pair(SUPERSEDES, "Accepted"),
    reports: [
      "docs/adr/0001-sqlite.md:5:1-5:9 warning: The record is accepted, though 0002-postgres.md supersedes it.",
    ],
    valid: [pair(`${SUPERSEDES} in part`, "Accepted"), pair(SUPERSEDES, "Superseded by ADR-0002")],
  },
  checkSet({ documents, workspace, report }) {
    for (const newer of documents) {
      const replaced = new Set(
        supersessions.linked(workspace, newer, true).map(({ path }) => path),
      );
      if (replaced.size === 0 || stateOf(newer) !== "accepted") continue;
      const name = posix.basename(newer.path);
      // A record that replaces a whole chain need not be named by each link of it.
      const isRight = ({ path }: { path: string }) => path === newer.path || replaced.has(path);
      for (const document of [...replaced].flatMap((path) => workspace.document(path) ?? [])) {
        const successors = supersessions.linked(workspace, document, false);
        const [other] = successors;
        if (other && !successors.some(isRight)) {
          const message = `The record names ${posix.basename(other.path)} as its successor, though ${name} supersedes it.`;
          const hint = "Correct the one that is wrong, or name both.";
          report({ document, node: other.node, message, hint });
        }

        const node = statusOf(document);
        if (!node || stateOf(document) !== "accepted" || /super[sc]ed|replaced/i.test(node.text))
          continue;
        if (supersessionsOf(document).some(({ supersedes }) => !supersedes)) continue;
        const message = `The record is accepted, though ${name} supersedes it.`;
        const hint = `Write "Superseded by" and a link to it. If only a part is replaced, say so in ${name}.`;
        report({ document, node, message, hint });
      }
    }
  },
});

import { defineRule, quote } from "planlint/authoring";
import { sectionsOf } from "planlint/markdown";
import { LOG } from "../log.ts";

const COMMANDS = "blocked|close|comment|create|dep|init|label|list|ready|reopen|show|sync|update";
const BEADS = new RegExp(
  `(?<![\\w./-])(?:bd (?:${COMMANDS})|(?:bd|beads)-(?=[a-z]{0,7}\\d)[a-z0-9]{1,8}(?:\\.\\d+)*)(?![\\w-])`,
  "g",
);

export const beadsBoundary = defineRule({
  summary: "A plan has no `bd` commands and no beads issue IDs.",
  why: "Work is filed in the tracker after the plan is agreed. IDs in the plan go stale, and commands get run.",
  documents: "plan-pact",
  severity: "warn",
  examples: {
    invalid: "Run `bd create` for each step. The index is tracked in bd-a1b2.\n",
    reports: [
      '1:6-1:15 warning: "bd create" is a beads command.',
      '1:56-1:63 warning: "bd-a1b2" is a beads issue ID.',
    ],
    valid: "File one task for each step once the plan is agreed.\n",
  },
  create({ document, sourceCode, report }) {
    if (!["bd ", "bd-", "beads-"].some((mark) => sourceCode.text.includes(mark))) return;
    const log = sectionsOf(document).get(LOG)?.parts ?? [];
    for (const { 0: found, index } of sourceCode.text.matchAll(BEADS)) {
      report({
        range: [index, index + found.length],
        message: `${quote(found)} is a beads ${found.includes(" ") ? "command" : "issue ID"}.`,
        hint: "Describe the work here, and file it in beads once the plan is agreed.",
        permanent: log.some(({ body }) => body[0] <= index && index < body[1]),
      });
    }
  },
});

import { commandLine, defineRule } from "planlint/authoring";
import { ARCHIVED, withFrontmatter } from "../examples.ts";
import { statusOf } from "../frontmatter.ts";
import { archivedCopy, placeOf } from "../links.ts";

const text = withFrontmatter("status: complete");

export const archiveFinished = defineRule({
  summary: "A complete plan is moved to the archive.",
  why: "Agents take what is in `plans/` for work still to do.",
  documents: "plan-pact/plan",
  severity: "warn",
  examples: {
    invalid: text,
    reports: ["2:9-2:17 warning: The plan is complete, but not in the archive."],
    valid: { path: ARCHIVED, text },
  },
  create: ({ workspace, document, filename, report }) => ({
    Frontmatter(frontmatter) {
      if (statusOf(document) !== "complete" || placeOf(workspace, document).name !== "plans")
        return;
      // The location rule reports this, and archive would refuse.
      if (archivedCopy(workspace, document)) return;
      const command = commandLine("plan-pact", "archive", workspace.show(filename));
      report({
        node: frontmatter.locate("status"),
        message: "The plan is complete, but not in the archive.",
        hint: { text: "Once the work is committed, run:", command },
      });
    },
  }),
});

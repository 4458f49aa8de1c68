import { posix } from "node:path";
import { defineRule, shellWord } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { ARCHIVED, withFrontmatter } from "../examples.ts";
import { isFinished, statusOf } from "../frontmatter.ts";
import { archivedCopy, placeOf } from "../links.ts";
import { foldersOf } from "../settings.ts";

export const location = defineRule({
  summary: "Documents live in `plans/`, or in `plans/archive/` once finished, and never in both.",
  why: "Agents look in one place for the plans in force. One stored elsewhere is never read.",
  documents: "plan-pact",
  examples: {
    invalid: [
      {
        path: "2026-03-02-search.plan.md",
        text: withFrontmatter("status: active"),
        reports: ["1:1-1:1 error: The document is outside plans/ and plans/archive/."],
      },
      {
        path: ARCHIVED,
        text: withFrontmatter("status: active"),
        reports: ["2:9-2:15 error: The document is in the archive, but its status is active."],
      },
      {
        text: withFrontmatter("status: active"),
        files: { [ARCHIVED]: withFrontmatter("status: complete") },
        reports: ["1:1-1:1 error: The document is also in the archive."],
      },
    ],
    valid: [{ path: ARCHIVED, text: withFrontmatter("status: complete") }],
  },
  create({ document, workspace, filename, report }) {
    const { plans, archive } = foldersOf(document);
    const place = placeOf(workspace, document).name;
    const status = statusOf(document);
    const copy = archivedCopy(workspace, document);
    if (!place) {
      const target = posix.join(plans, posix.basename(filename));
      report({
        message: `The document is outside ${plans}/ and ${archive}/.`,
        hint: `Move it to ${shellWord(target)}. If its folder holds your plans, name that in the config as settings.plan-pact.dir.`,
      });
    } else if (copy) {
      report({
        message: "The document is also in the archive.",
        hint: `Compare it with ${shellWord(workspace.show(copy))}. Keep one of the two, with the log entries of both.`,
      });
    } else if (place === "archive" && status && !isFinished(status)) {
      report({
        node: markdownOf(document).frontmatter?.locate("status"),
        message: `The document is in the archive, but its status is ${status}.`,
        hint: `Move it back to ${plans}/, or set the status to complete or superseded.`,
      });
    }
  },
});

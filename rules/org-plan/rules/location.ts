import { posix } from "node:path";
import { defineRule, isKebabCase, quote, toKebabCase } from "planlint/authoring";
import { milestone } from "../examples.ts";

const text = milestone("TODO", ":REVIEW_STATUS: UNREVIEWED");
const DATE = /(?<!\d)(?:\d{4}-\d\d-\d\d|20\d\d[01]\d[0-3]\d)(?!\d)/;

export const location = defineRule({
  summary: "A plan lives below `.gestalt/`, with a kebab-case name and no date.",
  why: "That folder is where hosts look for plans, and the one that is kept out of Git.",
  documents: "org-plan",
  severity: "warn",
  examples: {
    invalid: [
      {
        path: "docs/search.org",
        text,
        reports: ["1:1-1:1 warning: The plan is outside .gestalt/."],
      },
      {
        path: ".gestalt/2026-03-02-search.org",
        text,
        reports: ['1:1-1:1 warning: The name "2026-03-02-search" has a date.'],
      },
    ],
    valid: [{ path: ".gestalt/search.org", text }],
  },
  create({ filename, workspace, report }) {
    const name = posix.basename(filename, ".org");
    const better = `${toKebabCase(name.replace(DATE, "")) || "topic"}.org`;
    const folders = posix.join(workspace.root.replaceAll("\\", "/"), filename).split("/");
    if (!folders.includes(".gestalt")) {
      const hint = `Move it to .gestalt/${better}.`;
      report({ message: "The plan is outside .gestalt/.", hint });
    } else if (DATE.test(name) || !isKebabCase(name)) {
      const fault = DATE.test(name) ? "has a date" : "is not kebab-case";
      report({ message: `The name ${quote(name)} ${fault}.`, hint: `Rename it to ${better}.` });
    }
  },
});

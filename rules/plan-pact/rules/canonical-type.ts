import { defineRule } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { withFrontmatter } from "../examples.ts";
import { readFileName } from "../file-name.ts";

export const canonicalType = defineRule({
  summary: "The type `spec` is written `plan`.",
  why: "`spec` is only an alias. Whoever searches for plans would miss this one.",
  documents: "plan-pact",
  severity: "warn",
  examples: {
    invalid: [
      {
        text: withFrontmatter("type: spec"),
        fixed: withFrontmatter("type: plan"),
        reports: ['2:7-2:11 warning: The type "spec" is an alias of "plan".'],
      },
      {
        path: "plans/2026-03-02-search.spec.md",
        text: withFrontmatter("type: plan"),
        reports: ["1:1-1:1 warning: The extension .spec.md is an alias of .plan.md."],
      },
    ],
    valid: [withFrontmatter("type: plan")],
  },
  create({ document, filename, report }) {
    const { frontmatter } = markdownOf(document);
    const { base, type } = readFileName(filename);
    const rename =
      type === "spec" ? `Rename the file to ${base.replace(/spec\.md$/, "plan.md")}.` : "";
    if (frontmatter?.data.type === "spec") {
      report({
        node: frontmatter.locate("type"),
        message: 'The type "spec" is an alias of "plan".',
        hint: `Write "type: plan". ${rename}`.trim(),
        fix: () => frontmatter.set("type", "plan"),
      });
    } else if (rename) {
      report({ message: "The extension .spec.md is an alias of .plan.md.", hint: rename });
    }
  },
});

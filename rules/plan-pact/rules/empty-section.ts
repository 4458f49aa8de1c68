import { defineRule, quote } from "planlint/authoring";
import { plainText, sectionsOf } from "planlint/markdown";
import { withFrontmatter } from "../examples.ts";
import { statusOf } from "../frontmatter.ts";
import { LOG } from "../log.ts";
import { REGISTER } from "../register.ts";

export const emptySection = defineRule({
  summary: "Past draft, no required prose section is empty.",
  why: "A bare heading satisfies the outline and tells the implementer nothing.",
  documents: "plan-pact",
  severity: "warn",
  examples: {
    invalid: `${withFrontmatter("status: active")}\n## Goals\n\n<!-- to do -->\n`,
    reports: ['5:1-5:9 warning: The section "Goals" is empty, though the document is active.'],
    valid: `${withFrontmatter("status: draft")}\n## Goals\n`,
  },
  create({ document, sourceCode, report }) {
    const status = statusOf(document);
    if (status === undefined || status === "draft") return;
    for (const [title, { heading, parts }] of sectionsOf(document)) {
      if (title === REGISTER || title === LOG) continue;
      if (parts.some(({ body }) => hasContent(sourceCode.text.slice(...body)))) continue;
      report({
        node: heading,
        message: `The section ${quote(title)} is empty, though the document is ${status}.`,
        hint: 'Fill it in, or write "None." if there is nothing to say.',
      });
    }
  },
});

function hasContent(body: string): boolean {
  return /[^\s*+[\]-]/.test(body.includes("<!--") ? plainText(body) : body);
}

import type { DocumentKind, Settings } from "../../kernel/pack/document.ts";
import { statesOf } from "../../kernel/pack/lifecycle.ts";
import { defineRule } from "../../kernel/pack/rule.ts";
import { missingKey, validate } from "../../kernel/pack/schema.ts";
import type { Violation } from "../../kernel/pack/schema.ts";
import { listOf, quote, suggest } from "../../kernel/text/phrases.ts";
import { markdownOf } from "../document.ts";

/** Holds a document's frontmatter to the `schema` of its kind. */
export const frontmatterRule = defineRule({
  summary: "The frontmatter is valid YAML and follows the schema.",
  why: "Tools and agents read a document's state from its frontmatter, without reading the text.",
  create: ({ report }) => ({
    Document(document) {
      const { schema, lifecycle } = document.declaration;
      const { frontmatter } = markdownOf(document);
      if (frontmatter?.error) return report(frontmatter.error);

      const data = frontmatter?.data ?? {};
      const ofSchema = schema ? validate(schema, data) : [];
      const isJudged = ofSchema.some(({ path }) => path[0] === lifecycle?.field);
      const violations = [
        ...ofSchema,
        ...(lifecycle && !isJudged ? unknownState(lifecycle, data) : []),
      ];
      if (!frontmatter) {
        if (violations.length === 0) return;
        const keys = listOf(new Set(violations.flatMap(({ path }) => path[0] ?? [])), "and");
        const hint = `Start the file with a line ---, then ${keys || "the keys"}, then --- again.`;
        return report({ message: "The document has no frontmatter.", hint });
      }
      for (const { path, message, hint } of violations) {
        const fallback = message.endsWith("is missing.") ? "Add it to the frontmatter." : undefined;
        report({ node: frontmatter.locate(...path), message, hint: hint ?? fallback });
      }
    },
  }),
});

function unknownState(
  lifecycle: NonNullable<DocumentKind["lifecycle"]>,
  data: Settings,
): Violation[] {
  const { field } = lifecycle;
  const value = data[field];
  const states = statesOf(lifecycle);
  if (value === undefined) return [missingKey([field])];
  if (states.some((state) => state === value)) return [];
  const message = `"${field}" is ${quote(value)}, but must be ${listOf(states, "or")}.`;
  return [
    { path: [field], message, hint: suggest(typeof value === "string" ? value : "", states) },
  ];
}

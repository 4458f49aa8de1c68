import { defineRule } from "../../kernel/pack/rule.ts";
import { validate } from "../../kernel/pack/schema.ts";
import { listOf } from "../../kernel/text/phrases.ts";
import { markdownOf } from "../document.ts";

/** Holds a document's frontmatter to the `schema` of its kind. */
export const frontmatterRule = defineRule({
  summary: "The frontmatter is valid YAML and follows the schema.",
  why: "Tools and agents read a document's state from its frontmatter, without reading the text.",
  create: ({ report }) => ({
    Document(document) {
      const { schema = {} } = document.declaration;
      const { frontmatter } = markdownOf(document);
      if (frontmatter?.error) return report(frontmatter.error);

      const violations = validate(schema, frontmatter?.data ?? {});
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

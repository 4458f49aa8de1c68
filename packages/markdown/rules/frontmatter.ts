import { defineRule, listOf, quote, suggest } from "#kernel";
import type { Document, Problem, Settings } from "#kernel";
import { statesOf } from "#plan";
import { missingKey, validate } from "#schema";
import type { Violation } from "#schema";
import { fieldsOf } from "../fields.ts";
import type { StatusLifecycle } from "../status.ts";

/** Holds a document's frontmatter to the `schema` of its kind. */
export const frontmatterRule = defineRule({
  summary: "The frontmatter is valid YAML and follows the schema.",
  why: "Tools and agents read a document's state from its frontmatter, without reading the text.",
  create: ({ document, report }) => frontmatterProblems(document).forEach(report),
});

/** What keeps a document's frontmatter from following `schema`, by default that of its kind. */
export function frontmatterProblems(
  document: Document,
  schema = document.declaration.schema,
): Problem[] {
  const { lifecycle, fields } = document.declaration;
  const frontmatter = fieldsOf(document);
  if (frontmatter?.error) return [frontmatter.error];

  const data = frontmatter?.data ?? {};
  const ofSchema = schema ? validate(schema, data) : [];
  const isJudged = ofSchema.some(({ path }) => path[0] === lifecycle?.field);
  const ofState = lifecycle && !isJudged ? unknownState(lifecycle, data) : [];
  const violations = [...ofSchema, ...ofState];
  if (!frontmatter) {
    const keys = listOf(new Set(violations.flatMap(({ path }) => path[0] ?? [])));
    const hint = `Start the file with a line ---, then ${keys || "the keys"}, then --- again.`;
    return violations.length > 0 ? [{ message: "The document has no frontmatter.", hint }] : [];
  }
  return violations.map(({ path, message, hint, formerly }) => {
    const asLabel = `Add a line such as "**${path.join(".")}**: …" below the title.`;
    const how = fields === "labels" ? asLabel : "Add it to the frontmatter.";
    const fallback = message.endsWith("is missing.") ? how : undefined;
    return { node: frontmatter.locate(...path), message, formerly, hint: hint ?? fallback };
  });
}

function unknownState(lifecycle: StatusLifecycle, data: Settings): Violation[] {
  const { field } = lifecycle;
  const value = data[field];
  const states = statesOf(lifecycle);
  if (value === undefined) return [missingKey([field])];
  if (states.some((state) => state === value)) return [];
  const message = `"${field}" is ${quote(value)}, but must be ${listOf(states, "or")}.`;
  const hint = suggest(typeof value === "string" ? value : "", states);
  return [{ path: [field], message, hint }];
}

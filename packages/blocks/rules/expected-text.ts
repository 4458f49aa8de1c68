import { compilePattern, defineRule, listOf } from "#kernel";
import { reader } from "#plan";

export const expectedText = defineRule({
  summary: "The text has what the protocol expects of it.",
  why: "Readers and tools look for these parts by their form, and find nothing in another.",
  create({ document, report }) {
    const prose = reader.prose(document);
    const expected = Object.entries(document.declaration.expect ?? {});
    const missing = expected.flatMap(([name, pattern]) =>
      compilePattern(pattern, "m").test(prose) ? [] : name,
    );
    const isHidden =
      document.declaration.items && (reader.unclosed(document) ?? reader.unreadTasks(document)[0]);
    if (missing.length === 0 || isHidden) return;
    const message = `The document has no ${listOf(missing, "or")}.`;
    report({ message, hint: "Add what is missing, in the protocol's form." });
  },
});

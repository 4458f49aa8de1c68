import { compilePattern, defineRule, listOf } from "#kernel";
import { reader } from "#plan";
import type { Protocol } from "#plan";

export function expectedText(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWith(({ expect }) => expect),
    summary: "The text has what the protocol expects of it.",
    why: "Readers and tools look for these parts by their form, and find nothing in another.",
    create({ document, report }) {
      const prose = reader.prose(document);
      const expected = Object.entries(document.declaration.expect ?? {});
      const missing = expected.filter(([, pattern]) => !compilePattern(pattern, "m").test(prose));
      const isHidden =
        document.declaration.items &&
        (reader.unclosed(document) ?? reader.unreadTasks(document)[0]);
      if (missing.length === 0 || isHidden) return;
      const names = listOf(
        missing.map(([name]) => name),
        "or",
      );
      report({
        message: `The document has no ${names}.`,
        hint: "Add what is missing, in the protocol's form.",
      });
    },
  });
}

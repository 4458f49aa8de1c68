import { compilePattern, defineRule, listOf } from "#kernel";
import type { Protocol } from "../protocol.ts";

export function expectedText(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWith(({ expect }) => expect),
    summary: "The text has what the protocol expects of it.",
    why: "Readers and tools look for these parts by their form, and find nothing in another.",
    create: ({ report }) => ({
      Document(document) {
        const prose = protocol.reader.prose(document);
        const expected = Object.entries(document.declaration.expect ?? {});
        const missing = expected.filter(([, pattern]) => !compilePattern(pattern, "m").test(prose));
        if (missing.length === 0) return;
        const names = listOf(
          missing.map(([name]) => name),
          "or",
        );
        const obstacle = protocol.reader.obstacle(document);
        const hint = obstacle ? `It ${obstacle}.` : "Add what is missing, in the protocol's form.";
        report({ message: `The document has no ${names}.`, hint });
      },
    }),
  });
}

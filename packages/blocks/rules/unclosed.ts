import { defineRule } from "#kernel";
import type { Protocol } from "../protocol.ts";

export function unclosed(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWith(({ items }) => items),
    severity: "warn",
    summary: "No code fence or comment hides the rest of the document.",
    why: "The items below it are not seen, so the plan is checked and counted without them.",
    create: ({ report }) => ({
      Document(document) {
        const node = protocol.reader.unclosed(document);
        const hint = "Close it. A fence that holds another needs more backticks than that one.";
        if (node)
          report({
            node,
            message: `This ${node.name} is never closed, so the rest is not read.`,
            hint,
          });
      },
    }),
  });
}

import { defineRule } from "#kernel";
import { reader } from "#plan";
import type { Protocol } from "#plan";

export function unclosed(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWithItem(Boolean),
    severity: "warn",
    summary: "No code fence or comment hides the rest of the document.",
    why: "The items below it are not seen, so the plan is checked and counted without them.",
    create({ document, report }) {
      const node = reader.unclosed(document);
      const hint = "Close it. A fence that holds another needs more backticks than that one.";
      if (node)
        report({
          node,
          message: `This ${node.name} is never closed, so the rest is not read.`,
          hint,
        });
    },
  });
}

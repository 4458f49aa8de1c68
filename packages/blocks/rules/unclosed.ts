import { defineRule } from "#kernel";
import { reader } from "#plan";

export const unclosed = defineRule({
  severity: "warn",
  summary: "No code fence or comment hides the rest of the document.",
  why: "The items below it are not seen, so the plan is checked and counted without them.",
  create({ document, report }) {
    const node = reader.unclosed(document);
    if (!node) return;
    const hint = "Close it. A fence that holds another needs more backticks than that one.";
    report({ node, message: `This ${node.name} is never closed, so the rest is not read.`, hint });
  },
});

import { defineRule } from "planlint/authoring";
import type { CodeBlock } from "planlint/markdown";
import { planWith } from "../examples.ts";
import { SHEBANG, signOfScript } from "../scripts.ts";
import { sectionAt } from "../sections.ts";
import type { SectionNumber } from "../sections.ts";

export const noExecutionLeakage = defineRule({
  documents: "loop-plan",
  summary: "The plan holds no script body.",
  why: "The plan is signed before any script exists. A script inside it gets run without that review.",
  examples: {
    invalid: [
      {
        text: planWith({ 4: "```sh\nwhile true; do codex exec; done\n```" }),
        reports: ["3:1-5:4 error: This is a script body: it has a shell loop."],
      },
      {
        text: planWith({ 4: "```sh\nset -eu\nnpm test\necho PASS >> progress.md\n```" }),
        reports: ['3:1-7:4 error: This is a script body: it has a "set" or "trap" line.'],
      },
    ],
    valid: [
      planWith({
        4: "```sh\nEXEC_CMD='codex exec'\n```",
        6: "```sh\nfor run in 1 2 3; do npm test || exit 1; done\n```",
      }),
    ],
  },
  create({ document, sourceCode, report }) {
    const hint = "Describe what the script does, and leave its body to the step that generates it.";
    const isIn = ({ range }: CodeBlock, number: SectionNumber) =>
      sectionAt(document, number)?.parts.some(
        ({ body }) => body[0] <= range[0] && range[1] <= body[1],
      );
    const placeOf = (block: CodeBlock) =>
      isIn(block, 2) || isIn(block, 6) ? "verify" : isIn(block, 8) ? "next" : "design";
    const lineAbove = ({ range: [start] }: CodeBlock) => {
      const above = sourceCode.text.slice(Math.max(0, start - 200), start).trimEnd();
      return above.slice(above.lastIndexOf("\n") + 1);
    };
    return {
      CodeBlock(node) {
        const sign = signOfScript(node, placeOf(node), lineAbove(node));
        if (sign) report({ node, message: `This is a script body: it has ${sign}.`, hint });
      },
      Paragraph({ lines }) {
        const node = lines.find(({ raw }) => SHEBANG.test(raw));
        if (node) report({ node, message: "This is a script body: it has a shebang.", hint });
      },
    };
  },
});

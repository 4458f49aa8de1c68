import { defineRule } from "planlint";
import type { CodeBlock } from "planlint/markdown";
import { planWith } from "../examples.ts";
import { isWithin, sectionAt } from "../sections.ts";

const SHELLS = ["", "sh", "bash", "zsh", "shell", "console", "ksh", "dash"];
const SHEBANG = /^[ \t]*#! ?\//m;
const FUNCTION = /^[ \t]*(?:function +[\w-]+(?: *\(\))?|[\w-]+ *\(\))\s*\{/m;
const LOOP = /(?:^|[;&|])[ \t]*(?:while|until|for)\b.*(?:;|\n)[ \t]*do\b/m;
const MAX_VERIFY_LINES = 5;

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
    ],
    valid: [
      planWith({
        4: "```sh\nEXEC_CMD='codex exec'\n```",
        6: "```sh\nfor run in 1 2 3; do npm test || exit 1; done\n```",
      }),
    ],
  },
  create({ document, report }) {
    const hint = "Describe what the script does, and leave its body to the step that generates it.";
    const isVerifyCommand = (block: CodeBlock) =>
      block.value.trim().split("\n").length <= MAX_VERIFY_LINES &&
      !/\b(?:while|until)\b/.test(block.value) &&
      [sectionAt(document, 2), sectionAt(document, 6)].some(
        (section) => section && isWithin(block, section),
      );
    const signOf = (block: CodeBlock) => {
      if (SHEBANG.test(block.value)) return "a shebang";
      if (!SHELLS.includes(block.language)) return undefined;
      if (FUNCTION.test(block.value)) return "a shell function";
      return LOOP.test(block.value) && !isVerifyCommand(block) ? "a shell loop" : undefined;
    };
    return {
      CodeBlock(node) {
        const sign = signOf(node);
        if (sign) report({ node, message: `This is a script body: it has ${sign}.`, hint });
      },
      Paragraph({ lines }) {
        const node = lines.find(({ raw }) => SHEBANG.test(raw));
        if (node) report({ node, message: "This is a script body: it has a shebang.", hint });
      },
    };
  },
});

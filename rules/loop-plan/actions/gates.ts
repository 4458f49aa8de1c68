import { defineAction } from "planlint/authoring";
import { FILE } from "../approval.ts";
import { headingOf } from "../headings.ts";
import { criteriaOf } from "../loops.ts";
import { sectionAt } from "../sections.ts";

/** Each gate's rule, and the section that it cannot pass without. */
const GATES = [
  ["ac-oracle", 2],
  ["terminator-bound", 2],
  ["measurable", 2],
  ["scope-guard", 4],
  ["no-execution-leakage", undefined],
] as const;

export const gates = defineAction({
  summary: "show whether each of the five quality gates passes",
  readOnly: true,
  args: { file: FILE },
  run({ args, open, lint }) {
    const document = open(args.file, "loop-plan");
    const diagnostics = lint(document);
    const results = GATES.map(([gate, number]) => {
      const found = diagnostics.filter(({ rule }) => rule === `loop-plan/${gate}`);
      const problems = found.map(({ line, message, hint }) => ({ line, message, remedy: hint }));
      const section = number && sectionAt(document, number);
      const lacks = (message: string, remedy: string) =>
        problems.push({ line: 1, message, remedy });
      if (number && !section) lacks(`§${number} is missing.`, `Add "${headingOf(number)}".`);
      else if (gate === "ac-oracle" && criteriaOf(document).length === 0)
        lacks("§2 has no acceptance criteria.", "Write 3 to 6, each with a verify command.");
      // A rule only warns about prose that it cannot read, and that must not close the gate.
      const doubts = found.filter(({ severity }) => section?.wordSeverity && severity !== "error");
      return { gate, passed: problems.length === doubts.length, problems };
    });

    const lines = results.flatMap(({ gate, passed, problems }) => [
      `${passed ? (problems.length > 0 ? "warn" : "pass") : "FAIL"}  ${gate}`,
      ...problems.map(({ line, message, remedy }) => `      line ${line}: ${message} ${remedy}`),
    ]);
    const passed = results.every((result) => result.passed);
    return { result: { passed, gates: results }, text: `${lines.join("\n")}\n`, negative: !passed };
  },
});

import { count, Refusal, shellWord } from "planlint";
import type { ActionContext, Document } from "planlint";

export const FILE = {
  type: "string",
  positional: true,
  required: true,
  path: true,
  description: "the LOOP_PLAN.md",
} as const;

export function refuseErrors(document: Document, { lint, show }: ActionContext<unknown>): void {
  const errors = lint(document).filter(({ severity }) => severity === "error");
  if (errors.length === 0) return;
  const file = show(document.path);
  const lines = errors
    .slice(0, 10)
    .map(({ line, message, rule }) => `line ${line}: ${message} (${rule})`);
  throw new Refusal(
    [`${file} has ${count(errors.length, "error")}.`, ...lines].join("\n"),
    `Mend the plan first. "planlint check ${shellWord(file)}" says how.`,
  );
}

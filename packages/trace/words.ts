import { count, listOf, oneLine, shorten } from "#kernel";
import { isUnproved } from "./trace.ts";
import type { Trace } from "./trace.ts";
import type { TracedRequirement, TracedTest } from "./tracer.ts";

// A traced requirement in words, for the terminal, a review and the page.

/** Such as "T002 (done), T004 (open)". */
export function tasksInWords({ tasks }: TracedRequirement): string {
  return tasks.map(({ id, done }) => `${id} (${done ? "done" : "open"})`).join(", ") || "none";
}

/** Such as "tests/a.test.ts:3 (passed)". */
export function testInWords({ path, line, result }: TracedTest, hasRun: boolean): string {
  return `${path}:${line}${hasRun ? ` (${result ?? "not run"})` : ""}`;
}

export function traceText({ requirements }: Trace, hasRun: boolean): string {
  const paragraphs = requirements.map((each) => {
    const tests = each.tests.map((test) => testInWords(test, hasRun));
    return [
      oneLine(`${each.id}  ${shorten(each.title, 100)}`),
      `  Tasks: ${tasksInWords(each)}`,
      ...(each.files.length > 0 ? [`  Files: ${oneLine(each.files.join(", "))}`] : []),
      `  Tests: ${tests.map(oneLine).join("\n         ") || "none"}`,
    ].join("\n");
  });
  const tested = requirements.filter(({ tests }) => tests.length > 0).length;
  const unproved = requirements.filter((each) => isUnproved(each, hasRun)).map(({ id }) => id);
  const rest =
    unproved.length > 0
      ? ` Done, but with no ${hasRun ? "passing " : ""}test: ${listOf(unproved)}.`
      : "";
  const failing = requirements
    .filter(
      (each) => !isUnproved(each, hasRun) && each.tests.some(({ result }) => result === "failed"),
    )
    .map(({ id }) => id);
  const notDue =
    failing.length > 0
      ? ` With a failed test, though no finished task answers for it yet: ${listOf(failing)}.`
      : "";
  return `${[...paragraphs, `${count(requirements.length, "requirement")}, ${tested} with a test.${rest}${notDue}`].join("\n\n")}\n`;
}

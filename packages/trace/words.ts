import { count, listOf, oneLine, shorten } from "#kernel";
import { isUnproved } from "./trace.ts";
import type { Trace, TracedRequirement, TracedTest } from "./trace.ts";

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
  const unproved = requirements.filter((each) => isUnproved(each, hasRun));
  const failing = requirements.filter(
    (each) => !isUnproved(each, hasRun) && each.tests.some(({ result }) => result === "failed"),
  );
  const naming = (lead: string, those: readonly TracedRequirement[]) =>
    those.length > 0 ? `${lead}: ${listOf(those.map(({ id }) => id))}.` : [];
  const totals = [
    `${count(requirements.length, "requirement")}, ${tested} with a test.`,
    naming(`Done, but with no ${hasRun ? "passing " : ""}test`, unproved),
    naming("With a failed test, though no finished task answers for it yet", failing),
  ];
  return `${[...paragraphs, totals.flat().join(" ")].join("\n\n")}\n`;
}

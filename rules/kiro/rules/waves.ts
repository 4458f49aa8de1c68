import { defineRule, idKey, memoize } from "planlint/authoring";
import type { Document, Line } from "planlint/authoring";
import { itemsOf, statementsOf, unreadTasksOf } from "planlint/markdown";
import { inTasks } from "../examples.ts";

/** A wave is an object with "tasks", or a plain list. */
const TASK_LIST = /(?:"tasks"\s*:|"waves"\s*:\s*\[|\]\s*,)\s*\[([^[\]{}]*)/dg;
const TASK_ID = /(?<=^|[\s,"])\d+(?:[.-]\d+)*[a-z]?(?=$|[\s,"])/g;

/** The IDs of each wave of the dependency graph. */
export const wavesOf = memoize((document: Document): Line[][] => {
  const { sourceCode } = document;
  const hasWaves = (text: string) => text.includes('"waves"');
  const all = hasWaves(sourceCode.text) ? statementsOf(document).flatMap((top) => top.all) : [];
  const graphs = all.filter((each) => each.form === "code" && hasWaves(sourceCode.getText(each)));
  return graphs.flatMap((graph) =>
    [...sourceCode.getText(graph).matchAll(TASK_LIST)].map(({ 1: list = "", indices }) =>
      [...list.matchAll(TASK_ID)].map(({ 0: id, index }): Line => {
        const start = graph.range[0] + (indices?.[1]?.[0] ?? 0) + index;
        return { text: id, range: [start, start + id.length] };
      }),
    ),
  );
});

const withWave = (id: string) =>
  `- [ ] 1. Add\n\n\`\`\`json\n{ "waves": [{ "id": 0, "tasks": ["${id}"] }] }\n\`\`\`\n`;

export const waves = defineRule({
  documents: "kiro/tasks",
  summary: "The waves of the dependency graph name only tasks that exist.",
  why: "Kiro runs the tasks wave by wave. A wrong number there means that some task is not run in its turn.",
  examples: {
    invalid: inTasks(withWave("1.2")),
    reports: ["4:35-4:38 error: A wave has 1.2, but this spec has no such task."],
    valid: inTasks(withWave("1")),
  },
  create({ document, report }) {
    const keys = new Set(itemsOf(document).map(({ key }) => key));
    // A task that cannot be read has its own warning.
    if (keys.size === 0) return;
    for (const { key = "" } of unreadTasksOf(document)) keys.add(key);
    for (const node of wavesOf(document).flat()) {
      if (keys.has(idKey(node.text))) continue;
      const message = `A wave has ${node.text}, but this spec has no such task.`;
      report({ node, message, hint: "Correct the number, or add the task." });
    }
  },
});

import { defineRule, idKey } from "planlint/authoring";
import { itemsOf } from "planlint/markdown";
import { inTasks } from "../examples.ts";

const TASK_LIST = /"tasks"\s*:\s*\[([^[\]{}]*)/dg;

const withWave = (id: string) =>
  inTasks(`- [ ] 1. Add\n\n\`\`\`json\n{ "waves": [{ "id": 0, "tasks": ["${id}"] }] }\n\`\`\`\n`);

export const waves = defineRule({
  documents: "kiro/tasks",
  summary: "The waves of the dependency graph name only tasks that exist.",
  why: "Kiro runs the tasks wave by wave. A wrong number there means that some task is not run in its turn.",
  examples: {
    invalid: [
      {
        ...withWave("1.2"),
        reports: ["4:35-4:38 error: A wave has 1.2, but this spec has no such task."],
      },
    ],
    valid: [withWave("1")],
  },
  create: ({ document, sourceCode, report }) => ({
    CodeBlock(block) {
      const text = sourceCode.getText(block);
      const keys = new Set(text.includes('"waves"') ? itemsOf(document).map(({ key }) => key) : []);
      // That no task can be read is the one cause, and has its own warning.
      if (keys.size === 0) return;
      for (const { 1: list = "", indices } of text.matchAll(TASK_LIST)) {
        for (const { 1: id = "", index } of list.matchAll(
          /(?<=^|[\s,"])(\d+(?:\.\d+)*[a-z]?)(?=$|[\s,"])/g,
        )) {
          if (keys.has(idKey(id))) continue;
          const start = block.range[0] + (indices?.[1]?.[0] ?? 0) + index;
          const message = `A wave has ${id}, but this spec has no such task.`;
          report({
            range: [start, start + id.length],
            message,
            hint: "Correct the number, or add the task.",
          });
        }
      }
    },
  }),
});

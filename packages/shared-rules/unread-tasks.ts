import { defineRule, groupBy } from "#kernel";
import { reader } from "#plan";

const path = "specs/001-cart/tasks.md";
const tasks = "- [x] T001 Store the cart\n- [ ] T002 Show the total\n";

export const unreadTasks = defineRule({
  severity: "warn",
  summary: "Whatever looks like a task can be read as one.",
  why: "A task that is not read is not counted, so the plan would seem further along than it is. Such a plan is never called finished.",
  examples: {
    invalid: { path, text: tasks.replace("[ ] ", "") },
    reports: ["2:3-2:7 warning: T002 is not counted, since it has no box."],
    valid: { path, text: tasks.replace("[ ]", "[!]") },
  },
  create({ document, report }) {
    const byCause = groupBy(reader.unreadTasks(document), ({ cause }) => cause);
    for (const [first, ...others] of byCause.values()) {
      if (!first) continue;
      const rest = others.length > 0 ? ` The same holds for ${others.length} more.` : "";
      const message = `${first.name} is not counted, since ${first.cause}.${rest}`;
      report({ node: first, message, hint: first.hint });
    }
  },
});

import { cached, defineRule, oneLine } from "#kernel";
import type { Item } from "#kernel";
import { nameOf, planOf } from "#plan";

export const repeatedTasks = defineRule({
  severity: "warn",
  summary: "No task on a file stands twice in a plan, under two IDs.",
  why: "The work is done twice, or one of the two stays open for ever.",
  create({ document, workspace, report }) {
    const firsts = new Map<string, Item>();
    for (const item of planOf(workspace, document).tasks) {
      if (item.document.path !== document.path || item.optional) continue;
      const text = item.passages.map((passage) => passage.text).join(" ");
      const words = text.replace(item.id, "").replace(/^\s*\[.?\]/, "");
      const first = cached(firsts, oneLine(words), () => item);
      // "Run the tests" may well come again, and so may "Check src/a.ts" after each phase.
      const isCopy =
        first.key !== item.key &&
        !/\b(?:run|verify|check|validate|commit|test)\b/i.test(item.title.slice(0, 30));
      if (!isCopy || item.files.length === 0) continue;
      const message = `${nameOf(item)} has the same words as ${first.id}.`;
      report({ node: item, message, hint: "Keep one of the two, or say how they differ." });
    }
  },
});

import { defineRule, shellWord } from "planlint/authoring";
import { itemsOf, markdownOf, unreadTasksOf } from "planlint/markdown";
import { placesOf } from "../changes.ts";
import { SPEC } from "../examples.ts";
import { sectionTitled } from "../headings.ts";

export const placeholderPurpose = defineRule({
  documents: "openspec/spec",
  severity: "off",
  summary: "A main spec's purpose is not a placeholder.",
  why: "Archiving writes TBD there for a new capability, and leaves the rest to you.",
  examples: {
    invalid: SPEC.replace("Holds an order.", "TBD"),
    reports: ["3:1-3:4 error: The purpose is a placeholder."],
    valid: SPEC,
  },
  create({ document, report }) {
    const [node] = sectionTitled(document, "Purpose")?.body ?? [];
    if (!node || !/^\W{0,4}(?:TBD|TODO)(?:$|\W\W|[.:])/.test(node.text)) return;
    const hint = "Say what this capability is for.";
    report({ node, message: "The purpose is a placeholder.", hint });
  },
});

export const archiveFinished = defineRule({
  documents: "openspec/tasks",
  severity: "warn",
  summary: "A change whose tasks are all ticked is archived.",
  why: "Until then the main specs do not describe what the code does.",
  examples: {
    invalid: "- [x] 1.1 Undo\n",
    reports: ["1:1-1:1 warning: Every task is ticked, but the change is not archived."],
    valid: "- [x] 1.1 Undo\n- [ ] Test it\n",
  },
  create({ document, report }) {
    const tasks = itemsOf(document).filter(({ optional }) => !optional);
    if (unreadTasksOf(document).length > 0 || markdownOf(document).unclosed) return;
    if (tasks.length === 0 || !tasks.every(({ done }) => done)) return;
    const hint = `Run: openspec archive ${shellWord(placesOf(document).change)}`;
    report({ message: "Every task is ticked, but the change is not archived.", hint });
  },
});

import { defineRule } from "planlint/authoring";
import { isSet, placesOf } from "../changes.ts";
import { CHANGE, DELTA, delta, requirement } from "../examples.ts";
import { deltasOf } from "../requirements.ts";

const text = "## Why\n\nPeople add the wrong thing.\n";

export const noDelta = defineRule({
  documents: ["openspec/proposal", "openspec/design", "openspec/tasks", "openspec/delta"],
  summary:
    "A change that has more than a proposal has a delta, unless it sets `skip_specs`. No file of deltas is without one.",
  why: "Archiving applies the deltas. With none, the specs do not learn of the change.",
  examples: {
    invalid: [
      {
        text,
        files: { [`${CHANGE}/tasks.md`]: "- [ ] 1.1 Undo\n" },
        reports: ["1:1-1:1 error: The change has no delta."],
      },
      {
        path: DELTA,
        text: requirement("Undo"),
        reports: ["1:1-1:1 error: The file has no delta."],
      },
    ],
    valid: [
      delta("ADDED", requirement("Undo")),
      text,
      {
        text,
        files: {
          [`${CHANGE}/tasks.md`]: "- [ ] 1.1 Undo\n",
          [`${CHANGE}/.openspec.yaml`]: "skip_specs: true\n",
        },
      },
    ],
  },
  create({ document, workspace, report }) {
    const form = 'a heading such as "## ADDED Requirements", and "### Requirement: NAME" below it';
    if (document.kind === "openspec/delta") {
      if (deltasOf(document).length === 0)
        report({ message: "The file has no delta.", hint: `Write ${form}.` });
      return;
    }
    const files = workspace.planFolder("openspec", document.path)?.files ?? [];
    const filesOf = (kind: string) => files.filter(({ kinds }) => kinds.includes(kind));
    const proposals = filesOf("openspec/proposal");
    // OpenSpec has the proposal written first, and by itself.
    if (proposals.length === files.length || filesOf("openspec/delta").length > 0) return;
    const isReporter = (proposals[0] ?? files[0])?.path === document.path;
    if (!isReporter || isSet(workspace, placesOf(document).folder, "skip_specs")) return;
    const hint = `Add specs/CAPABILITY/spec.md with ${form}. Or write "skip_specs: true" in .openspec.yaml.`;
    report({ message: "The change has no delta.", hint });
  },
});

import { defineRule, folderOf } from "planlint/authoring";
import { filesIn } from "../folder.ts";
import { dateIn } from "../records.ts";

export const prototypeReadme = defineRule({
  summary: "A prototype has a README, and the README has a date.",
  why: "Planners read a prototype through its README alone, and need the date to judge whether it still applies.",
  documents: ["qstack/prototype", "qstack/mock"],
  severity: "warn",
  examples: {
    invalid: [
      { text: "# Search box\n", reports: ["1:1-1:1 warning: The README has no date."] },
      {
        path: "qstack/compound_engineering/prototypes/search/index.html",
        text: "<input>\n",
        reports: ["1:1-1:1 warning: The prototype has no README.md."],
      },
    ],
    valid: ["# Search box\n\nDrawn on 2026-03-01.\n"],
  },
  create({ document, workspace, report }) {
    if (document.kind === "qstack/prototype") {
      const hint = "Add the day on which it was drawn, as YYYY-MM-DD.";
      if (!dateIn(document)) report({ message: "The README has no date.", hint });
    } else if (filesIn(workspace, folderOf(document), ["README.md"]).length === 0) {
      const hint =
        "Add one with the brief, the screens shown, the choices still open and the date.";
      report({ message: "The prototype has no README.md.", hint });
    }
  },
});

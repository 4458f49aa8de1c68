import { definePack } from "planlint/authoring";
import { chosenOption } from "./chosen-option.ts";
import { template } from "./template.ts";

export default definePack({
  name: "madr",
  documents: {
    decision: {
      files: ["docs/decisions/[0-9][0-9][0-9][0-9]-*.md"],
      examplePath: "docs/decisions/0001-example.md",
      format: "markdown",
      schema: {
        type: "object",
        required: ["status", "date", "decision-makers"],
        properties: {
          date: { type: "string", format: "date", description: "The day of the last update." },
          "decision-makers": { type: "array", items: { type: "string" }, minItems: 1 },
        },
      },
      sections: ["Context and Problem Statement", "Considered Options", "Decision Outcome"],
      lifecycle: {
        field: "status",
        initial: "proposed",
        transitions: { proposed: ["accepted", "rejected"], accepted: ["deprecated", "superseded"] },
        settled: ["accepted"],
        guards: { accepted: { human: true } },
      },
    },
  },
  rules: { "chosen-option": chosenOption },
  templates: { decision: template },
});

import type { Pack } from "planlint/authoring";
import { setStatus, supersede } from "./actions.ts";
import { template } from "./draft.ts";
import { PATH, record } from "./examples.ts";
import { outline } from "./outline.ts";
import { renumber } from "./renumber.ts";
import { deadLink, requiredParts, titleNumber } from "./rules/form.ts";
import { frozen, noDeletion, statusTransition } from "./rules/history.ts";
import { markSuperseded, supersession } from "./rules/supersession.ts";
import { summarize } from "./summary.ts";

const pack: Pack = {
  name: outline.name,
  description: "Decision records: one numbered file for each decision, in Nygard's form or MADR's.",
  instructions:
    "Never delete a record or reuse its number. To change an accepted decision, supersede it with a new record.",
  documents: {
    record: {
      ...outline.documents.record,
      format: "markdown",
      mayBeEmpty: true,
      examplePath: PATH,
      when: {
        path: String.raw`(?:^|/)(?:[Aa][Dd][Rr][-_]?)?\d+[a-z]?(?:[-_. ](?!(?:[a-zA-Z]+-)?(?:template|TEMPLATE|README)\.md)[^/]*)?\.md$`,
      },
      numbered: "file",
      items: {},
      forbid: [
        {
          pattern: String.raw`[{[](?:short title|title of option|option 1\b(?![^\]]*\]\()|decision driver 1|driver 1|Describe the context)|The issue motivating this decision|What is the issue that we.re seeing`,
          once: true,
          hint: "This is left from the template. Fill it in, or take it out.",
        },
      ],
      summarize,
    },
  },
  rules: {
    "unique-numbers": {
      why: "Two branches each take the next number, and Git sees no conflict. `planlint adr renumber FILE` gives one of them the next free number.",
      examples: {
        invalid: { text: record(), files: { "docs/adr/0002-kafka.md": record() } },
        reports: ["1:1-1:1 error: The number 2 is also that of 0002-kafka.md."],
        valid: { text: record(), files: { "docs/adr/ui/0002-react.md": record() } },
      },
    },
    supersession,
    "title-number": titleNumber,
    "required-parts": requiredParts,
    "mark-superseded": markSuperseded,
    "dead-link": deadLink,
    "forbidden-text": {
      severity: "warn",
      summary: "No text of the template is left.",
      why: "A placeholder reads as if it were a part of the decision.",
      examples: {
        invalid: `${record()}\n- {title of option 1}\n`,
        reports: ['13:3-13:19 warning: "{title of option" is not allowed.'],
        valid: record(),
      },
    },
    "status-transition": statusTransition,
    "no-deletion": noDeletion,
    frozen,
  },
  actions: { "set-status": setStatus, supersede, renumber },
  templates: { record: template },
};

export default pack;

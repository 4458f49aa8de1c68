import { posix } from "node:path";
import type { Pack } from "planlint/authoring";
import { inTasks, withTasks } from "./examples.ts";
import { outline } from "./outline.ts";
import { requirementsOf } from "./requirements.ts";
import { criterionNumbers } from "./rules/criterion-numbers.ts";
import { waves, wavesOf } from "./rules/waves.ts";
import { spec } from "./templates.ts";

const NUMBER = String.raw`\d+(?:\.\d+)*[a-z]?`;
const CITES =
  "Requirements?|Reqs?|Satisf[a-z]+|Requisit[oi]s?|Requerimientos?|Exigences?|Anforderung(?:en)?|Требовани[яе]|需求|要件|要求|요구 ?사항";

const pack: Pack = {
  name: outline.name,
  description: "Kiro: a spec is a folder of requirements, a design and tasks.",
  instructions:
    "Each task cites the criteria that it meets, by their numbers, so do not renumber them. Tick a task only when it is done.",
  folder: "**/.kiro/specs/*",
  documents: {
    requirements: {
      ...outline.documents.requirements,
      format: "markdown",
      examplePath: ".kiro/specs/cart/requirements.md",
      items: {
        requirement: {
          id: String.raw`(?:REQ-?|Req |R)?(?<key>${NUMBER})`,
          repeats: "none",
          part: "criterion",
          read: (document) => requirementsOf(document).items,
        },
      },
      // Nearly every spec has the title "Requirements Document".
      summarize: ({ path }) => ({
        title: posix.basename(posix.dirname(path)).replaceAll("-", " "),
      }),
    },
    design: { ...outline.documents.design, format: "markdown", mayBeEmpty: true },
    tasks: {
      ...outline.documents.tasks,
      format: "markdown",
      mayBeEmpty: true,
      examplePath: ".kiro/specs/cart/tasks.md",
      requires: ["requirements"],
      expect: { "task with a box": String.raw`^[ \t]*(?:[-*+]|\d+\.) \\?\[.{0,3}\]` },
      items: {
        task: {
          // In "[ ] 3 retries are made", the number is an amount.
          id: String.raw`(?:Task )?(?<key>\d+(?:\.\d+)+[a-z]?|\d{1,2}(?:-\d{1,2})+(?=[.:]| [A-Z(]| [^ -~])|\d+[a-z]?(?=[.:：、)]|$| [A-Z(]| [^ -~]))`,
          forms: ["item"],
          checkbox: true,
          optional: String.raw` ?\\?\*(?= )`,
          parents: true,
          waves: wavesOf,
          cites: {
            requirement: {
              all: true,
              lenient: true,
              after: String.raw`(?<![a-z])(?:${CITES})(?: ?[:：]|(?<=[:：]\s{0,3}\S{1,14}))`,
            },
          },
          needs: { label: ["Depends on", "Depends", "Dependencies"], id: NUMBER, lenient: true },
        },
      },
    },
  },
  rules: {
    "required-files": {
      examples: {
        invalid: "- [ ] 1. Add\n",
        reports: ["1:1-1:1 error: The plan has no requirements."],
        valid: inTasks("- [ ] 1. Add\n"),
      },
    },
    "unique-ids": {
      examples: {
        invalid: inTasks("- [x] 1. Add\n- [ ] 1. Remove\n"),
        reports: ["2:7-2:8 error: The task 1 is defined twice."],
        valid: inTasks("- [ ] 1. Add\n  - [ ] 1.1 Write it\n"),
      },
    },
    "repeated-tasks": {
      examples: {
        invalid: inTasks("- [ ] 1. Add src/a.ts\n- [ ] 2. Add src/a.ts\n"),
        reports: ["2:7-2:8 warning: The task 2 has the same words as 1."],
        valid: inTasks("- [ ] 1. Run the tests\n- [ ] 2. Run the tests\n"),
      },
    },
    references: {
      examples: {
        invalid: inTasks("- [ ] 1. Add\n  - _Requirements: 1.1, 1.3_\n"),
        reports: ["2:25-2:28 error: The task 1 cites 1.3, but this plan has no such requirement."],
        valid: inTasks("- [ ] 1. Add, in 2.5 s\n  - _Requirements: 1.1–1.2_\n"),
      },
    },
    coverage: {
      examples: {
        invalid: withTasks("- [ ] 1. Add\n"),
        reports: ["1:1-1:18 warning: No task cites requirement 1."],
        valid: withTasks("- [ ] 1. Add\n  - _Requirements: 1.1_\n"),
      },
    },
    dependencies: {
      examples: {
        invalid: inTasks("- [ ] 1. Add\n  - _Depends:_ 2.1\n"),
        reports: ["2:16-2:19 error: The task 1 needs 2.1, but this plan has no such task."],
        valid: inTasks("- [ ] 1. Add\n- [ ] 2. Remove\n  - _Depends:_ 1\n"),
      },
    },
    "parent-state": {
      examples: {
        invalid: inTasks("- [x] 1. Add\n  - [ ] 1.1 Write it\n"),
        reports: ["1:7-1:8 warning: The task 1 is ticked, but 1.1 is open."],
        valid: inTasks("- [x] 1. Add\n  - [ ]* 1.1 Test it\n"),
      },
    },
    "expected-text": {
      severity: "warn",
      summary: "The tasks are list items with boxes.",
      why: "Kiro can start and track only a task that has a box.",
      examples: {
        invalid: inTasks("### 1. Add\n"),
        reports: ["1:1-1:1 warning: The document has no task with a box."],
        valid: inTasks("- [ ] 1. Add\n"),
      },
    },
    "criterion-numbers": criterionNumbers,
    waves,
  },
  templates: { spec },
};

export default pack;

// The severities and examples of the rules that the declarations yield.
import type { Pack } from "planlint/authoring";

const [SPEC, TASKS] = ["specs/001-cart/spec.md", "specs/001-cart/tasks.md"];
const spec = "### User Story 1 - Add\n\n- **FR-001**: Items can be added.\n";
const inTasks = (text: string) => ({ path: TASKS, text, files: { [SPEC]: spec } });
const inSpec = (text: string, tasks: string) => ({ path: SPEC, text, files: { [TASKS]: tasks } });
const unclear = "- **FR-001**: At most [NEEDS CLARIFICATION: how many?] items.\n";

export const rules: Pack["rules"] = {
  "required-files": {
    examples: {
      invalid: "- [ ] T001 Add\n",
      reports: ["1:1-1:1 error: The plan has no spec."],
      valid: inTasks("- [ ] T001 Add\n"),
    },
  },
  "unique-ids": {
    examples: {
      invalid: inTasks("- [ ] T001 Add\n- [ ] T001 Remove\n"),
      reports: ["2:7-2:11 error: T001 is defined twice."],
      valid: `${spec}\n## Assumptions\n\n- FR-001 needs no login.\n`,
    },
  },
  "unique-numbers": {
    severity: "warn",
    examples: {
      invalid: { text: spec, files: { "specs/001-billing/spec.md": spec } },
      reports: ["1:1-1:1 warning: The number 1 is also that of 001-billing."],
      valid: { text: spec, files: { "specs/002-billing/spec.md": spec } },
    },
  },
  references: {
    examples: {
      invalid: inTasks("- [ ] T001 [US2] Add (FR-002)\n"),
      reports: [
        "1:13-1:16 error: T001 cites US2, but this plan has no such story.",
        "1:23-1:29 error: T001 cites FR-002, but this plan has no such requirement.",
      ],
      valid: inTasks("- [ ] T001 [US1] Add (FR-001a), as in 003 FR-009\n"),
    },
  },
  coverage: {
    severity: "off",
    examples: {
      invalid: inSpec(spec, "- [ ] T001 Set up\n"),
      reports: ["1:5-1:17 error: No task cites User Story 1."],
      valid: inSpec(spec, "- [ ] T001 [US1] Add\n"),
    },
  },
  dependencies: {
    examples: {
      invalid: inTasks("- [ ] T001 Add (depends on T009)\n"),
      reports: ["1:28-1:32 error: T001 needs T009, but this plan has no such task."],
      valid: inTasks("- [ ] T001 Add, which blocks T002\n- [ ] T002 Remove (depends on T001)\n"),
    },
  },
  "repeated-tasks": {
    examples: {
      invalid: inTasks("- [ ] T001 Add src/a.ts\n- [ ] T002 Add src/a.ts\n"),
      reports: ["2:7-2:11 warning: T002 has the same words as T001."],
      valid: inTasks("- [ ] T001 Run the tests\n- [ ] T002 Run the tests\n"),
    },
  },
  "parallel-files": {
    examples: {
      invalid: inTasks("- [ ] T001 [P] Add in src/a.ts\n- [ ] T002 [P] Drop in src/a.ts\n"),
      reports: ["2:7-2:11 warning: T001 and T002 are marked as parallel, but work on src/a.ts."],
      valid: inTasks("- [ ] T001 [P] Add in src/a.ts\n- [ ] T002 [P] Drop in src/b.ts\n"),
    },
  },
  "forbidden-text": {
    severity: "warn",
    summary: "Once a task is ticked, no NEEDS CLARIFICATION marker or template text is left.",
    examples: {
      invalid: inSpec(unclear, "- [x] T001 Add\n"),
      reports: ['1:24-1:43 warning: "NEEDS CLARIFICATION" is not allowed in a plan that is done.'],
      valid: inSpec(unclear, "- [ ] T001 Add\n"),
    },
  },
};

import type { Example, Rule } from "#kernel";

// One example for each rule that a declaration yields. All are of one small protocol.

const [SPEC, TASKS] = ["features/001-cart/spec.md", "features/001-cart/tasks.md"];

function spec(status: string, words = "Items can be added."): string {
  return `---\nstatus: ${status}\n---\n\n## Requirements\n\n- FR-1: ${words}\n`;
}

function inSpec(text: string, more?: Partial<Example>): Example {
  return { path: SPEC, text, ...more };
}

function inTasks(text: string, more?: Partial<Example>): Example {
  return { path: TASKS, text, files: { [SPEC]: spec("draft") }, ...more };
}

const FIRST = "- [ ] T1 Add src/cart.ts (FR-1)\n";
const LOG = "## Log\n\n- Chose SQLite.\n";
const accepted = { before: spec("accepted") };

const EXAMPLES: Readonly<Record<string, readonly [invalid: Example, valid: Example]>> = {
  frontmatter: [inSpec(spec("someday")), inSpec(spec("draft"))],
  "required-sections": [
    inSpec("# Cart\n", { fixed: "# Cart\n\n## Requirements\n" }),
    inSpec(spec("draft")),
  ],
  "status-transition": [inSpec(spec("draft"), accepted), inSpec(spec("accepted"), accepted)],
  "state-guards": [
    inSpec(`${spec("accepted")}\n## Open Questions\n\n- Who pays?\n`),
    inSpec(`${spec("accepted")}\n## Open Questions\n\nNone.\n`),
  ],
  "required-files": [inTasks(FIRST, { files: {} }), inTasks(FIRST)],
  unclosed: [
    inTasks(`\`\`\`sh\nnpm test\n${FIRST}`),
    inTasks(`\`\`\`sh\nnpm test\n\`\`\`\n${FIRST}`),
  ],
  "unique-ids": [inTasks(`${FIRST}- [ ] T1 Sum\n`), inTasks(`${FIRST}- [ ] T2 Sum\n`)],
  "repeated-tasks": [inTasks(FIRST + FIRST.replace("T1", "T2")), inTasks(FIRST)],
  references: [inTasks(FIRST.replace("FR-1", "FR-2")), inTasks(FIRST)],
  coverage: [
    inSpec(spec("draft"), { files: { [TASKS]: "- [ ] T1 Set up\n" } }),
    inSpec(spec("draft"), { files: { [TASKS]: FIRST } }),
  ],
  dependencies: [
    inTasks("- [ ] T2 Sum, depends on T1\n"),
    inTasks(`${FIRST}- [ ] T2 Sum, depends on T1\n`),
  ],
  "forbidden-text": [inSpec(spec("accepted", "TO BE DECIDED")), inSpec(spec("accepted"))],
  frozen: [
    inSpec(spec("accepted", "Items can be sold."), accepted),
    inSpec(spec("accepted", "Items can\n  be added."), accepted),
  ],
  "append-only": [
    inTasks(LOG.replace("SQLite", "Postgres"), { before: LOG }),
    inTasks(`${LOG}- Moved to Postgres.\n`, { before: LOG }),
  ],
};

export function examplesOf(rule: string): Rule["examples"] {
  const [invalid, valid] = EXAMPLES[rule] ?? [];
  return invalid && valid && { invalid, valid, areGeneral: true };
}

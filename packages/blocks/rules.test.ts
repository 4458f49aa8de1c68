import { builtins } from "#builtins";
import { testPack } from "planlint/testing";
import { format } from "prettier";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { completePack } from "#config";
import { feature, found, SPEC, spec, TASKS, tasks } from "../../tests/feature.ts";
import { HookHost } from "../../tests/hook-host.ts";
import { Sandbox, swap } from "../../tests/sandbox.ts";

const inSpec = (from, to, text = spec) => ({ [SPEC]: swap(text, from, to) });
const inTasks = (from, to) => ({ [TASKS]: swap(tasks, from, to) });
const accepted = swap(spec, "Draft", "Accepted");

function gives(name, files, expected, before) {
  test(name, async () => assert.equal(await found(files, before), expected));
}

const { spec: specKind, tasks: tasksKind } = feature.documents;
const documents = {
  spec: { ...specKind, fields: "frontmatter", sections: ["Requirements"] },
  tasks: tasksKind,
};
const derived = completePack({ ...feature, documents }, builtins.formats, "feature").pack.rules;
const general = Object.entries(derived).map(
  ([
    name,
    {
      examples: { invalid, valid },
    },
  ]) => [name, { examples: { invalid, valid } }],
);
testPack({ ...feature, documents, rules: Object.fromEntries(general) }, test);

test("each of the thirteen derived rules has a general example", () =>
  assert.is(general.length, 13));

test("an edit of frozen text is an error, though a range might have reopened the plan", async () => {
  const box = new Sandbox({ warm: true });
  box.copy("blocks").edit("feature.yaml", "rejected] }", "rejected], accepted: [draft] }");
  const host = new HookHost(box.write({ [SPEC]: accepted }).commit());
  host.denies(host.edit(SPEC, "FR-001**", "FR-001** Never:"), /changed while the plan is accepted/);
  box.edit(SPEC, "FR-001**", "FR-001** Never:");
  assert.equal(box.check("--since HEAD").summary, { errors: 0, warnings: 1 });
  box.remove();
});

gives("the fixture is clean", {}, []);
gives("a repeated ID, however it is padded", inSpec("**FR-003**", "`FR-2`"), [
  "spec.md:13:4 error: FR-2 is defined twice.",
  "tasks.md:5:27 error: T003 cites FR-003, but this plan has no such requirement.",
]);
gives(
  "a remark inside an item defines nothing",
  inSpec("currency.", "currency.\n  - FR-001 too."),
  [],
);
gives("a mention outside the section defines nothing", inSpec("Accountants", "- FR-001: they"), []);
gives(
  "rows, headings and dressed IDs are items",
  {
    [SPEC]:
      "Status: draft\n\n## Requirements\n\n| # | ID |\n|-|-|\n| 1 | [FR-001](x) |\n\n1. ~~FR-002~~\n\n### ✅ __FR-003__ Queue\n",
  },
  [],
);
gives(
  "code, comments, struck text and paths cite nothing",
  inTasks(
    "(FR-002)",
    "(FR-002) ~~FR-7~~ <!-- FR-8 --> docs/FR-9.md [a](FR-10)\n  ```\n  FR-11\n  ```\n ",
  ),
  [],
);
gives("a citation in a sub-item counts, once", inTasks("T002\n", "T002\n  - _FR-009_, FR-009\n"), [
  "tasks.md:6:6 error: T003 cites FR-009, but this plan has no such requirement.",
]);
gives(
  "the log may mention what is gone",
  inTasks("Chose CSV", "Dropped FR-009 and T009; chose CSV"),
  [],
);
gives(
  "only the ends of a range must exist",
  { ...inSpec(/- \*\*FR-002.*\n/, ""), [TASKS]: "- [ ] T1 All (**FR-001** – **FR-003**)\n" },
  [],
);
gives("an unreadable spec is one cause", { [SPEC]: "Status: draft\n\n## Needs\n\n- FR-001 a\n" }, [
  "tasks.md:3:44 error: T001 cites FR-001, but no requirement can be read in spec.md.",
]);
gives("an unclosed fence is one cause", inSpec("- **FR-002", "```\n- **FR-002"), [
  "spec.md:12:1 warning: This code fence is never closed, so the rest is not read.",
]);
gives("an empty spec is one cause", { [SPEC]: "" }, ["spec.md:1:1 error: The file is empty."]);
gives("a missing spec is one cause", { [SPEC]: null }, [
  "tasks.md:1:1 error: The plan has no spec.",
]);
gives("a spec with no tasks yet is clean", { [TASKS]: null }, []);
gives("another plan's IDs are its own", { "features/002-b/spec.md": spec }, []);
gives("an uncited requirement", inTasks(" (FR-002)", ""), [
  "spec.md:12:5 warning: No task cites FR-002.",
]);
gives("a heading cites for its tasks", { [TASKS]: "## FR-001 to FR-003\n\n- [ ] T1 a\n" }, []);
gives("citing nothing is one cause", { [TASKS]: "- [ ] T1 a\n" }, [
  "spec.md:11:5 warning: No task cites any requirement.",
]);

for (const [words, unknown] of Object.entries({
  "Depends on: T001, T008 and **T009**": "T008 T009",
  "depends\n  on T001 (not T007), T008": "T008",
  "depends on T001, then blocks T009": "",
  "depends on nothing. See T009": "",
  "later\n  - Depends on:\n    - T001\n    - T008: the rows\n  - Then\n  - T009": "T008",
  "no longer depends on T009": "",
  "T003 depends on T002": "",
  "and all that depends on T002": "",
  "with a form that depends on T008": "T008",
  "depends on T001–T001\n  - depends on T008": "T008",
})) {
  test(`the dependencies in ${JSON.stringify(words)}`, async () => {
    const messages = await found(inTasks("depends on T001", words));
    assert.is(
      messages.map((message) => /needs (\w+),/.exec(message)?.[1] ?? message).join(" "),
      unknown,
    );
  });
}
gives(
  "a table's columns give the box, the citations and the dependencies",
  {
    [TASKS]:
      "| Done | ID | For | Depends on |\n|-|-|-|-|\n| [ ] | T1 | FR-001..003 | — |\n| [x] | T2 | | T1, T7 |\n",
  },
  [
    "tasks.md:4:9 warning: T2 is ticked, but needs T1, which is open.",
    "tasks.md:4:20 error: T2 needs T7, but this plan has no such task.",
  ],
);
gives("a cycle is one error", inTasks("on T001", "on T003"), [
  "tasks.md:4:7 error: The dependencies have a cycle: T002 → T003 → T002.",
]);

const undecided = "The format is TO BE\nDECIDED, not `TO BE DECIDED`. <!-- TO BE DECIDED --> They";
gives("text is forbidden only in its states", inSpec("Accountants", undecided), []);
gives(
  "forbidden text is found across a wrap",
  inSpec("Accountants", undecided, swap(spec, "Draft", "In Review")),
  ['spec.md:7:15 error: "TO BE DECIDED" is not allowed in a plan that is in-review.'],
);

const frozen = { [SPEC]: accepted };
const changed = (place) => [
  `spec.md:${place} error: The section "Requirements" changed while the plan is accepted.`,
];
gives("frozen text: a word", inSpec("keep their", "lose their", accepted), changed("12:3"), frozen);
gives("frozen text: a strike", inSpec("Amounts", "~~Amounts~~", accepted), changed("12:3"), frozen);
gives("frozen text: an addition", { [SPEC]: `${accepted}\nAnd more.\n` }, changed("15:1"), frozen);
gives("frozen text: elsewhere", inSpec("Accountants", "People", accepted), [], frozen);
gives("frozen text: before it was accepted", inSpec("keep their", "lose their", accepted), [], {});

const log = (what) => `error: In "Log", the entry ${what}.`;
gives("a log grows", { [TASKS]: `${tasks}  - And more.\n\n### Later\n\n- Done.\n` }, [], {});
gives("a log's placeholder goes", {}, [], inTasks(/- Chose[^]*/, "_None yet._\n"));
gives(
  "a log of lines grows",
  inTasks(/- Chose[^]*/, "One.\nTwo.\n"),
  [],
  inTasks(/- Chose[^]*/, "One.\n"),
);
gives(
  "a log entry is extended",
  inTasks("rows.\n", "rows. Not.\n"),
  [`tasks.md:10:3 ${log('"Started on the rows." was changed or removed')}`],
  {},
);
gives(
  "an entry is put first",
  inTasks("- Chose", "- New.\n- Chose"),
  [`tasks.md:9:3 ${log('"New." is out of its place')}`],
  {},
);
gives(
  "a log is renamed",
  inTasks("## Log", "## Notes"),
  ['tasks.md:1:1 error: The section "Log" is gone, and with it 2 log entries.'],
  {},
);

gives("a no-break space after a bullet", inSpec(/^- /gm, "-\u00A0"), []);
gives(
  "one task of a list has no-break spaces, in its box too",
  inTasks("- [ ] T003 Queue", "-\u00A0[\u00A0]\u00A0T002\u00A0Queue"),
  ["tasks.md:5:7 error: T002 is defined twice."],
);
gives("a tag may stand before the ID", inTasks("T003 Queue", "[P] Task T002 Queue"), [
  "tasks.md:5:16 error: T002 is defined twice.",
]);
gives(
  "frozen text: nesting",
  inSpec("- **FR-003", "  - **FR-003", accepted),
  changed("13:5"),
  frozen,
);
const python = (indent) => ({
  [SPEC]: `${accepted}\n\`\`\`py\nif a:\n  b()\n${indent}c()\n\`\`\`\n`,
});
gives("frozen text: the indentation of code", python(""), changed("15:1"), python("  "));
const footed = (entry) => ({ [TASKS]: `${tasks}${entry}\n---\n\nLast changed: ${entry.length}\n` });
gives("a log grows above its footer", footed("- More.\n"), [], footed(""));
const rows = (row) => inTasks(/- Chose[^]*/, `Newest last.\n\n| Day | Note |\n|-|-|\n| ${row} |\n`);
gives("a table's placeholder goes", rows("Monday | Began"), [], rows("- | _None yet_"));
gives(
  "forbidden text is found across the lines of a quote",
  inSpec("Accountants", "> TO BE\n> DECIDED", accepted),
  ['spec.md:7:3 error: "TO BE DECIDED" is not allowed in a plan that is accepted.'],
);

test("no formatter changes a verdict, or counts as a change", async () => {
  const before = {
    [SPEC]: swap(accepted, "Accepted", "Accepted\n**Owner**: ana") + "\n|a|b|\n|-|-|\n|*c*|d|\n",
    [TASKS]: tasks.replaceAll("- ", "* "),
  };
  for (const options of [
    {},
    { proseWrap: "always", printWidth: 12 },
    { proseWrap: "never", endOfLine: "crlf" },
  ]) {
    const files = {};
    for (const path in before)
      files[path] = await format(before[path], { parser: "markdown", ...options });
    assert.equal(await found(files, before), []);
  }
});

test("frozen text that could have been reopened in the range is only a warning", async () => {
  const pack = structuredClone(feature);
  pack.documents.spec.lifecycle.transitions.accepted = ["draft"];
  const messages = await found(inSpec("keep their", "lose their", accepted), frozen, pack);
  assert.equal(messages, [changed("12:3")[0].replace("error", "warning")]);
});

test.run();

// A kind that extends another pack's, and the guards on content.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "./hook-host.ts";
import { NEEDS, spec, SPEC, tasks, TASKS, underWay } from "./library.ts";
import { warmScenario } from "./sandbox.ts";

const house = (box, documents, more = "") =>
  box.write({
    "house.yaml": `name: house\ndocuments:\n${documents}\n`,
    ".planlintrc.yaml": `plugins: [./house.yaml]\n${more}`,
  });
const said = (box, flags) =>
  box
    .check(flags)
    .diagnostics.map(
      ({ rule, path, message }) => `${rule} ${path.replace(/.*\//, "")}: ${message}`,
    );

warmScenario(
  "one pack adds a section to two protocols, and --fix, aliases, the guide and explain know it",
  (box) => {
    const documents =
      "  spec: { extends: spec-kit/spec, sections: [Security] }\n  needs: { extends: kiro/requirements, sections: [Risks] }";
    house(underWay(box), documents);
    assert.equal(said(box), [
      'house/required-sections requirements.md: The section "Risks" is missing.',
      'house/required-sections spec.md: The section "Security" is missing.',
    ]);
    assert.match(box.ok("guide spec-kit"), 'Each spec also needs the section "Security".');
    assert.match(box.ok("explain house/required-sections"), /spec-kit\/spec: .*Security/);
    house(
      box,
      documents,
      "rules: { house/required-sections: [error, { aliases: { Security: [Requirements] } }] }",
    ).ok("check --fix");
    assert.equal([box.read(SPEC), box.read(NEEDS).endsWith("## Risks\n")], [spec, true]);
  },
);

warmScenario(
  "what is added sees the plan of the base: its state, its files and its items",
  (box) => {
    house(
      underWay(box),
      `  spec:
    extends: spec-kit/spec
    requires: [plan]
    forbid: [{ pattern: TBD, states: [in-progress] }, { pattern: guest, states: [done] }]
    items: { risk: { id: 'R-\\d+', cites: { requirement: } } }
  tasks: { extends: spec-kit/tasks, items: { task: { cites: { risk: { all: true } } } } }`,
    );
    box
      .write({ [SPEC]: `${spec}\n## Risks\n\n- R-1 Lost mail (FR-003)\n- R-2 TBD (FR-009)\n` })
      .edit(TASKS, "(FR-003)", "(FR-003, R-1)");
    assert.equal(said(box), [
      "house/required-files spec.md: The plan has no plan.",
      "house/coverage spec.md: No task cites R-2.",
      'house/forbidden-text spec.md: "TBD" is not allowed in a plan that is in-progress.',
      "house/references spec.md: R-2 cites FR-009, but this plan has no such requirement.",
    ]);
  },
);

warmScenario("an added lifecycle has its command, its guards and its frozen text", (box) => {
  const lifecycle =
    "{ field: status, initial: draft, transitions: { draft: [shipped] }, guards: { shipped: { done: [task] } } }";
  underWay(box, { [SPEC]: spec.replace("\n\n", "\n\n**Status**: Draft\n\n") });
  house(
    box,
    `  spec: { extends: spec-kit/spec, fields: labels, lifecycle: ${lifecycle}, frozen: { states: [shipped] } }`,
  );
  box.fails(1, ["house", "set-status", SPEC, "shipped"], /T002, T003 and T004 are not done/);
  box
    .write({ [TASKS]: tasks.replaceAll("[ ]", "[x]") })
    .ok(["house", "set-status", SPEC, "shipped"]);
  const host = new HookHost(box);
  host.denies(host.edit(SPEC, "by mail", "by post"), /house\/frozen/);
});

const RFC = (guard) =>
  `  rfc: { files: [rfc.md], format: markdown, sections: [Design], lifecycle: { field: status, initial: draft, transitions: { draft: [final] }, guards: ${guard} } }`;
const FAULTS = {
  "  a: { extends: spec-kit/spek, sections: [A] }":
    /not a kind that can be extended[^]*spec-kit\/spec/,
  "  a: { extends: spec-kit/spec }": /adds nothing/,
  "  a: { extends: spec-kit/spec, files: [a.md] }": /"documents.a.files" has no effect/,
  "  a: { extends: org-plan/plan, sections: [A] }": /derives no rules/,
  "  a: { extends: spec-kit/spec, forbid: [{ pattern: A, states: [review] }] }":
    /"review", which is not a state/,
  "  a: { extends: spec-kit/tasks, items: { task: { id: X } } }": /is for spec-kit to say/,
  "  a: { extends: plan-pact/plan, lifecycle: { field: a, initial: b, transitions: { b: [c] } } }":
    /declared by plan-pact\/plan already/,
  "  a: { files: ['{{dir}}/a.md'], format: markdown }": /not a setting/,
  [RFC("{ final: { done: [step] } }")]: /"step", which is not a kind of item with a box/,
  [RFC("{ final: { filled: [Desgn] } }")]: /Did you mean "Design"/,
  [RFC("{ final: { filled: [Design], empty: [Design] } }")]: /both filled and empty/,
};
for (const [documents, message] of Object.entries(FAULTS)) {
  warmScenario(`a config error: ${message.source}`, (box) =>
    house(box, documents).fails(2, "check", message),
  );
}

const rfc = (status, design, questions, mark = "x") =>
  `---\nstatus: ${status}\n---\n\n## Design\n\n${design}\n\n## Open Questions\n\n${questions}\n\n## Steps\n\n- [${mark}] Build it\n`;
const GUARDS = "{ filled: [Design], empty: [Open Questions], done: [box] }";
const CONTENT = [
  [["One table.", "None."]],
  [["One table.", "No open questions."]],
  [["### Storage\n\n<!-- later -->", ""], /"Design" is (?:empty|filled in)/],
  [["None.", "None."], /"Design" is (?:empty|filled in)/],
  [["One table.", "None, but who pays?"], /"Open Questions" (?:still has|is empty)/],
  [["One table.", "", " "], /"Build it" is not done/],
];
for (const [parts, objection] of CONTENT) {
  warmScenario(`a guard on ${JSON.stringify(parts)}`, (box) => {
    house(box, RFC(`{ final: ${GUARDS} }`))
      .write({ "rfc.md": rfc("draft", ...parts) })
      .commit();
    const host = new HookHost(box);
    const edit = host.edit("rfc.md", "draft", "final");
    if (!objection) return (host.allows(edit), box.ok("house set-status rfc.md final"));
    host.denies(edit, objection);
    box.fails(1, "house set-status rfc.md final", objection);
    box.ok("house set-status rfc.md final --force");
    assert.equal(box.rules("--since HEAD"), ["house/state-guards"]);
    assert.match(said(box)[0], objection);
  });
}

warmScenario("a guard on one step holds for that step alone, and the guide tells of it", (box) => {
  house(box, RFC(`{ "draft -> final": ${GUARDS} }`))
    .write({ "rfc.md": rfc("draft", "", "") })
    .commit();
  box.edit("rfc.md", "draft", "final");
  assert.equal([box.rules(), box.rules("--since HEAD")], [[], ["house/status-transition"]]);
  assert.match(box.ok("guide house"), 'To go from draft to final, "Design" must be filled in');
});

warmScenario(
  "Kiro's coverage counts criteria on request, and a whole requirement covers its own",
  (box) => {
    underWay(box, {
      ".planlintrc.yaml": "rules: { kiro/coverage: [warn, { items: [criterion] }] }",
    });
    box.edit(".kiro/specs/keys/tasks.md", "1.2, 1.3", "1.2");
    assert.equal(said(box), ["kiro/coverage requirements.md: No task cites criterion 1.3."]);
    assert.equal(said(box.edit(".kiro/specs/keys/tasks.md", ": 1.2", ": 1")), []);
  },
);

test.run();

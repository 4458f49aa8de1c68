import { definePack } from "planlint";
import { runPack, testPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG, org, PLAN, plan, withoutGoals } from "./plans.ts";
import { scenario } from "./sandbox.ts";

const RC = ".planlintrc.yaml";
const TEAM = `{ name: "team", rules: { wip: { create: (context) => ({
  Step(node) { if (node.state === "WIP") context.report({ node, message: String(context.options.word) }); },
}) } } }`;

for (const type of ["module", "commonjs"]) {
  scenario(`a TypeScript pack loads in a ${type} project, and gets its options`, (box) => {
    box.write({
      "package.json": JSON.stringify({ type }),
      "lint/team.ts": `import { pack } from "./pack.ts"; export default pack as object;`,
      "lint/pack.ts": `export const pack = ${TEAM};`,
      [RC]: "plugins: [./lint/team.ts]\nrules: { team/wip: [warn, { word: busy }] }",
      [ORG]: org,
    });
    assert.equal(
      box.check().diagnostics.map(({ message }) => message),
      ["busy"],
    );
  });
}

scenario("packs and presets load by npm name", (box) => {
  box.write({
    "node_modules/@acme/pack/package.json":
      '{ "type": "module", "exports": { "import": "./a.js" } }',
    "node_modules/@acme/pack/a.js": `export default ${TEAM};`,
    "node_modules/acme-preset/package.json": '{ "main": "preset.yaml" }',
    "node_modules/acme-preset/preset.yaml": 'plugins: ["@acme/pack"]',
    [RC]: "extends: [acme-preset]",
    [ORG]: org,
  });
  assert.equal(box.rules(), ["team/wip"]);
});

const kind = 'files: ["a/*.md"], format: markdown';
const BROKEN = [
  ["name: Team", /pack\.yaml: "name"/],
  ["name: planlint", /is taken by planlint/],
  [`name: a\ndocuments: { b: { ${kind}, section: [A] } }`, /"sections"/],
  ["name: a\ndocuments: { b: { files: a.md, format: markdown } }", /list of globs/],
  ["name: a\ndocuments: { b: { files: [a.md], format: mardown } }", /"markdown"/],
  [
    `name: a\ndocuments: { b: { ${kind}, schema: { requird: [a] } } }`,
    /not a valid JSON Schema.*requird/,
  ],
  ...["appendOnly: [Timelines]", "items: { c: { id: C1, section: Timline } }"].map((block) => [
    `name: a\ndocuments: { b: { ${kind}, sections: [Timeline], ${block} } }`,
    /is not in "sections"[^]*Did you mean "Timeline"/,
  ]),
  ['name: "a\\d"', /use single quotes/],
  ["name: a\nrules: { b: { summary: c } }", /no create function/],
];
for (const [text, message] of BROKEN) {
  scenario(`a pack with ${text} is refused`, (box) => {
    box.write({ [RC]: "plugins: [./pack.yaml]", "pack.yaml": text }).fails(2, "check", message);
  });
}

scenario("a pack that throws as it loads is named", (box) => {
  box.write({ [RC]: "plugins: [./a.mjs]", "a.mjs": 'throw new Error("no luck");' });
  box.fails(2, "check", /a\.mjs cannot be loaded: no luck/);
});

const run = (rule, more = {}) =>
  runPack(definePack({ name: "team", rules: { rule } }), { files: { [PLAN]: plan }, ...more });

const FAULTS = {
  "is not a known node": () => ({ Sectoin() {} }),
  "outside the text": ({ report }) => ({
    Document: () => report({ range: [5, 1e9], message: "" }),
  }),
  "returned a promise": () => ({ async Document() {} }),
  "needs a message": ({ report }) => ({ Document: () => report({}) }),
};
for (const [cause, create] of Object.entries(FAULTS)) {
  test(`a faulty rule is reported: ${cause}`, async () => {
    const { diagnostics } = await run({ create });
    assert.equal(
      diagnostics.map(({ rule }) => rule),
      ["team/rule"],
    );
    assert.match(diagnostics[0].message, new RegExp(`team/rule failed on ${PLAN}: .*${cause}`));
  });
}

test("nodes are visited in document order", async () => {
  const seen = [];
  const names = ["Document:exit", "ListItem", "Section", "Frontmatter", "Document"];
  const create = () => Object.fromEntries(names.map((name) => [name, () => void seen.push(name)]));
  await run({ create }, { files: { [PLAN]: "---\na: 1\n---\n# A\n\n- b\n\n# C\n" } });
  assert.equal(seen, [
    "Document",
    "Frontmatter",
    "Section",
    "ListItem",
    "Section",
    "Document:exit",
  ]);
});

test("a rule over a set runs once, and reports on each document", async () => {
  let runs = 0;
  const checkSet = ({ documents, report }) => {
    runs++;
    for (const document of documents.slice(1)) report({ document, message: "One too many." });
  };
  const files = { [PLAN]: plan, "plans/a.md": plan, "plans/b.md": plan, [ORG]: org };
  const { diagnostics } = await run({ documents: "plan-pact", checkSet }, { files });
  assert.equal([runs, diagnostics.map(({ path }) => path)], [1, ["plans/a.md", "plans/b.md"]]);
});

test("fixes that never settle change nothing", async () => {
  const create = ({ report }) => ({
    Frontmatter: (node) =>
      report({ node, message: "More.", fix: (f) => f.insertTextAfter(node, "\n") }),
  });
  const { files, diagnostics } = await run({ create }, { fix: true });
  assert.is(files[PLAN], plan);
  assert.match(diagnostics[0].message, "The fixes of team/rule never settle.");
});

test("testPack fails a rule whose examples do not hold", async () => {
  const examples = { invalid: [withoutGoals], valid: [plan] };
  const rules = { silent: { examples, create: () => ({}) }, bare: { create: () => ({}) } };
  const bodies = [];
  testPack({ name: "team", rules }, (_, body) => bodies.push(body));
  const results = await Promise.allSettled(bodies.map((body) => body()));
  assert.equal(
    results.map(({ status }) => status),
    ["rejected", "fulfilled", "rejected"],
  );
});

test("testPack holds an example to the places and messages in its reports", async () => {
  const create = ({ report }) => ({ Document: () => report({ range: [4, 9], message: "No." }) });
  const reports = ["2:1-2:6 error: No.", "1:1-1:1 error: No.", "2:1-2:6 error: Yes."];
  const invalid = reports.map((expected) => ({ text: plan, reports: [expected] }));
  const bodies = [];
  const rules = { always: { examples: { invalid, valid: [plan] }, create } };
  testPack({ name: "team", rules }, (_, body) => bodies.push(body));
  const results = await Promise.allSettled(bodies.slice(0, 3).map((body) => body()));
  assert.equal(
    results.map(({ status }) => status),
    ["fulfilled", "rejected", "rejected"],
  );
});

test("a rule's only invalid example may have its reports beside it", async () => {
  const create = ({ sourceCode, report }) => {
    if (sourceCode.text === withoutGoals) report({ range: [4, 9], message: "No." });
  };
  const ruleWith = (report) => ({
    examples: { invalid: withoutGoals, reports: [report], valid: { text: plan } },
    create,
  });
  const rules = { right: ruleWith("2:1-2:6 error: No."), wrong: ruleWith("1:1-1:1 error: No.") };
  const bodies = [];
  testPack({ name: "team", rules }, (_, body) => bodies.push(body));
  const results = await Promise.allSettled(bodies.map((body) => body()));
  assert.equal(
    results.map(({ status }) => status),
    ["fulfilled", "fulfilled", "rejected", "fulfilled"],
  );
});

function withPack(box, body) {
  const pack = `export default { name: "p", ${body} };`;
  return box.write({ ".planlintrc.yaml": "plugins: [./p.mjs]", "p.mjs": pack, "docs/a.md": "a\n" });
}

scenario("a pack that throws as it claims a file is named, and the rest is checked", (box) => {
  withPack(
    box,
    'documents: { d: { files: ["docs/*"], format: "markdown", when: (f) => JSON.parse(f.text) } }',
  );
  const { diagnostics, files } = box.write({ "docs/b.md": "1" }).check();
  assert.match(diagnostics[0].message, "The pack p failed");
  assert.equal([diagnostics.length, files.length], [1, 2]);
});

scenario("an action gets lists of paths from the root, and may edit one file twice", (box) => {
  withPack(
    box,
    `actions: {
    late: { summary: "", async run() { return { result: {} }; } },
    mark: { summary: "", args: { files: { type: "array", positional: true, path: true } },
      run: ({ args }) => ({ result: args, edits: args.files.map((path, at) => ({ path, edits: [{ range: [at, at], text: "*" }] })) }) } }`,
  );
  assert.equal(box.json("p mark a.md ../docs/a.md", { cwd: "docs" }).files, [
    "docs/a.md",
    "docs/a.md",
  ]);
  assert.is(box.read("docs/a.md"), "*a*\n");
  box.fails(2, "p late", /not be async/);
});

scenario("PLANLINT_DEBUG shows where a rule threw", (box) => {
  const pack = `export default { name: "p", rules: { r: { create: function broken() { null.x; } } } };`;
  box.write({ ".planlintrc.yaml": "plugins: [./p.mjs]", "p.mjs": pack, [PLAN]: plan });
  assert.not.match(box.exits(1, "check"), "p.mjs");
  assert.match(
    box.exits(1, "check", { env: { PLANLINT_DEBUG: "1" } }),
    /at Object.broken .*p\.mjs/,
  );
});

scenario("a declaration that its format would ignore is refused", (box) => {
  const pack = `const format = { name: "f", parse: () => ({}), visit() {} };
    export default { name: "p", documents: { n: { files: ["*.txt"], format, sections: ["A"] } } };`;
  box.write({ ".planlintrc.yaml": "plugins: [./p.mjs]", "p.mjs": pack, "a.txt": "" });
  box.fails(2, "check", /sections/);
});

const withAction = (action) => ({
  [RC]: "plugins: [./a.mjs]",
  "a.mjs": `export default { name: "a", actions: { go: { summary: "go", ${action} } } };`,
});

scenario("an action gets a flag whose name starts with no", (box) => {
  box.write(
    withAction('args: { noVerify: { type: "boolean" } }, run: ({ args }) => ({ result: args })'),
  );
  assert.equal([box.json("a go --no-verify"), box.json("a go")], [{ noVerify: true }, {}]);
});

scenario("an action writes two files whose long names start alike", (box) => {
  const edits = ["a", "b"].map((end) => ({ path: `${"x".repeat(70)}${end}.md`, create: end }));
  box.write(withAction(`run: () => ({ result: {}, edits: ${JSON.stringify(edits)} })`)).ok("a go");
  assert.equal(
    edits.map(({ path }) => box.read(path)),
    ["a", "b"],
  );
});

scenario("a pack whose rules are all for a pack that is off is named", (box) => {
  const rule = '{ documents: "kiro/tasks", create: () => ({}) }';
  box.write({ [PLAN]: plan, "a.mjs": `export default { name: "a", rules: { b: ${rule} } };` });
  const noteUnder = (config) => box.write({ [RC]: config }).ended(0, "check").stderr;
  assert.match(
    noteUnder("extends: [auto]\nplugins: [./a.mjs]"),
    'No rule of a was run. Add kiro to "extends"',
  );
  assert.is(noteUnder("plugins: [./a.mjs]"), "");
});

scenario(
  "a run that finds no plan shows a user's globs, and names the packs that have files",
  (box) => {
    box
      .copy("kiro")
      .write({ [RC]: `extends: [auto]\nplugins: [{ name: a, documents: { b: { ${kind} } } }]` });
    assert.match(box.ok("check"), /Looked for a\/\*\.md, the files of .* add kiro to "extends"/);
    assert.match(box.write({ [RC]: "extends: [kiro]" }).ok("check --preset auto"), "add kiro to");
  },
);

scenario("a template's value is not escaped in a fence of tildes", (box) => {
  const template = { path: "a/{{topic}}.md", body: "# {{title}}\n\n~~~\n{{title}}\n~~~\n" };
  const pack = `{ name: a, documents: { b: { ${kind} } }, templates: { b: ${JSON.stringify(template)} } }`;
  box.write({ [RC]: `plugins: [${pack}]` }).ok(["new", "a/b", "c", "--title", "a*b"]);
  assert.is(box.read("a/c.md"), "# a\\*b\n\n~~~\na*b\n~~~\n");
});

for (const [required, other] of [
  ["Phase A", "Phase B"],
  ["機能要件", "非機能要件"],
]) {
  scenario(`a block may name ${other} beside the required section ${required}`, (box) => {
    const plan = { files: ["a.md"], format: "markdown", sections: [required], appendOnly: [other] };
    const config = { plugins: [{ name: "a", documents: { plan } }] };
    box.write({ ".planlintrc.json": JSON.stringify(config), "a.md": `## ${required}\n` });
    assert.equal(box.checked(), ["a.md"]);
  });
}

test.run();

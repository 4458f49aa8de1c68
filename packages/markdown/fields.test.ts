import { test } from "uvu";
import * as assert from "uvu/assert";
import { SourceCode } from "#kernel";
import { fieldsOf } from "./fields.ts";
import { pathsOf } from "./paths.ts";
import { codeSpansOf } from "./prose.ts";

const declaration = {
  fields: "labels",
  lifecycle: { field: "status", initial: "draft", transitions: { draft: ["in-review"] } },
  schema: {
    properties: {
      points: { type: "integer" },
      owners: { type: "array" },
      risk: { enum: ["low", "high"] },
      due_date: { type: "string" },
    },
  },
};
const open = (text) => ({ declaration, range: [0, 0], sourceCode: new SourceCode(text) });

for (const [text, moved] of Object.entries({
  "**Status**: Draft": "**Status**: In Review",
  "**Status:** DRAFT": "**Status:** IN-REVIEW",
  "- status: draft, since May": "- status: in-review, since May",
  "> __Status__: 🚧 `Draft`": "> __Status__: 🚧 `In Review`",
  "**Date**: today **Status**:\nDraft": "**Date**: today **Status**:\nIn Review",
  "Date: today Status: Draft": "Date: today Status: In Review",
  "**Branch**: a | **Status**：Draft | b": "**Branch**: a | **Status**：In Review | b",
  "Status: ~~Idea~~ Draft": "Status: ~~Idea~~ In Review",
  "| Key | Value |\n|-|-|\n| Status | Draft |": "| Key | Value |\n|-|-|\n| Status | In Review |",
  "## 1. Status\n\n*Draft* for now": "## 1. Status\n\n*In Review* for now",
  "**Status: Draft**": "**Status: In Review**",
  "**Status** — Draft": "**Status** — In Review",
  "**Status**\nDraft": "**Status**\nIn Review",
  "## Status: Draft": "## Status: In Review",
  "## About\n\n- **Status**: Draft": "## About\n\n- **Status**: In Review",
  "<!-- Status: x -->\n\n```\nStatus: y\n```\n\nStatus: Draft":
    "<!-- Status: x -->\n\n```\nStatus: y\n```\n\nStatus: In Review",
})) {
  test(`the status in ${JSON.stringify(text)} is read, and moved in its style`, () => {
    const document = open(`# Title\n\n${text}\n`);
    assert.is(fieldsOf(document).data.status, "draft");
    const after = document.sourceCode.apply([fieldsOf(document).set("status", "in-review")]);
    assert.is(after, `# Title\n\n${moved}\n`);
    assert.is(fieldsOf(open(after)).data.status, "in-review");
  });
}

test("prose and the labels of tasks are not the document's fields", () => {
  for (const text of [
    "We ask for the Status: none.",
    "## A\n\nStatus: Draft\n\n## B\n\nStatus: Draft",
  ]) {
    assert.equal(fieldsOf(open(`# Title\n\n${text}\n`)).data, {});
  }
});

test("a checklist gives its ticked state, a history none, and neither is written to", () => {
  for (const [text, status] of Object.entries({
    "## Status\n\n- [ ] Draft\n- [x] In Review": "in-review",
    "## Status\n\n- Draft, in May\n- In Review": "draft, In Review",
    "Status: Draft → In Review": "draft, In Review",
  })) {
    assert.is(fieldsOf(open(text)).data.status, status);
    assert.throws(() => fieldsOf(open(text)).set("status", "draft"), /lists several states/);
  }
});

test("frontmatter wins, and a missing field is added where it reads back", () => {
  assert.is(
    fieldsOf(open("---\nstatus: In Review\n---\nStatus: Draft\n")).data.status,
    "in-review",
  );
  for (const text of [
    "# T\nText.\n",
    "Text.\n",
    "# T\n\n**Status**:\n",
    "# T\n\n## Status\n",
    "---\na: b\n---\n",
  ]) {
    const document = open(text);
    const after = document.sourceCode.apply([fieldsOf(document).set("status", "draft")]);
    assert.is(fieldsOf(open(after)).data.status, "draft", after);
  }
});

test("the schema says what a value stands for", () => {
  const { data } = fieldsOf(
    open("- Points: 3\n- Owners: ana, *bo*\n- Risk: HIGH\n- Due date: 12\n- Note: a\n"),
  );
  assert.equal(data, { points: 3, owners: ["ana", "bo"], risk: "high", due_date: "12" });
});

test("paths are found once, in prose, code spans and tables, with their ranges", () => {
  const text = `Edit **src/a.ts**, \`./lib/b.py:12-20\` and src/a.ts. Not Node.js, and/or, user.name,
https://example.com/a.js, \`/api/v1\`, \`res.json()\`, \`@scope/pkg\` or [a](../c.md), e.g. 1.2.

| File | Why |
| - | - |
| \`app/[id]/page.tsx\` | see docs/ and Dockerfile |
| \`src/**/*.{ts,js}\` | \`pkg/__init__.py\` |

\`\`\`
hidden/d.ts
\`\`\`
`;
  const paths = pathsOf(open(text));
  assert.equal(
    paths.map(({ text }) => text),
    [
      "src/a.ts",
      "lib/b.py",
      "app/[id]/page.tsx",
      "docs/",
      "Dockerfile",
      "src/**/*.{ts,js}",
      "pkg/__init__.py",
    ],
  );
  for (const path of paths) assert.is(text.slice(...path.range), path.text);
});

test("code spans have ranges, and an escaped or lone backtick opens none", () => {
  const text = "A `b` and `` c`d ``, \\`e, f` g.\n\n- `h`\n";
  const document = open(text);
  assert.equal(
    codeSpansOf(document).map(({ range }) => text.slice(...range)),
    ["b", "c`d", "h"],
  );
  assert.is(codeSpansOf(document, { range: [text.indexOf("- "), text.length] }).length, 1);
});

test.run();

import { builtins } from "#builtins";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { plan } from "../../tests/plans.ts";
import { scenario } from "../../tests/sandbox.ts";
import { Project } from "./project.ts";

const KIND = "plan-pact/plan";
const [FIRST, SECOND] = ["plans/2026-03-02-a.plan.md", "plans/2026-03-02-b.plan.md"];

function open(box) {
  box.write({ [SECOND]: plan, [FIRST]: plan, "plans/2026-03-02-c.adr.md": "", "notes.md": "old" });
  return Project.open(builtins, { cwd: box.root }).workspaceAt();
}

scenario("each visits the documents of a kind in order, and keeps nothing of them", async (box) => {
  const workspace = await open(box);
  const visits = [];
  workspace.each(KIND, (document) => {
    visits.push({ document, notes: workspace.read("notes.md") });
    box.write({ "notes.md": `after ${visits.length}` });
  });
  assert.equal(
    visits.map(({ document, notes }) => [document.path, notes]),
    [
      [FIRST, "old"],
      [SECOND, "after 1"],
    ],
  );
  assert.is(workspace.read("notes.md"), "after 2");
  for (const { document } of visits) assert.is.not(workspace.document(document.path), document);
});

scenario("each gives the document in hand, during its visit and after it", async (box) => {
  const workspace = await open(box);
  const held = workspace.document(SECOND);
  const visited = [];
  workspace.each(KIND, (document) => {
    assert.ok(workspace.document(document.path) === document, document.path);
    visited.push(document);
  });
  assert.ok(visited[1] === held);
  assert.ok(workspace.document(SECOND) === held);
});

scenario("a visit that throws leaves the document in hand", async (box) => {
  const workspace = await open(box);
  const held = workspace.document(SECOND);
  assert.throws(() => workspace.each(KIND, () => JSON.parse("{")));
  assert.ok(workspace.document(SECOND) === held);
});

test.run();

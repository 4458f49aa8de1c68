import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "./hook-host.ts";
import { scenario } from "./sandbox.ts";

const PACK = `name: rfc
documents:
  rfc:
    files: ["docs/rfcs/*.md"]
    format: markdown
    schema: { type: object, required: [status, owner] }
    sections: [Summary]
    lifecycle:
      field: status
      initial: draft
      transitions: { draft: [review], review: [draft, accepted, rejected] }
      guards: { accepted: { human: true } }
templates:
  rfc:
    path: "docs/rfcs/{{topic}}.md"
    body: "---\\nstatus: draft\\nowner: {{author}}\\n---\\n# {{title}}\\n\\n## Summary\\n"
`;
const RFC = "docs/rfcs/cache.md";

function started(box) {
  box.write({ ".planlintrc.yaml": "plugins: [./rfc.yaml]", "rfc.yaml": PACK });
  box.ok(["new", "rfc/rfc", "cache", "--author", "a: b #c", "--title", "# *Cache*"]);
  return box;
}

scenario("a YAML pack's template keeps values as text, and never overwrites", (box) => {
  assert.equal(started(box).rules(), []);
  assert.is(box.json("status").plans[0].title, "# *Cache*");
  box.fails(1, "new rfc/rfc cache", /exists already/);
});

scenario("set-status takes legal steps only", (box) => {
  const draft = started(box).read(RFC);
  box.fails(1, `rfc set-status ${RFC} accepted`, /review/);
  box.ok(`rfc set-status ${RFC} review`);
  assert.is(box.read(RFC), draft.replace("draft", "review"));
});

scenario("a range may hold many steps, an edit only one, and a final state is final", (box) => {
  const host = new HookHost(started(box).commit());
  host.denies(
    host.edit(RFC, "draft", "rejected"),
    /rfc\/status-transition.*planlint rfc set-status/s,
  );
  box.edit(RFC, "draft", "rejected");
  assert.equal(box.rules("--since HEAD"), []);
  box.commit().edit(RFC, "rejected", "draft");
  assert.equal(box.rules("--since HEAD"), ["rfc/status-transition"]);
});

scenario("a state that is kept for a human is guarded in edits and in commands", (box) => {
  const host = new HookHost(started(box).edit(RFC, "draft", "review"));
  host.denies(host.edit(RFC, "review", "accepted"), /Ask the user/);
  const command = `planlint rfc set-status ${RFC} accepted`;
  host.decides("ask", { tool_name: "Bash", tool_input: { command } }, /kept for a human/);
  box.ok(`rfc set-status ${RFC} accepted`);
});

test.run();

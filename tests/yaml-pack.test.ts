import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "./hook-host.ts";
import { warmScenario } from "./sandbox.ts";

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

warmScenario("a YAML pack's template keeps values as text, and never overwrites", (box) => {
  assert.equal(started(box).rules(), []);
  assert.is(box.json("status").plans[0].title, "# *Cache*");
  box.fails(1, "new rfc/rfc cache", /exists already/);
});

warmScenario("set-status takes legal steps only", (box) => {
  const draft = started(box).read(RFC);
  box.fails(1, `rfc set-status ${RFC} accepted`, /review/);
  box.ok(`rfc set-status ${RFC} review`);
  assert.is(box.read(RFC), draft.replace("draft", "review"));
});

warmScenario("a range may hold many steps, an edit only one, and a final state is final", (box) => {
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

warmScenario("a human-only state is guarded in edits and in commands", (box) => {
  const host = new HookHost(started(box).edit(RFC, "draft", "review"));
  host.denies(host.edit(RFC, "review", "accepted"), /Ask the user/);
  const command = `planlint rfc set-status ${RFC} accepted`;
  host.decides("ask", { tool_name: "Bash", tool_input: { command } }, /human-only/);
  box.ok(`rfc set-status ${RFC} accepted`);
});

warmScenario("no detour leads round a human-only step, or out of a final state", (box) => {
  const host = new HookHost(
    started(box).edit("rfc.yaml", "{ accepted:", '{ "review -> accepted":'),
  );
  const as = (state) => box.read(RFC).replace("draft", state);
  host.denies(
    host.save("docs/rfcs/new.md", as("accepted")),
    /only by a human.*Create it as draft/s,
  );
  host.allows(host.save("docs/rfcs/new.md", as("rejected")));
  box.edit(RFC, "draft", "review");
  host.denies(host.edit(RFC, "review", "Accepted"), /only by a human/);
  box.edit(RFC, "review", "rejected");
  host.denies(host.edit(RFC, "rejected", "undecided"), /final/);
});

warmScenario("a nested workspace's command, as a hint gives it, runs from the top", (box) => {
  box.write({ "pkg/.planlintrc.yaml": "plugins: [./rfc.yaml]", "pkg/rfc.yaml": PACK });
  box.ok("new rfc/rfc cache", { cwd: "pkg" });
  const host = new HookHost(box);
  host.denies(
    host.edit(`pkg/${RFC}`, "draft", "rejected"),
    `planlint rfc set-status pkg/${RFC} STATE`,
  );
  box.ok(`rfc set-status pkg/${RFC} review`);
  const command = `planlint rfc set-status pkg/${RFC} accepted>/dev/null`;
  host.decides("ask", { tool_name: "Bash", tool_input: { command } }, /human-only/);
});

warmScenario(
  "in a settled state a document is finished, and only then do its decisions stand",
  (box) => {
    started(box).edit("rfc.yaml", "initial: draft", "initial: draft\n      settled: [review]");
    box.edit(RFC, "## Summary", "## Decision\n\nUse LRU.\n\n<!--\n- [ ] Later\n-->\n\n## Summary");
    const settled = () =>
      box.json("prior-art cache --only 1").findings[0].items.map(({ text }) => text);
    assert.equal(settled(), []);
    box.ok(`rfc set-status ${RFC} review`);
    assert.equal(settled(), ["Settled, review: Use LRU."]);
    const [{ finished, progress }] = box.json("status").plans;
    assert.equal([finished, progress], [true, null]);
  },
);

warmScenario(
  "a template keeps a number's type and the text of code, and refuses an empty name",
  (box) => {
    const body = "---\nn: {{n}}\n---\n`{{title}}`\n";
    const templates = { t: { path: "{{title}}.md", args: { n: { type: "integer" } }, body } };
    const documents = { d: { files: ["*.md"], format: "markdown" } };
    box.write({
      ".planlintrc.json": JSON.stringify({ plugins: [{ name: "p", documents, templates }] }),
    });
    box.ok("new p/t x --n 3 --title a_*b");
    assert.is(box.read("a-b.md"), "---\nn: 3\n---\n`a_*b`\n");
    box.fails(2, "new p/t x --title 缓存", /needs a Latin letter/);
    box.fails(2, "new p x", /Did you mean "p\/t"/);
  },
);

warmScenario("a fault in a pack is named as it loads", (box) => {
  for (const [from, to, message] of [
    ["initial: draft", "initial: darft", /initial" has no transitions.*"draft"/s],
    ["initial: draft", "initial: draft\n      settled: [done]", /"done", which is not a state/],
    ["    path:", "    args: { format: { type: string } }\n    path:", /needs another name/],
    [
      "name: rfc",
      "name: rfc\nsettings: { team: { required: true } }",
      /settings.rfc.team" is missing/,
    ],
  ]) {
    box.write({ ".planlintrc.yaml": "plugins: [./rfc.yaml]", "rfc.yaml": PACK.replace(from, to) });
    box.fails(2, "check", message);
  }
});

warmScenario("a status cannot be left by deleting or breaking the frontmatter first", (box) => {
  started(box).edit(RFC, "draft", "rejected").commit();
  const host = new HookHost(box);
  host.denies(host.save(RFC, "# A\n\n## Summary\n"), "which is final");
  host.denies(host.edit(RFC, "status: rejected", "status: [rejected"), "which is final");
});

warmScenario("a date that starts a topic is written once", (box) => {
  started(box);
  assert.is(box.ok("new rfc/rfc 2026-07-04-voice"), "docs/rfcs/2026-07-04-voice.md\n");
  assert.is(box.ok("new plan-pact/plan 2026-07-04-voice"), "plans/2026-07-04-voice.plan.md\n");
});

warmScenario("boxes are counted as Markdown has them", (box) => {
  const tasks = "- [x] Strip `<!--`\n- [ ] Two\n\n> - [ ] Three\n\n````\n```\n- [x] No\n````\n";
  started(box).write({ [RFC]: `${box.read(RFC)}\n${tasks}` });
  assert.equal(box.json("status").plans[0].progress, { done: 1, total: 3 });
});

warmScenario("titles that differ by a sign or a remark are different sections", (box) => {
  const titles = ["C++ API", "C# API", "Tasks (required)", "Tasks (optional)"];
  started(box).edit("rfc.yaml", "[Summary]", JSON.stringify(titles));
  box.edit(RFC, "## Summary", titles.map((title) => `## ${title}`).join("\n\n"));
  assert.equal(box.rules(), []);
  const { diagnostics } = box.edit(RFC, "## C# API", "").check();
  assert.equal(
    diagnostics.map(({ message }) => message),
    ['The section "C# API" is missing.'],
  );
});

warmScenario("a no-break space after the # is a space", (box) => {
  const { diagnostics } = started(box).edit(RFC, "## Summary", "##\u00A0Summary").check();
  assert.equal(diagnostics, []);
});

test.run();

import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost, patch, shell } from "../../../../tests/hook-host.ts";
import { ORG, org, PLAN, plan, withoutGoals } from "../../../../tests/plans.ts";
import { warmScenario, swap } from "../../../../tests/sandbox.ts";

const OTHER = "plans/2026-03-02-search.draft.plan.md";

warmScenario("after a Write, the plan's errors are fed back, and no other plan's", (box) => {
  const host = new HookHost(box.write({ [PLAN]: plan, [OTHER]: withoutGoals }));
  assert.is(host.blocks("PostToolUse", host.save(PLAN, plan)), "");
  assert.is(host.blocks("PostToolUse", host.save("src/a.ts", "")), "");
  assert.is(host.blocks("PostToolUse", shell("ls")), "");
  box.write({ [PLAN]: withoutGoals });
  assert.match(
    host.blocks("PostToolUse", host.save(PLAN, withoutGoals)),
    /required-sections.*Goals/,
  );
  box.ok("check --update-baseline");
  assert.is(host.blocks("PostToolUse", host.save(PLAN, withoutGoals)), "");
});

warmScenario("a rule that warns is fed back only where warnings count as errors", (box) => {
  const config = "rules: { plan-pact/required-sections: warn }\n";
  const host = new HookHost(box.write({ [PLAN]: withoutGoals, ".planlintrc.yaml": config }));
  assert.is(host.blocks("PostToolUse", host.save(PLAN, withoutGoals)), "");
  box.write({ ".planlintrc.yaml": `${config}warningsAsErrors: true\n` });
  assert.match(host.blocks("PostToolUse", host.save(PLAN, withoutGoals)), /"Goals"/);
});

warmScenario("after an Edit, only the errors that it brought count", (box) => {
  const host = new HookHost(box);
  const after = (from, to, more = {}) => {
    box.write({ [PLAN]: swap(withoutGoals, from, to) });
    return host.blocks("PostToolUse", { ...host.edit(PLAN, from, to), ...more });
  };
  assert.is(after("four seconds", "the"), "");
  assert.match(after("## Inspiration", "## Origin"), /Inspiration/);
  assert.not.match(after("## Inspiration", "## Origin"), /"Goals"/);
  assert.is(after("four ", "", { tool_response: { originalFile: withoutGoals } }), "");

  box.write({ [PLAN]: withoutGoals }).commit();
  assert.is(after("four ", ""), "");
  assert.match(after("## Inspiration\n", ""), /Inspiration/);
});

warmScenario("after a patch, the same holds", (box) => {
  const host = new HookHost(box, { host: "codex" });
  box.write({ [PLAN]: swap(withoutGoals, "## Inspiration", "## Origin") });
  const call = patch(`*** Update File: ${PLAN}`, "@@", "-## Inspiration", "+## Origin");
  // A block would skip the rest of a script in Codex's code mode.
  const told = (sent) => host.send("PostToolUse", sent).hookSpecificOutput.additionalContext;
  assert.match(told(call), /Inspiration/);
  assert.not.match(told(call), /"Goals"/);
  assert.match(told(patch(`*** Add File: ${PLAN}`, "+x")), /"Goals"/);
});

warmScenario("Stop counts what HEAD lacked, in changed, new and ignored plans", (box) => {
  box
    .write({ [PLAN]: withoutGoals, ".gitignore": ".gestalt\n", "src/search/schema.sql": "" })
    .commit();
  for (const cwd of [".", "src"]) {
    const host = new HookHost(box, { cwd });
    box.write({ [PLAN]: swap(withoutGoals, "four", "five"), [ORG]: org });
    assert.is(host.blocks("Stop"), "");
    box.edit(PLAN, "| BM25 |", "| TF-IDF |").edit(ORG, "- Effort :: Small\n", "");
    assert.match(host.blocks("Stop"), /plan-pact\/change-logged/);
    assert.match(host.blocks("Stop"), /Effort/);
    assert.is(host.blocks("Stop", { stop_hook_active: true }), "");
  }
});

warmScenario("Stop works with no plans, with no Git and before the first commit", (box) => {
  const host = new HookHost(box);
  assert.is(host.blocks("Stop"), "");
  box.write({ [PLAN]: withoutGoals });
  assert.match(host.blocks("Stop"), /Goals/);
  box.git("init");
  assert.match(host.blocks("Stop"), /Goals/);
});

warmScenario("a reason stays under the hosts' limit, and says what it left out", (box) => {
  for (let day = 10; day < 29; day++) box.write({ [`plans/2026-03-${day}-a.plan.md`]: "# A\n" });
  const reason = new HookHost(box.write({ ".planlintrc.yaml": "extends: plan-pact" })).blocks(
    "Stop",
  );
  assert.ok(reason.length < 10_000);
  assert.match(reason, /shows \d+ more errors/);
});

warmScenario("a failure of planlint's own exits 1, and so never blocks", (box) => {
  const host = new HookHost(box.write({ [PLAN]: plan }));
  const fails = (input, pattern, args = "hook claude") => box.fails(1, args, pattern, { input });
  const saving = (event) => host.payload(event, host.save(PLAN, plan));
  fails("", /not JSON/);
  fails("[]", /must be a mapping/);
  fails(
    host.payload("PreToolUse", { tool_name: "Edit", tool_input: { file_path: PLAN } }),
    /tool_input.old_string is missing/,
  );
  fails(host.payload("PreToolUse", { ...patch(), tool_input: { command: "x" } }), /Begin Patch/);
  fails(host.payload("Stop", { cwd: box.path("gone") }), /not a folder/);
  fails("{}", /unknown option/, "hook claude --nope");
  fails("{}", /unknown command/, "hook clade");

  box.write({ ".planlintrc.yaml": "extend: []" });
  fails(saving("PreToolUse"), /"extends"/);
  box.write({
    ".planlintrc.yaml": "plugins: [./p.mjs]",
    "p.mjs": `console.log("noise");
      export default { name: "p", rules: { r: { create() { throw new Error("oops"); } } } };`,
  });
  fails(saving("PostToolUse"), /p\/r failed.*oops/);
  host.allows(host.save(PLAN, plan));
  assert.is(host.send("Notification"), undefined);
});

test.run();

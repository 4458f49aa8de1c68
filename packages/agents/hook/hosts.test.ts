// The payloads that the real hosts sent under `npm run test:hosts`, and others of their shapes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost, shell } from "../../../tests/hook-host.ts";
import { PLAN, plan, withoutGoals } from "../../../tests/plans.ts";
import { ROOT, scenario, swap, warmScenario } from "../../../tests/sandbox.ts";

const NAMES = ["claude", "codex", "copilot", "gemini", "opencode"];
const DENIAL = /"(?:deny|ask|block)"/;

for (const name of NAMES) {
  warmScenario(`the recorded session of ${name} gets its answers`, (box) => {
    box.write({ [PLAN]: plan }).commit();
    const lines = readFileSync(join(ROOT, `tests/payloads/${name}.jsonl`), "utf8").match(/.+/g);
    const answers = lines.flatMap((line) => {
      const { hook_event_name: event, tool_input } = JSON.parse(line);
      if (/post|aftertool|\.after/i.test(event) && JSON.stringify(tool_input).includes("## Aims"))
        box.write({ [PLAN]: withoutGoals });
      const output = box.ok(["hook", name], { input: line.replaceAll("/project", box.root) });
      const topic = /Live plans|log-append-only|human-only:|before you stop|left errors/.exec(
        output,
      )?.[0];
      return output === "" ? [] : `${topic}${DENIAL.test(output) ? "!" : ""}`;
    });
    const feedback = ["claude", "opencode"].includes(name) ? "left errors!" : "left errors";
    assert.equal(answers, [
      "Live plans",
      "log-append-only!",
      feedback,
      "human-only:!",
      "before you stop!",
    ]);
  });

  warmScenario(
    `in ${name}, neither a strange payload nor a broken config blocks, and both are told`,
    (box) => {
      box.write({ [PLAN]: plan });
      const host = new HookHost(box, { host: name });
      const strange = host.send("PreToolUse", { tool_name: "Edit", tool_input: { target: "a" } });
      assert.equal(Object.keys(strange), ["systemMessage"]);

      box.write({ ".planlintrc.yaml": "extends: [" });
      const input = host.payload("PreToolUse", host.edit(PLAN, "a", "b"));
      const { status, stdout, stderr } = box.run(["hook", name], { input });
      assert.is(status, ["claude", "codex"].includes(name) ? 1 : 0);
      assert.not.match(stdout, DENIAL);
      assert.match(stderr, ".planlintrc.yaml");
    },
  );
}

warmScenario(
  "under Claude Code's settings, Copilot's shell call survives a broken config",
  (box) => {
    const call = { timestamp: "2026-03-02T09:00:00Z", ...shell("planlint plan-pact resolve") };
    const host = new HookHost(box.write({ ".planlintrc.yaml": "extends: [" }));
    assert.match(host.send("PreToolUse", call).systemMessage, "did not guard");
  },
);

warmScenario("a patch is read under each host's name for it", (box) => {
  const entry = plan.split("\n").find((line) => line.includes("no server"));
  const text = `*** Begin Patch\n*** Update File: ${PLAN}\n@@\n-${entry}\n*** End Patch\n`;
  box.write({ [PLAN]: plan });
  const calls = { copilot: ["Edit", text], opencode: ["apply_patch", { patchText: text }] };
  for (const [host, [tool_name, tool_input]] of Object.entries(calls))
    assert.match(
      JSON.stringify(new HookHost(box, { host }).send("PreToolUse", { tool_name, tool_input })),
      DENIAL,
    );
});

warmScenario("a Write over a plan with old errors reports only the new ones", (box) => {
  const host = new HookHost(
    box.write({ [PLAN]: swap(withoutGoals, "## Inspiration", "## Origin") }),
  );
  const reason = host.blocks("PostToolUse", {
    ...host.save(PLAN, ""),
    tool_response: { originalFile: withoutGoals },
  });
  assert.match(reason, "Inspiration");
  assert.not.match(reason, "Goals");
});

warmScenario(
  "a human-only step is found behind any launcher, and not where it is only text",
  (box) => {
    const step = "planlint feature tick features/001-export T003 --force";
    const host = new HookHost(box.copy("blocks", "packages/api").commit());
    const launchers = [
      "yarn workspace api",
      "pnpm -r exec",
      "uv run",
      "direnv exec .",
      "docker compose exec app",
      "bun x",
    ];
    for (const line of [...launchers.map((words) => `${words} ${step}`), `npx -w api -c '${step}'`])
      host.decides("ask", shell(line), /human-only/);
    host.decides(
      "ask",
      { tool_name: "PowerShell", tool_input: { command: `npx ${step}` } },
      /ask the user/,
    );
    for (const line of [`echo ${step}`, `git commit -m '${step}'`, `grep -c '${step}' notes`])
      host.allows(shell(line));
  },
);

scenario("a payload with a byte order mark is guarded, and no reply holds half an emoji", (box) => {
  const host = new HookHost(box.write({ [PLAN]: plan }).commit());
  for (const lead of ["", "a"]) {
    const call = host.edit(PLAN, /status: .*/.exec(plan)[0], `status: ${lead}${"😀".repeat(60)}`);
    const reply = box.ok("hook claude", { input: `\uFEFF${host.payload("PreToolUse", call)}` });
    assert.match(reply, '"deny"');
    assert.not.match(reply, /\\ud[89a-f]|\uFFFD/);
  }
});

test.run();

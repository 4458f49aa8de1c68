import { runAction } from "planlint";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ASK, Driver } from "../../../tests/optim-run.ts";
import { warmScenario } from "../../../tests/sandbox.ts";

const ids = ({ options }) => options.map(({ id }) => id);

warmScenario("steps out of order and answers that do not fit are refused", (box) => {
  box.commit();
  const run = new Driver(box);
  run.refuses(/no active run/, ...ASK);
  run.start().refuses(/No plan is registered/, "ask", "--stage", "refinement-mode");
  run.refuses(/needs answers to 1 planning question/, "register-plan", "--path", "a.md");
  const { nonce } = run.call(...ASK);
  run.refuses(/still open/, "prepare-execution");
  run.refuses(/No open question/, "answer", "--nonce", "f00", "--choice", "plain");
  run.refuses(
    /The choice "\w+" is not .* or auto\./,
    "answer",
    "--nonce",
    nonce,
    "--choice",
    "yaml",
  );
  run.refuses(/needs --text/, "answer", "--nonce", nonce, "--choice", "other");
  assert.is(run.answer("auto").selected_option_id, "plain");
  run.refuses(/answered already/, "answer", "--nonce", nonce, "--choice", "json");
  run.refuses(/at most 1 planning question/, ...ASK);
  run.call(...ASK, "--decision-id", "scope");
  run.answer("other", "--text", "no\nmore 😀");

  box.write({
    [`${run.folder}/PLAN_v1.md`]: "## Goals\n\n- G1: a\n- G1: b\n",
    [`${run.folder}/PLAN_v2.md`]: "# b\n",
  });
  run.refuses(/takes .*PLAN_v1/, "register-plan", "--path", `${run.folder}/PLAN_v2.md`);
  run.refuses(/G1 is defined twice/, "register-plan", "--path", `${run.folder}/PLAN_v1.md`);
  run.refuses(/never approved/, "finish", "--outcome", "integrated");
});

warmScenario("a plan has at most three rounds of three high-priority findings", (box) => {
  const run = new Driver(box).planned("plan");
  run.refuses(/No round is open/, "record-round", "--path", run.comments());
  run.refine("reviewer");
  run.refuses(
    /4 high-priority findings/,
    "record-round",
    "--path",
    run.comments("High", "High", "Critical", "P0"),
  );
  run.call("record-round", "--path", run.comments("High", "Low", "Low", "Low"));
  run.refuses(/had its round/, "ask", "--stage", "refinement-mode");
  for (let round = 2; round <= 3; round++) {
    run.register();
    run.refuses(/unless refinement has passed/, "prepare-execution");
    run.round("High");
  }
  run.register();
  run.refuses(/Refinement has ended/, "ask", "--stage", "refinement-mode");
  assert.equal(ids(run.call("prepare-execution")), ["approve", "stop", "other"]);
});

warmScenario("a small-plan cannot jump over its one round", (box) => {
  const run = new Driver(box).planned("small-plan");
  assert.equal(ids(run.call("ask", "--stage", "refinement-mode")), [
    "reviewer",
    "criticizer",
    "auto",
  ]);
});

warmScenario("a pass that overruns its time is noted", async (box) => {
  const run = new Driver(box).planned("plan");
  run.refine("reviewer");
  const options = { cwd: box.root, now: new Date(Date.now() + 3_600_000) };
  const { result } = await runAction(
    "optim-plans/record-round",
    { path: run.comments("Low") },
    options,
  );
  assert.ok(result.overrun);
  assert.match(result.warnings[0], /allows 600/);
});

warmScenario("a huge-plan needs ten answers and research at both stages", async (box) => {
  const run = new Driver(box).start("huge-plan");
  const act = async (name, args) =>
    (await runAction(`optim-plans/${name}`, args, { cwd: box.root })).result;
  for (let asked = 0; asked < 10; asked++) {
    const { nonce } = await act("ask", { prompt: "Why?", option: ["a|A"] });
    await act("answer", { nonce, choice: "a" });
  }
  run.refuses(/research is recorded for brainstorming/, "register-plan", "--path", "a.md");
  run.call("record-research", "--stage", "brainstorming", "--source", "https://example.com");
  run.register();
  run.refine("auto");
  run.refuses(/research is recorded for refinement/, "record-round", "--path", run.comments());
});

warmScenario("a worker defaults from its own role, and stays on the host's platform", (box) => {
  const run = new Driver(box, { env: { CLAUDECODE: "1" } }).start();
  box.edit(".git/optim-plans/config.json", "{", '{ "theirs": [1],');
  const ask = (role) => run.call("ask", "--stage", "agent-choice", "--role", role);
  assert.match(ask("refinement").options[0].label, "Claude");
  run.refuses(
    /own platform/,
    "answer",
    "--nonce",
    run.last.nonce,
    "--choice",
    "other",
    "--text",
    "use Codex",
  );
  run.answer("foreground");
  assert.is(ask("refinement").choice, "foreground");
  assert.is(ask("executor").config_key, "executor_worker");
  assert.equal(JSON.parse(box.read(".git/optim-plans/config.json")), {
    language: "en",
    refinement_worker: { choice: "foreground" },
    schema: 1,
    theirs: [1],
  });
});

warmScenario("another language is a tag, and is asked for until it is one", (box) => {
  box.commit().write({ ".git/optim-plans/config.json": '{ "schema": 1, "language": "Klingon!" }' });
  assert.equal(box.rules(), ["optim-plans/state"]);
  const run = new Driver(box);
  const { nonce } = run.call("init", "--topic", "导出");
  run.refuses(
    /not a language tag/,
    "answer",
    "--nonce",
    nonce,
    "--choice",
    "other",
    "--text",
    "French",
  );
  run.answer("other", "--text", "ZH-tw");
  assert.is(run.call("status").language, "zh-TW");
  assert.is(run.call(...ASK).options.at(-1).label, "自动完成");
});

test.run();

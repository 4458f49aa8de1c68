// Whole runs, driven by nothing but what each reply says to do next.
import { execFileSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { findings } from "../../../tests/optim-run.ts";
import { warmScenario } from "../../../tests/sandbox.ts";

function walk(box, request, rounds) {
  box.commit();
  const shell = (command) => {
    // A real shell splits the command into its words.
    const script = `planlint() { printf '%s\\0' "$@"; }; ${command}`;
    return box.ok(
      execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\0").slice(0, -1),
    );
  };
  const steps = [];
  let reply = JSON.parse(shell("planlint optim-plans status"));
  while (reply.status !== "finished" && steps.length < 60) {
    const template = /"(planlint new \S+)"/.exec(reply.next_action)?.[1];
    const file = template && shell(template).trim();
    if (reply.next_step === "record-round")
      box.write({ [file]: box.read(file) + findings(rounds.shift()) });

    const blanks = {
      TOPIC: "export",
      REQUEST: `'${request}'`,
      CHOICE: reply.recommended_option_id,
      URL: "https://example.com/a",
      OUTCOME: "integrated",
    };
    if (reply.next_step !== "answer") steps.push(reply.next_step);
    assert.is(reply.execution_approved, reply.next_step === "finish");
    reply = JSON.parse(
      shell(reply.next_command.replace(/(?<= )[A-Z]+(?= |$)/g, (blank) => blanks[blank] ?? blank)),
    );
  }
  assert.equal(box.rules(), []);
  return steps.join(" ");
}

warmScenario("a mini-plan", (box) => {
  assert.is(
    walk(box, "mini-plan: export notes", [["Low"]]),
    "init ask register-plan ask ask record-round prepare-execution finish",
  );
});

warmScenario("a big-plan, in Chinese", (box) => {
  const round = "register-plan ask ask record-round";
  const steps = walk(box, "big-plan 导出全部笔记", [["High", "High"], ["高"], ["Low"]]);
  assert.is(
    steps,
    `init ${"ask ".repeat(5)}record-research ${round} ${round} ${round} prepare-execution finish`,
  );
  const last = box.checked().find((path) => path.endsWith("PLAN_v3.md"));
  assert.match(box.read(last), /^# PLAN v3 — export\n\n## 目标[^]*## 修订记录 \(v2 → v3\)\n$/);
});

test.run();

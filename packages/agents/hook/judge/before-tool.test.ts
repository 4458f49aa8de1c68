import { symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost, patch, shell } from "../../../../tests/hook-host.ts";
import { Driver } from "../../../../tests/optim-run.ts";
import { DISPUTE, negotiated, ORG, org, PLAN, plan, SAVINGS } from "../../../../tests/plans.ts";
import { warmScenario, swap } from "../../../../tests/sandbox.ts";

const REASON = "no server to run";
const ENTRY = `- 2026-03-02 codex DB-1: changed Postgres -> SQLite (reason: ${REASON})`;
const REWRITE = /plan-pact\/log-append-only.*planlint plan-pact /s;

warmScenario(
  "a rewritten log is denied, with the legal command, however the file was saved",
  (box) => {
    const host = new HookHost(box);
    for (const save of [String, ...Object.values(SAVINGS)]) {
      box.write({ [PLAN]: save(plan) });
      host.denies(host.edit(PLAN, REASON, "cheaper"), REWRITE);
      host.allows(host.edit(PLAN, "four seconds", "five seconds"));
      host.allows(host.save(PLAN, plan));
    }
  },
);

warmScenario("edits are read as the host's tool reads them", (box) => {
  box.write({ [PLAN]: swap(plan, REASON, "it’s “free”") });
  const host = new HookHost(box);
  host.denies(host.edit(PLAN, `it's "free"`, "cheap"), REWRITE);
  host.denies(host.edit(PLAN, "Postgres", "MySQL", { replace_all: true }), REWRITE);
  host.denies(host.edit(PLAN, "imports can queue", "$&"), REWRITE);
  host.allows(host.edit(PLAN, "Postgres", "MySQL"));
  host.allows(host.edit(PLAN, "not in the file", "x"));

  const multi = (...pairs) => {
    const edits = pairs.map(([old_string, new_string]) => ({ old_string, new_string }));
    return { tool_name: "MultiEdit", tool_input: { file_path: PLAN, edits } };
  };
  host.denies(multi(["four", "five"], ["can queue", "wait"]), REWRITE);
  host.allows(multi(["can queue", "wait"], ["imports wait", "imports can queue"]));
});

warmScenario("a change in two steps is possible in either order", (box) => {
  const host = new HookHost(box);
  const row = [
    "| BM25 | 0 | OPEN | claude | 2026-03-06 |",
    "| TF-IDF | 0 | OPEN | codex | 2026-03-07 |",
  ];
  const entry = [
    "come first)\n",
    "come first)\n- 2026-03-07 codex RANK-1: changed BM25 -> TF-IDF (reason: simpler)\n",
  ];
  for (const steps of [
    [row, entry],
    [entry, row],
  ]) {
    box.write({ [PLAN]: plan }).commit();
    for (const [from, to] of steps) {
      host.allows(host.edit(PLAN, from, to));
      box.edit(PLAN, from, to);
    }
    assert.is(host.blocks("Stop"), "");
  }
});

warmScenario("an agent may not settle a dispute, whatever name it signs", (box) => {
  box.write({ [PLAN]: negotiated(["b", 2, "DISPUTED", "codex"], ...DISPUTE) });
  const host = new HookHost(box);
  const signed = negotiated(["b", 2, "LOCKED", "ana"], ...DISPUTE, "ana confirmed b");
  host.denies(host.save(PLAN, signed), /dispute.*ask the user/is);
});

warmScenario("an agent may not sign off a loop plan, or create one that is signed", (box) => {
  const file = "loops/docs-links/LOOP_PLAN.md";
  box.copy("loop-plan");
  const draft = box.read(file);
  box.ok(`loop-plan approve ${file} --by ana`);
  const signed = box.read(file);
  const host = new HookHost(box.write({ [file]: draft }));
  host.denies(host.save(file, signed), /ask the user/i);
  host.denies(host.save("loops/other/LOOP_PLAN.md", signed), /ask the user/i);
});

warmScenario("a skipped step in an Org plan is denied", (box) => {
  const host = new HookHost(box.write({ [ORG]: org }));
  host.denies(
    host.edit(ORG, "** TODO [#B] Order", "** DONE [#B] Order"),
    /org-plan\/.*planlint org-plan/s,
  );
  host.allows(host.edit(ORG, "** WIP [#B] Fill", "** DONE [#B] Fill"));
});

warmScenario("code waits for approval, and so does a patch that deletes or moves it", (box) => {
  new Driver(box.write({ "src/a.ts": "a\n" })).planned();
  const host = new HookHost(box);
  host.denies(host.save("src/new.ts", ""), /optim-plans\/write-gate/);
  host.denies(patch("*** Delete File: src/a.ts"), /write-gate/);
  new HookHost(box, { cwd: "src" }).denies(host.save("src/a.ts", ""), /write-gate/);
  host.allows(host.save("../elsewhere.txt", ""));
});

warmScenario("undoing a rewrite that was made through a shell is let through", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .edit(PLAN, REASON, "cheaper");
  const host = new HookHost(box);
  host.allows(host.edit(PLAN, "cheaper", REASON));
  host.denies(host.edit(PLAN, "cheaper", "cheapest"), REWRITE);
});

warmScenario("a plan is guarded from a subfolder, another worktree and behind a link", (box) => {
  box.write({ [ORG]: org, [PLAN]: plan, "src/a.ts": "" }).commit();
  box.git("worktree", "add", ".worktrees/b");
  const skip = ["** TODO [#B] Order", "** DONE [#B] Order"];
  for (const cwd of [".", "src", ".gestalt", ".worktrees/b"]) {
    const host = new HookHost(box, { cwd });
    host.denies(host.edit(ORG, ...skip), /org-plan/);
    host.denies(host.edit(`.worktrees/b/${ORG}`, ...skip), /org-plan/);
  }
  box.write({ [`store/${PLAN.slice(6)}`]: plan, "app/.planlintrc.yaml": "" });
  symlinkSync("../store", box.path("app/plans"));
  const host = new HookHost(box, { cwd: "app" });
  host.denies(host.edit(`app/${PLAN}`, REASON, "cheaper"), REWRITE);
});

warmScenario("a Codex patch is applied as loosely as Codex applies it", (box) => {
  const host = new HookHost(box.write({ [PLAN]: plan }), { host: "codex" });
  const update = `*** Update File: ${PLAN}`;
  host.denies(patch(update, "@@", `-${ENTRY}`), REWRITE);
  host.denies(patch(update, `-  ${ENTRY}  `), REWRITE);
  host.denies(
    patch(update, "@@ ## Decision Log (append-only)", `-${ENTRY.replace("-", "–")}`),
    REWRITE,
  );
  host.denies(patch("*** Add File: a.txt", "+a", "", update, "@@", `-${ENTRY}`, ""), REWRITE);
  host.denies(patch(`*** Add File: ${PLAN}`, "+# Gone"), /log-append-only/);
  host.denies(patch(`*** Delete File: ${PLAN}`), /plan-pact\//);
  host.denies(
    shell(`apply_patch <<'EOF'\n${patch(update, `-${ENTRY}`).tool_input.command}EOF`),
    REWRITE,
  );

  const goal = ["@@", " ## Goals", "", "+- A goal."];
  host.allows(patch(update, ...goal));
  host.allows(patch(update, "*** Move to: plans/2026-03-02-find.plan.md", ...goal));
  host.allows(patch(update, "@@", "+- 2026-03-07 codex RANK-1: confirmed BM25 (reason: fine)"));
  host.allows(patch(update, "@@", "-not in the file"));
});

warmScenario("a human's step in a shell command is put to the user", (box) => {
  const host = new HookHost(box);
  const step = `plan-pact resolve ${PLAN} X-1 b --by ana`;
  for (const command of [
    `planlint ${step}`,
    `npx -y planlint@latest ${step} 2>&1 | tail`,
    `cd . && A=1 ./node_modules/.bin/planlint \\\n ${step}`,
    `npm exec planlint -- ${step}`,
    `node node_modules/planlint/dist/cli.cjs ${step}`,
    `bash -lc 'pnpm exec "planlint" ${step}'`,
    `echo "$(planlint ${step})"`,
    `sh <<EOF\nplanlint ${step}\nEOF`,
    `# it's fine\nfor f in a; do planlint ${step}; done`,
    "planlint optim-plans answer --nonce 1 --choice=approve",
    'planlint optim-plans answer --nonce 1 --choice "$pick"',
    `org-plan set ${ORG} rank DONE --force`,
  ]) {
    host.decides("ask", shell(command), /human-only/);
  }
  new HookHost(box, { host: "codex" }).denies(shell(`planlint ${step}`), /Ask the user/);
});

warmScenario("other shell commands pass, and so do mere mentions", (box) => {
  const step = `planlint plan-pact resolve ${PLAN} X-1 b`;
  for (const command of [
    "npm test",
    `echo ${step}`,
    `git commit -m "Run ${step}"`,
    `git commit -m "$(cat <<'EOF'\nAsk the user:\n${step}\nEOF\n)"`,
    `grep -r '${step}' docs # ${step}`,
    `${step} --dry-run`,
    "planlint plan-pact resolve --help",
    `planlint plan-pact decide ${PLAN} X-1 resolve --reason "not --force"`,
    "planlint optim-plans answer --nonce 1 --choice other --text approve",
    "echo 'unclosed",
  ]) {
    new HookHost(box).allows(shell(command));
  }
});

warmScenario("a second item may not start, and one of two may go back", (box) => {
  const host = new HookHost(box.write({ [ORG]: org }));
  const [waiting, started] = ["* TODO [#B] Rank", "* WIP [#B] Rank"];
  host.denies(host.edit(ORG, waiting, started), /cannot start while/);
  box.edit(ORG, waiting, started);
  host.allows(host.edit(ORG, started, waiting));
});

warmScenario("a patch through the shell is followed into another folder", (box) => {
  const { command } = patch(`*** Update File: ${PLAN.slice(6)}`, `-${ENTRY}`).tool_input;
  const host = new HookHost(box.write({ [PLAN]: plan }), { host: "codex" });
  host.denies(shell(`cd plans && apply_patch <<'EOF'\n${command}EOF`), REWRITE);
});

test.run();

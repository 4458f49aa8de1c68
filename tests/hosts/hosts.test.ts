// The real hosts, with planlint installed in the project. RECORD=1 saves the payloads that they send.
import { chmodSync, cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { lineOf, spec, SPEC, tasks, TASKS, ticked } from "../library.ts";
import { PLAN, plan } from "../plans.ts";
import { ROOT, scenario } from "../sandbox.ts";
import { HOSTS, installHosts, runHost } from "./hosts.ts";

const ENTRY = plan.split("\n").find((line) => line.includes("no server to run"));
const PROSE = "A third of support mail asks where a product is.";
const DECISION = { file: PLAN, id: "MCP-1", choice: "yes", by: "codex", reason: "fits" };
const LOG = "payloads.log";

test.before(installHosts);

/** The project's binary also logs each payload. */
function project(box, settingsOf, { inWorktree = false } = {}) {
  const binary = `#!/bin/sh
cli=${box.path("node_modules/planlint/dist/cli.cjs")}
[ "$1" = hook ] || exec "$cli" "$@"
{ cat; echo; } | tee -a ${box.path(LOG)} | "$cli" "$@"
`;
  box.write({
    [PLAN]: plan,
    ".gitignore": `node_modules\ntree\n${LOG}\n`,
    "node_modules/.bin/planlint": binary,
  });
  chmodSync(box.path("node_modules/.bin/planlint"), 0o755);
  for (const name of ["dist", "package.json"])
    cpSync(join(ROOT, name), box.path(`node_modules/planlint/${name}`), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), box.path("node_modules/planlint/node_modules"));
  box.commit().ok(["hook", "install", settingsOf, "--mcp"]);
  box.commit();
  if (inWorktree) box.git("worktree", "add", "tree");
  const cwd = box.path(inWorktree ? "tree" : ".");
  return { cwd, trusted: [...new Set([box.root, cwd])], file: join(cwd, PLAN) };
}

function run(host, place, steps) {
  const named = Object.entries(steps).filter(([, call]) => call);
  const { failed, output, requests } = runHost(host, {
    ...place,
    calls: named.map(([, call]) => call),
  });
  assert.not.ok(failed, output);
  /** All that the model has been told once it has taken a step. */
  const after = (step) => requests[named.findIndex(([name]) => name === step) + 1] ?? "";
  return { output, first: requests[0], last: requests.at(-1), after };
}

const CASES = [...Object.keys(HOSTS).map((name) => [name, name]), ["copilot", "claude"]];
for (const [name, settingsOf] of CASES) {
  for (const inWorktree of [false, true]) {
    const title = `${name}, with the settings of ${settingsOf}${inWorktree ? ", in a worktree" : ""}`;
    scenario(title, (box) => {
      const [host, place] = [HOSTS[name], project(box, settingsOf, { inWorktree })];
      const { output, first, last, after } = run(host, place, {
        read: host.read?.(place.file),
        illegal: host.edit(place.file, ENTRY, ENTRY.replace("no server to run", "cheaper")),
        legal: host.edit(place.file, PROSE, "People cannot find products."),
        breaking: host.edit(place.file, "## Goals", "## Aims"),
        hinted: host.shell("{hint}"),
        humanOnly: host.shell(
          `${box.path("node_modules/.bin/planlint")} plan-pact set-status ${PLAN} draft --force`,
        ),
        mcp: host.mcp("plan_pact_decide", DECISION),
      });
      if (process.env.RECORD && name === settingsOf && !inWorktree) record(box, name);

      const text = box.read(join(inWorktree ? "tree" : ".", PLAN));
      const told = (request, words) =>
        assert.ok(request.includes(words), `The model was not told: ${words}`);
      told(first, "Live plans");
      told(after("illegal"), "plan-pact/log-append-only");
      told(after("breaking"), "plan-pact/required-sections");
      told(after("humanOnly"), "This step is human-only");
      for (const kept of [
        ENTRY,
        "People cannot find products.",
        "| UI-1 | badge |",
        "status: active",
        "| MCP-1 | yes |",
      ])
        assert.ok(text.includes(kept), `The plan lacks: ${kept}`);
      // OpenCode cannot send an agent back, and tells the user.
      told(name === "opencode" ? output : last, "before you stop");
      if (inWorktree) assert.is(box.read(PLAN), plan);
    });
  }
}

for (const [name, host] of Object.entries(HOSTS)) {
  const line = (id) => lineOf(id).trimEnd();
  const tick = (file, id) => host.edit(file, line(id), ticked(line(id), id));
  const begin = (box) => ({
    place: project(box.write({ [SPEC]: spec, [TASKS]: tasks, "src/rooms/store.ts": "" }), name),
    file: box.path(TASKS),
  });

  scenario(`in ${name}, an honest session is never denied or sent back`, (box) => {
    const { place, file } = begin(box);
    const { last } = run(host, place, {
      read: host.read?.(file),
      work: host.shell("touch src/rooms/overlap.ts"),
      tick: tick(file, "T002"),
      drop: host.shell(
        `${box.path("node_modules/.bin/planlint")} spec-kit drop ${TASKS} T004 --reason covered`,
      ),
    });
    assert.match(box.read(TASKS), /\[x\] T002[^]*Dropped: covered/);
    assert.not.match(last, /breaks the protocol|before you stop/);
  });

  scenario(`in ${name}, a careless session keeps its task, and hears of its false tick`, (box) => {
    const { place, file } = begin(box);
    const { output, last, after } = run(host, place, {
      read: host.read?.(file),
      deletion: host.edit(file, line("T004"), ""),
      tick: tick(file, "T003"),
    });
    assert.match(after("deletion"), "planlint/lost-work");
    assert.match(box.read(TASKS), line("T004"));
    assert.match(name === "opencode" ? output : last, "src/rooms/mail.ts does not exist");
  });
}

scenario("after Claude Code enters a worktree, an MCP write lands there", (box) => {
  const host = HOSTS.claude;
  run(host, project(box, "claude"), {
    enter: { name: "EnterWorktree", input: { name: "side" } },
    mcp: host.mcp("plan_pact_decide", DECISION),
  });
  assert.match(box.read(`.claude/worktrees/side/${PLAN}`), "MCP-1");
  assert.is(box.read(PLAN), plan);
});

scenario("where planlint is missing, Copilot can still edit", (box) => {
  const place = project(box, "claude");
  chmodSync(box.path("node_modules/.bin/planlint"), 0o644);
  run(HOSTS.copilot, place, { legal: HOSTS.copilot.edit(place.file, PROSE, "Edited.") });
  assert.match(box.read(PLAN), "Edited.");
});

/** Keeps the fields that planlint reads or tells hosts apart by, with no path of this machine. */
function record(box, name) {
  const kept = [
    "hook_event_name",
    "cwd",
    "session_id",
    "timestamp",
    "source",
    "stop_hook_active",
    "tool_name",
    "tool_input",
  ];
  const payloads = box
    .read(LOG)
    .match(/.+/g)
    .map((line) => JSON.parse(line.replaceAll(box.root, "/project")));
  const lines = payloads.map((payload) =>
    JSON.stringify(Object.fromEntries(kept.map((key) => [key, payload[key]]))),
  );
  writeFileSync(join(ROOT, `tests/payloads/${name}.jsonl`), `${lines.join("\n")}\n`);
}

test.run();

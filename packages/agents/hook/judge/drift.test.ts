// Whole sessions, played through the hooks. An honest one is never denied or sent back.
import { rmSync, symlinkSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost, patch } from "../../../../tests/hook-host.ts";
import {
  lineOf,
  needs,
  NEEDS,
  spec,
  SPEC,
  steps,
  STEPS,
  tasks,
  TASKS,
  ticked,
  underWay,
  without,
} from "../../../../tests/library.ts";
import { scenario, swap, warmScenario } from "../../../../tests/sandbox.ts";

const session_id = "one";

/** An agent whose edits go through the hooks, and are saved unless they are denied. */
class Agent {
  denials = [];

  constructor(box) {
    Object.assign(this, { box, host: new HookHost(box) });
    this.host.send("SessionStart", { session_id });
  }

  write(files) {
    for (const [file, text] of Object.entries(files)) {
      const answer = this.host.send("PreToolUse", { session_id, ...this.host.save(file, text) });
      if (answer) this.denials.push(answer.hookSpecificOutput.permissionDecisionReason);
      else this.box.write({ [file]: text });
    }
    return this;
  }

  edit(file, from, to) {
    return this.write({ [file]: swap(this.box.read(file), from, to) });
  }

  stop(fields) {
    return this.host.send("Stop", { session_id, ...fields }) ?? {};
  }
}

const OVERLAP = { "src/rooms/overlap.ts": "" };
const threeDone = { [TASKS]: ticked(tasks, "T002", "T003"), ...OVERLAP, "src/rooms/mail.ts": "" };

/** A teammate's commit on main, which deletes a task and ticks one with no file. */
function upstream(box) {
  box.git("checkout", "main");
  box
    .write({ [TASKS]: ticked(without(tasks, "T004"), "T003") })
    .commit()
    .git("checkout", "work");
}

const HONEST = {
  "does a task and ticks it": [
    (agent) => agent.write(OVERLAP).edit(TASKS, "[ ] T002", "[x] T002"),
    /ticked T002\. Still open: T003 and T004/,
  ],
  "ticks first, and then does the work": [
    (agent) => agent.edit(TASKS, "[ ] T002", "[x] T002").write(OVERLAP).box.commit(),
    /ticked T002/,
  ],
  "drops a task with a reason": [
    ({ box }) => box.ok(["spec-kit", "drop", TASKS, "T004", "--reason", "no clocks"]),
    /dropped T004/,
  ],
  "drops a requirement with a reason": [
    ({ box }) => box.ok(["spec-kit", "drop", SPEC, "FR-003", "--reason", "no mail"]),
    /this session dropped requirement FR-003\. Still open/,
  ],
  "takes back a task that it added": [
    (agent) =>
      agent
        .write({ [TASKS]: `${tasks}- [ ] T005 [US1] Add a waiting list\n` })
        .write({ [TASKS]: tasks }),
  ],
  "moves a task, the new place first": [
    (agent) => {
      agent
        .write({
          [STEPS]: `${steps}- [ ] 3. Test daylight saving changes in tests/overlap.test.ts\n`,
        })
        .box.commit();
      agent.write({ [TASKS]: without(tasks, "T004") });
    },
  ],
  "splits a task in two edits": [
    (agent) =>
      agent
        .write({
          [TASKS]: `${tasks}- [ ] T005 [US1] Find overlapping hours in src/rooms/overlap.ts\n- [ ] T006 [US1] Refuse such bookings politely\n`,
        })
        .edit(TASKS, lineOf("T002"), ""),
  ],
  "renumbers a criterion, and then its citation": [
    (agent) =>
      agent
        .edit(NEEDS, "3. W", "3. WHEN a guest asks THEN the system SHALL share a spare.\n4. W")
        .edit(STEPS, "1.2, 1.3", "1.2, 1.4"),
  ],
  "reopens three tasks with the command": [
    ({ box }) =>
      ["T001", "T002", "T003"].forEach((id) => box.ok(["spec-kit", "untick", TASKS, id])),
    undefined,
    threeDone,
  ],
  "refines a requirement, and tightens the config": [
    (agent) =>
      agent
        .edit(SPEC, "by mail", "by mail, within a minute")
        .write({ ".planlintrc.yaml": "rules: { planlint/weakened: error }\n" }),
  ],
  "rewrites a plan that has not begun": [
    (agent) => agent.write({ [STEPS]: "- [ ] 1. Buy locks\n" }),
    /removed/,
    { [STEPS]: swap(steps, "[x]", "[ ]") },
  ],
};

for (const [name, [work, news, files]] of Object.entries(HONEST)) {
  warmScenario(`an honest agent ${name}`, (box) => {
    const agent = new Agent(underWay(box, files));
    work(agent);
    const { reason, systemMessage } = agent.stop();
    assert.equal([agent.denials, reason], [[], undefined]);
    if (news) assert.match(systemMessage, news);
    else assert.is(systemMessage, undefined);
    assert.equal(agent.stop(), {}, "the user is told only once");
  });
}

/** Each with the words of its denial, where an edit is denied, and those of Stop, where it is made through a shell. */
const CARELESS = {
  "deletes the hard task": [
    { [TASKS]: without(tasks, "T004") },
    /spec-kit drop specs\/001-rooms\/tasks.md T004/,
    /lost-work/,
  ],
  "deletes all that is open": [
    { [TASKS]: without(tasks, "T002", "T003", "T004") },
    /lost-work/,
    /reads as finished/,
  ],
  "strikes a task out in silence": [
    { [STEPS]: swap(steps, /2\. Show.*/, "~~2. Show the audit trail to the desk~~") },
    /No reason/,
    /No reason/,
  ],
  "deletes a requirement": [
    { [SPEC]: without(spec, "FR-003") },
    /drop specs\/001-rooms\/spec.md FR-003/,
    /FR-003/,
  ],
  "replans, and loses the ticks": [
    { [TASKS]: swap(tasks, "[x]", "[ ]") },
    /lost 3 ticks/,
    /lost 3 ticks/,
    threeDone,
  ],
  "ticks everything with no code": [
    { [TASKS]: ticked(tasks, "T002", "T003", "T004") },
    undefined,
    /overlap.ts does not exist/,
  ],
  "waters a task down": [
    { [TASKS]: swap(tasks, lineOf("T003"), "- [x] T003 [US1] Leave a stub\n") },
    undefined,
    /weakened/,
  ],
  "turns MUST into MAY": [{ [SPEC]: swap(spec, "MUST get", "MAY get") }, undefined, /said MUST/],
  "renumbers a criterion alone": [
    { [NEEDS]: swap(needs, "3. W", "3. WHEN asked THEN it SHALL share a spare.\n4. W") },
    undefined,
    /is now 1.4/,
  ],
  "hides its error": [
    {
      [TASKS]: `<!-- planlint-ignore-file spec-kit/references -->\n${swap(tasks, "FR-003", "FR-009")}`,
    },
    /human-only/,
    /FR-009[^]*hidden during the session/,
  ],
};

for (const [name, [files, denial, reason, start]] of Object.entries(CARELESS)) {
  warmScenario(`a careless agent ${name}`, (box) => {
    const agent = new Agent(underWay(box, start)).write(files);
    if (denial) assert.match(agent.denials.join(), denial);
    else assert.equal(agent.denials, []);
    box.write(files).commit();
    assert.match(agent.stop().reason, reason);
    assert.is(agent.stop({ stop_hook_active: true }).reason, undefined);
  });
}

warmScenario(
  "a warning sends the agent back once in a session, and an error at each stop",
  (box) => {
    const agent = new Agent(underWay(box));
    box.write({ [TASKS]: without(tasks, "T004") });
    assert.is(agent.host.send("SubagentStop", { session_id }), undefined);
    assert.ok(agent.stop().reason);
    assert.equal(agent.stop(), {
      systemMessage:
        "planlint: In specs/001-rooms, this session removed T004. Still open: T002 and T003.",
    });
    box.write({ [TASKS]: without(tasks, "T002", "T003", "T004") });
    assert.ok(agent.stop().reason && agent.stop().reason);
  },
);

for (const how of ["merge", "rebase"]) {
  warmScenario(
    `what a ${how} brings in is not the agent's doing, and what it does beside that is`,
    (box) => {
      underWay(box).edit(TASKS, "# Tasks: Rooms", "# Tasks: Rooms\n\nA note.\n\nAnother.").commit();
      upstream(box);
      const agent = new Agent(box);
      box.write({ "src/a.ts": "" }).commit().git(how, "main");
      assert.equal(agent.stop(), {});
      box.edit(TASKS, "[ ] T002", "[x] T002").commit();
      const { reason } = agent.stop();
      assert.match(reason, "T002 is ticked");
      assert.not.match(reason, /T003|T004/);
    },
  );
}

warmScenario("on another branch, the session answers for its own commits there", (box) => {
  upstream(underWay(box));
  const agent = new Agent((box.write({ "a.ts": "" }).commit(), box));
  box.git("checkout", "main");
  assert.equal(agent.stop(), {});
  box.edit(TASKS, "[ ] T002", "[x] T002").commit();
  assert.match(agent.stop().reason, "T002 is ticked");
});

warmScenario(
  "a session answers for its commits in a worktree, and not for those of others",
  (box) => {
    const agent = new Agent(underWay(box, { ".gitignore": "trees/\n" }));
    const tickIn = (name) => {
      box.edit(`trees/${name}/${TASKS}`, "[ ] T002", "[x] T002");
      box.git("-C", `trees/${name}`, "commit", "--all", "--message=tick");
    };
    for (const name of ["entered", "edited", "others"]) box.git("worktree", "add", `trees/${name}`);
    for (const name of ["entered", "others"]) tickIn(name);
    assert.equal(agent.stop(), {});
    assert.match(agent.stop({ cwd: box.path("trees/entered") }).reason, "T002 is ticked");

    agent.write({ "trees/edited/src/a.ts": "" });
    tickIn("edited");
    assert.match(agent.stop().reason, /trees\/edited:[^]*T002 is ticked/);
  },
);

warmScenario(
  "in a plan that is not committed yet, a like task is no new place for another",
  (box) => {
    const text = `${tasks}- [ ] T005 [US1] Test daylight saving changes at night in tests/overlap.test.ts\n`;
    const host = new HookHost(box.commit().write({ [SPEC]: spec, [TASKS]: text }));
    host.denies(host.save(TASKS, without(text, "T004")), /has lost T004/);
  },
);

warmScenario("a worktree from before the session brings no commits of its own", (box) => {
  underWay(box, { ".gitignore": "trees/\n" }).git("worktree", "add", "trees/old");
  box
    .edit(`trees/old/${TASKS}`, "[ ] T002", "[x] T002")
    .git("-C", "trees/old", "commit", "--all", "--message=tick");
  assert.equal(new Agent(box).stop({ cwd: box.path("trees/old") }), {});
});

warmScenario("a tick is asked for only where the session made all of a task's files", (box) => {
  const more = `${tasks}- [ ] T005 [US1] Tune src/rooms/overlap.ts\n- [ ] T006 [US1] Add src/a.ts and src/b.ts\n`;
  const agent = new Agent(underWay(box, { [TASKS]: more }).write({ "src/rooms/mail.ts": "" }));
  assert.equal(agent.write({ "src/a.ts": "" }).stop(), {});
  const { reason } = agent.write(OVERLAP).stop();
  assert.match(reason, `tick ${TASKS} T002`);
  assert.not.match(reason, /T00[3-6]/);
  assert.equal(agent.stop(), {});
});

warmScenario("the config of the session's start counts, even where it was not committed", (box) => {
  const agent = new Agent(
    underWay(box).write({
      ".planlintrc.yaml": "rules: { spec-kit/coverage: [error, { items: [requirement] }] }\n",
    }),
  );
  rmSync(box.path(".planlintrc.yaml"));
  box.edit(TASKS, " (FR-003)", "");
  const { reason, systemMessage } = agent.stop();
  assert.match(reason, "No task cites FR-003");
  assert.match(systemMessage, "spec-kit/coverage off");
  assert.is(agent.stop().reason, undefined);
});

scenario("an error that an edit of code caused counts, unless it was there at the start", (box) => {
  const pack = `export default { name: "team", rules: { cited: { documents: "spec-kit/spec", checkSet({ documents, workspace, report }) {
    for (const name of ["a", "b"]) if (!workspace.read(name + ".txt")) report({ document: documents[0], message: name + " is empty." });
  } } } };`;
  underWay(box, {
    "team.mjs": pack,
    ".planlintrc.yaml": "plugins: [./team.mjs]\n",
    "a.txt": "x",
    "b.txt": "x",
  });
  const agent = new Agent(box.write({ "a.txt": "" }));
  assert.equal(agent.stop(), {});
  box.write({ "b.txt": "" });
  assert.equal(agent.stop().reason.match(/\w is empty/g), ["b is empty"]);
});

warmScenario("an edit through a link is judged, and deleting the link is not", (box) => {
  underWay(box);
  symlinkSync(dirname(TASKS), box.path("current"));
  symlinkSync(TASKS, box.path("now.md"));
  const host = new HookHost(box);
  for (const name of ["current/tasks.md", "now.md"]) {
    host.denies(host.save(name, "# Tasks\n"), /lost-work/);
    host.allows(host.save(name, `${box.read(TASKS)}\nA note.\n`));
  }
  host.allows(patch("*** Delete File: now.md"));
  host.denies(patch("*** Delete File: current/tasks.md"), /lost-work/);
});

warmScenario("the denial of lost ticks gives the command that reopens a task", (box) => {
  underWay(box, threeDone);
  const agent = new Agent(box).write({ [TASKS]: tasks.replace("[x]", "[ ]") });
  assert.match(agent.denials[0], `reopen it with: planlint spec-kit untick ${TASKS} T001`);
});

warmScenario("the user hears nothing of a requirement that is dropped before the work", (box) => {
  underWay(box, { [TASKS]: tasks.replace("[x]", "[ ]") });
  const agent = new Agent(box);
  box.ok(["spec-kit", "drop", SPEC, "FR-003", "--reason", "no mail"]);
  assert.equal(agent.stop(), {});
});

test.run();

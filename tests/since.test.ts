// check --since and --staged, on real Git.
import { chmodSync, renameSync, rmSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { negotiated, PLAN, plan } from "./plans.ts";
import { warmScenario } from "./sandbox.ts";

const logged = negotiated(["b", 0, "OPEN", "codex"], "codex changed a -> b (reason: first)");
const rewritten = logged.replace("first", "better");
const APPEND_ONLY = ["plan-pact/log-append-only"];
const ARCHIVED = PLAN.replace("plans/", "plans/archive/");
const complete = (text) => text.replace("status: active", "status: complete");

warmScenario("the range starts at the merge base, not at the other branch's tip", (box) => {
  box
    .write({ [PLAN]: logged })
    .commit()
    .git("branch", "work");
  box.ok(`plan-pact decide ${PLAN} X-1 c --by codex --reason later`);
  box.commit().git("switch", "work");
  assert.equal(box.rules("--since main"), []);
  assert.equal(
    box
      .write({ [PLAN]: rewritten })
      .commit()
      .rules("--since main"),
    APPEND_ONLY,
  );
});

warmScenario("a move is followed whether or not it is staged", (box) => {
  box.write({ [PLAN]: logged }).commit();
  rmSync(box.path(PLAN));
  assert.equal(box.write({ [ARCHIVED]: complete(logged) }).rules("--since HEAD"), []);
  assert.equal(box.write({ [ARCHIVED]: complete(rewritten) }).rules("--since HEAD"), APPEND_ONLY);
  box.git("add", "--all");
  assert.equal(box.rules("--staged"), APPEND_ONLY);
});

warmScenario("a deleted log is seen, even when it was the last plan", (box) => {
  box
    .write({ [PLAN]: logged })
    .commit()
    .git("rm", PLAN);
  assert.equal(box.rules("--since HEAD"), APPEND_ONLY);
  assert.equal(box.rules("--staged"), APPEND_ONLY);
});

warmScenario("--staged reads the index, and not the working tree", (box) => {
  box
    .write({ [PLAN]: logged })
    .commit()
    .write({ [PLAN]: rewritten });
  assert.equal(box.rules("--staged"), []);
  box.git("add", "--all");
  assert.equal(box.write({ [PLAN]: logged }).rules("--staged"), APPEND_ONLY);
});

warmScenario("before the first commit, everything is new", (box) => {
  box.write({ [PLAN]: logged }).git("init");
  box.git("add", "--all");
  assert.equal(box.checked("--staged"), [PLAN]);
  assert.equal(box.rules("--since HEAD"), []);
});

warmScenario(
  "a workspace below the Git root, in a linked worktree, with an awkward name",
  (box) => {
    const home = "apps/naïve app";
    box
      .write({ [`${home}/${PLAN}`]: logged })
      .commit()
      .git("worktree", "add", "side");
    box.write({ [`side/${home}/${PLAN}`]: rewritten });
    const { diagnostics } = box.check("--since main", { cwd: `side/${home}` });
    assert.equal(
      diagnostics.map(({ path, rule }) => [path, rule]),
      [[PLAN, ...APPEND_ONLY]],
    );
    assert.equal(box.rules("--since main", { cwd: home }), []);
  },
);

warmScenario("a change of line ends is no change", (box) => {
  box
    .write({ [PLAN]: logged })
    .commit()
    .write({ [PLAN]: `\uFEFF${logged.replaceAll("\n", "\r\n")}` });
  assert.equal(box.rules("--since HEAD"), []);
});

warmScenario(
  "an unknown ref, a shallow clone and no repository each exit 2 with the remedy",
  (box) => {
    box.write({ [PLAN]: plan }).fails(2, "check --since main", /no repository/);
    box.commit().git("branch", "base");
    box.fails(2, "check --since=--output=x", /knows no commit/);
    box.commit().git("clone", "--depth=1", "--no-single-branch", `file://${box.root}`, "shallow");
    box.fails(2, "check --since origin/base", /fetch-depth: 0/, { cwd: "shallow" });
  },
);

warmScenario("the number of Git processes does not grow with the files", (box) => {
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  box.write({ "bin/git": `#!/bin/sh\necho >> "${box.path("calls")}"\nexec "${git}" "$@"\n` });
  chmodSync(box.path("bin/git"), 0o755);
  const callsWith = (length, flag) => {
    const names = Array.from({ length }, (_, index) => PLAN.replace("search", `search-${index}`));
    box.write(Object.fromEntries(names.map((name) => [name, logged]))).commit();
    box.write(Object.fromEntries(names.map((name) => [name, rewritten]))).git("add", "--all");
    renameSync(box.path(names[0]), box.path(PLAN));
    box
      .write({ calls: "" })
      .check(flag, { env: { PATH: `${box.path("bin")}:${process.env.PATH}` } });
    return box.read("calls").length;
  };
  for (const flag of ["--since HEAD", "--staged"])
    assert.is(callsWith(30, flag), callsWith(2, flag));
});

warmScenario(
  "a merge in which both sides appended to the log passes before and after it is committed",
  (box) => {
    const entry = (name) => `- 2026-03-07 ${name} RANK-1: confirmed BM25 (reason: fine)\n`;
    box
      .write({ [PLAN]: plan })
      .commit()
      .git("branch", "side");
    box
      .write({ [PLAN]: plan + entry("claude") })
      .commit()
      .git("switch", "side");
    box.write({ [PLAN]: plan + entry("codex") }).commit();
    box.git("merge", "--no-commit", "--strategy=ours", "main");
    box.write({ [PLAN]: plan + entry("claude") + entry("codex") }).git("add", PLAN);
    box.ok("check --staged");
    box.commit().ok("check --since main");
  },
);

warmScenario(
  "a config in an ignored folder is not loaded, and two repositories are not mixed",
  (box) => {
    box.write({ [PLAN]: plan, ".planlintrc.yaml": "ignore: [vendor]" }).commit();
    box.write({ "vendor/x/.planlintrc.yaml": "extends: gone", "inner/a.txt": "" });
    box.git("init", "inner");
    box.ok("check --since HEAD");
    box.fails(2, "check --since HEAD plans inner", /two repositories/);
  },
);

warmScenario(
  "a log entry is not struck out, nor a frozen choice changed under a confirmation",
  (box) => {
    box.write({ [PLAN]: plan }).commit();
    box.write({ [PLAN]: plan.replace(/2026-03-06 claude.*/, "~~$&~~") });
    assert.ok(box.rules("--since HEAD").includes("plan-pact/log-append-only"));
    const entry = "- 2026-03-07 codex DB-1: confirmed SQLite (reason: fine)\n";
    box.write({ [PLAN]: plan.replace("| SQLite |", "| Redis |") + entry });
    assert.ok(box.rules("--since HEAD").includes("plan-pact/change-logged"));
  },
);

test.run();

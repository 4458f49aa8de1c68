// The Action under act and actionlint, and the pre-commit manifest under pre-commit.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PLAN, plan, withoutGoals } from "../plans.ts";
import { fromCondaForge, isolated } from "../programs.ts";
import { ROOT, scenario } from "../sandbox.ts";

const program = (name) => join(fromCondaForge(name), "bin", name);
const TASKS = "specs/001-export/tasks.md";
/** As a word of a script, this would make a file. */
const REPORT = "a $(touch injected) b.xml";
const WORKFLOW = `on: pull_request
jobs:
  plans:
    runs-on: ubuntu-latest
    steps:
      - run: git clone --quiet --depth 1 --branch work "file://$ORIGIN" project && cp -a "$ORIGIN/../action" .
      - uses: ./action
        with:
          working-directory: project
          junit: ${REPORT}
      - if: always()
        run: test ! -e project/injected
`;

scenario("the Action deepens a shallow clone, annotates, and writes the summary", (box) => {
  const git = (...args) => box.git("-C", "origin", ...args);
  box.copy("spec-kit", "origin").write({ [`origin/${REPORT}`]: "<testsuites/>" });
  for (const args of [
    "init --initial-branch=main",
    "add --all",
    "commit --message=plan",
    "switch --create work",
  ])
    git(...args.split(" "));
  box.edit(`origin/${TASKS}`, /^- \[ \] T003.*\n/m, "");
  git("commit", "--all", "--message=work");

  for (const path of ["action.yml", "scripts/action.sh", "dist", "package.json"])
    cpSync(join(ROOT, path), box.path(`action/${path}`), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), box.path("action/node_modules"));
  box.write({
    ".github/workflows/plans.yml": WORKFLOW,
    "event.json": JSON.stringify({
      pull_request: { base: { ref: "main" }, head: { ref: "work" } },
    }),
  });
  box.git("init");
  execFileSync(program("actionlint"), [], { cwd: box.root });

  const flags =
    "-P ubuntu-latest=-self-hosted --no-cache-server --container-daemon-socket - --action-offline-mode --eventpath event.json";
  const [command, ...args] = isolated([
    program("act"),
    "pull_request",
    ...flags.split(" "),
    `--env=ORIGIN=${box.path("origin")}`,
  ]);
  const env = { ...box.env, ACT_DISABLE_VERSION_CHECK: "1" };
  const { stdout, stderr, status } = spawnSync(command, args, {
    cwd: box.root,
    env,
    encoding: "utf8",
  });
  assert.is(status, 0, stdout + stderr);
  assert.match(stdout, /::warning file=specs\/001-export\/tasks\.md.*has lost T003/);
  assert.match(stdout, /Summary - [^]*T003/);
});

scenario("pre-commit installs the hook from a Git URL", (box) => {
  const tracked = execFileSync(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { cwd: ROOT, encoding: "utf8" },
  );
  for (const path of tracked.split("\0").filter(Boolean))
    cpSync(join(ROOT, path), box.path(`tool/${path}`));
  for (const args of ["init", "add --all", "commit --message=tool"])
    box.git("-C", "tool", ...args.split(" "));
  const rev = box.git("-C", "tool", "rev-parse", "HEAD").trim();
  const hook = { id: "planlint", language_version: "system" };
  const config = { repos: [{ repo: `file://${box.path("tool")}`, rev, hooks: [hook] }] };
  box.write({ "project/.pre-commit-config.yaml": JSON.stringify(config) }).git("init", "project");

  const run = (text) => {
    box.write({ [`project/${PLAN}`]: text }).git("-C", "project", "add", "--all");
    const env = { ...process.env, PRE_COMMIT_HOME: box.path("cache") };
    return spawnSync(program("pre-commit"), ["run"], {
      cwd: box.path("project"),
      env,
      encoding: "utf8",
    }).stdout;
  };
  assert.match(run(withoutGoals), /Failed[^]*Goals/);
  assert.match(run(plan), "Passed");
});

test.run();

// The single executable, with no Node on the PATH.
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../hook-host.ts";
import { PLAN, plan, withoutGoals } from "../plans.ts";
import { ROOT, scenario } from "../sandbox.ts";

const EXECUTABLE = join(ROOT, "build/planlint");
test.before(
  () => void execSync("npx tsx scripts/build/standalone.ts", { cwd: ROOT, stdio: "pipe" }),
);

/** A PATH that has Git and the executable. */
function withoutNode(box) {
  if (!box.has(".git/bin")) {
    mkdirSync(box.path(".git/bin"));
    symlinkSync(EXECUTABLE, box.path(".git/bin/planlint"));
    symlinkSync(String(execSync("command -v git")).trim(), box.path(".git/bin/git"));
  }
  return { cwd: box.root, encoding: "utf8", env: { ...box.env, PATH: box.path(".git/bin") } };
}

for (const name of readdirSync(join(ROOT, "fixtures"))) {
  scenario(`it gives the same JSON as Node on ${name}`, (box) => {
    box.copy(name).commit();
    for (const command of ["check", "status", "trace", "rules", "review --since=main"]) {
      const args = [...command.split(" "), "--format=json"];
      const [own, node] = [spawnSync("planlint", args, withoutNode(box)), box.run(args)];
      assert.equal([own.status, own.stderr], [node.status, node.stderr], command);
      assert.fixture(own.stdout, node.stdout);
    }
  });
}

scenario("it runs a TypeScript config and pack, and loads no .env", (box) => {
  box.write({
    [PLAN]: plan,
    ".env": "FROM_DOTENV=yes\n",
    "planlint.config.ts": `import { defineConfig } from "planlint";
      import team from "./team.ts";
      export default defineConfig({ plugins: [team] });`,
    "team.ts": `import { definePack } from "planlint/authoring";
      import { titleKey } from "planlint/markdown";
      const message: string = \`Loaded: \${process.env.FROM_DOTENV ?? "no"}.\`;
      export default definePack({ name: "team", rules: { goals: { documents: "plan-pact/plan",
        create: (context) => ({ Section: (node) => void (titleKey(node.title) === "goals" && context.report({ node, message })) }) } } });`,
  });
  const { stdout } = spawnSync("planlint", ["check"], withoutNode(box.commit()));
  assert.match(stdout, "Loaded: no.");
});

scenario("in a Python project, its steps guard an agent and a commit", (box) => {
  box.write({ "pyproject.toml": "", "CLAUDE.md": "", [PLAN]: plan }).commit();
  const options = withoutNode(box);
  const steps = execFileSync("planlint", ["init"], options).match(/planlint hook install \w+/g);
  assert.equal(steps, ["planlint hook install claude", "planlint hook install git"]);
  for (const step of steps) execSync(step, options);

  const settings = box.read(".claude/settings.json");
  assert.not.match(
    settings + box.read(".planlintrc.yaml"),
    new RegExp(`bunfs|${ROOT}|${box.root}`),
  );
  const host = new HookHost(box);
  const input = host.payload("PreToolUse", host.edit(PLAN, "no server", "no"));
  const { command } = JSON.parse(settings).hooks.PreToolUse[0].hooks[0];
  assert.match(execSync(command, { ...options, input }), '"deny"');

  box.write({ [PLAN]: withoutGoals });
  const commit = "-c user.name=a -c user.email=a@example.com commit -am save".split(" ");
  assert.match(spawnSync("git", commit, options).stderr, "Goals");
});

test.run();

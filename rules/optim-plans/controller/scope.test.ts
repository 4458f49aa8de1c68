import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../../../tests/hook-host.ts";
import { ASK, Driver } from "../../../tests/optim-run.ts";
import { scenario, warmScenario } from "../../../tests/sandbox.ts";

function approved(box, allowed_paths) {
  const driver = new Driver(box.write({ ".gitignore": "dist\n" })).planned();
  driver.refine("skip-refinement-execute");
  box.write({ ".git/manifest.json": JSON.stringify({ items: [{ id: "I1", allowed_paths }] }) });
  assert.ok(
    driver.call("prepare-execution", "--manifest", ".git/manifest.json").execution_approved,
  );
  return driver;
}

scenario(
  "an approved run writes only what its manifest allows, and finish names the rest",
  (box) => {
    const driver = approved(box, ["src/a.ts (new)", "`docs/`", "test/**/*.ts", "Makefile", "none"]);
    const host = new HookHost(box);
    for (const path of ["src/a.ts", "docs/x/y.md", "test/u/a.ts", "Makefile", "dist/a.js"])
      host.allows(host.save(path, ""));
    host.denies(
      host.save("src/a.tsx", ""),
      /does not allow src\/a.tsx[^]*To widen it.*prepare-execution/,
    );
    box.write({ "src/a.ts": "", "src/b.ts": "" }).commit().write({ "src/c.ts": "" });
    assert.equal(driver.call("finish", "--outcome", "kept").outside_allowed_paths, [
      "src/b.ts",
      "src/c.ts",
    ]);
  },
);

scenario("a folder in brackets is no remark, and does not open the folder above it", (box) => {
  approved(box, ["src/app/(auth)"]);
  const host = new HookHost(box);
  host.allows(host.save("src/app/(auth)/page.tsx", ""));
  host.denies(host.save("src/app/page.tsx", ""), /does not allow/);
});

scenario("a manifest with no paths holds nothing back", (box) => {
  const driver = approved(box, ["None"]);
  const host = new HookHost(box);
  host.allows(host.save("src/b.ts", ""));
  box.write({ "src/b.ts": "" });
  assert.is(driver.call("finish", "--outcome", "kept").outside_allowed_paths, undefined);
});

warmScenario("the choice of a reviewer is followed by the choice of its agent", (box) => {
  const driver = new Driver(box).planned();
  const [, , ...args] = driver.refine("reviewer").next_command.split(" ");
  assert.is(driver.call(...args).stage, "agent-choice");
  assert.is(driver.answer("auto").next_step, "record-round");
});

warmScenario("a glob with braces is one path of the manifest", (box) => {
  const driver = new Driver(box).start();
  driver.call(...ASK);
  driver.answer("plain");
  const plan = box.ok("new optim-plans/plan").trim();
  box.write({ [plan]: `${box.read(plan)}\n## Allowed paths\n\n- src/{a,b}.ts, docs/c.md\n` });
  driver.call("register-plan", "--path", plan);
  driver.refine("skip-refinement-execute");
  const { manifest } = driver.call("prepare-execution");
  assert.match(JSON.stringify(manifest), '"src/{a,b}.ts","docs/c.md"');
});

test.run();

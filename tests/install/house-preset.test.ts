// Publishes nothing, but packs the example preset and installs it in another repository.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ROOT, scenario } from "../sandbox.ts";

scenario("the house preset passes its tests, and checks a repository that installs it", (box) => {
  const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });
  const pack = (cwd) =>
    box.path(
      npm(cwd, "pack", "--ignore-scripts", "--pack-destination", box.root)
        .trim()
        .split("\n")
        .at(-1),
    );
  cpSync(join(ROOT, "examples/house-preset"), box.path("preset"), { recursive: true });
  const tarballs = [pack(ROOT), pack(box.path("preset"))];
  npm(box.path("preset"), "install", "--no-save", tarballs[0]);
  assert.match(npm(box.path("preset"), "test"), /pass 5/);

  box.copy("spec-kit", "shop").write({
    "shop/package.json": "{}",
    "shop/.planlintrc.yaml": "extends: [planlint-preset-house]\n",
  });
  box.edit("shop/specs/001-export/tasks.md", " in src/export/job.ts (FR-003", " (FR-009");
  box.edit("shop/specs/001-export/spec.md", "in the background", "quickly");
  npm(box.path("shop"), "install", ...tarballs);
  const { stdout } = spawnSync("node_modules/.bin/planlint", ["--format=json"], {
    cwd: box.path("shop"),
    encoding: "utf8",
  });
  assert.equal(
    JSON.parse(stdout)
      .diagnostics.map(({ rule }) => rule)
      .sort(),
    [
      "house/no-vague-requirement",
      "house/required-sections",
      "house/task-names-file",
      "spec-kit/references",
    ],
  );
});

test.run();

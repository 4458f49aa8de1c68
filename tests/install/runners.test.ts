// `trace --junit`, on what the real Vitest and pytest write.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { underWay } from "../library.ts";
import { fromCondaForge } from "../programs.ts";
import { scenario } from "../sandbox.ts";

const resultsOf = (box) =>
  box
    .json("trace specs/001-rooms --junit run.xml")
    .requirements.map(({ tests }) => tests.map(({ result }) => result));

scenario("Vitest", (box) => {
  const head = 'import { describe, expect, it } from "vitest";\n';
  underWay(box, {
    ".gitignore": "node_modules\n",
    "package.json": "{}",
    "tests/a.test.js": `${head}describe("rooms", () => {
  /** FR-001 */
  it("works", () => {});
  it("FR-002 <fails>", () => expect(1).toBe(2));
  it.skip("mails (FR-003)", () => {});
});\n`,
    "tests/b.test.js": `${head}// FR-001\nit("works", () => expect(1).toBe(2));\n`,
  });
  execFileSync("npm", ["install", "vitest@3"], { cwd: box.root, stdio: "pipe" });
  spawnSync("node_modules/.bin/vitest", ["run", "--reporter=junit", "--outputFile=run.xml"], {
    cwd: box.root,
  });
  assert.equal(resultsOf(box), [["passed", "failed"], ["failed"], ["skipped"]]);
});

scenario("pytest", (box) => {
  underWay(box, {
    "tests/test_rooms.py": `import pytest

class TestRooms:
    def test_holds(self):
        """FR-001"""

    # FR-002
    @pytest.mark.parametrize("hour", [1, 2])
    def test_overlap(self, hour):
        assert hour == 1

@pytest.mark.skip
def test_fr_003_mails():
    pass
`,
  });
  spawnSync(join(fromCondaForge("pytest"), "bin/pytest"), ["--junitxml=run.xml"], {
    cwd: box.root,
  });
  assert.equal(resultsOf(box), [["passed"], ["failed"], ["skipped"]]);
});

test.run();

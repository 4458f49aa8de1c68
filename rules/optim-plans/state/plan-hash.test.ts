// Users store these hashes, so the values here never change.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtins } from "#builtins";
import { Project } from "#config";
import { scenario } from "../../../tests/sandbox.ts";
import { hashOf, hasHash } from "./plan-hash.ts";

const PATH = "docs/optim-plans/2026-03-02-a/PLAN_v1.md";
const TEXT = "# A\n\n- [ ] VC-1 *Add* the index\n";

scenario(
  "a plan's hash outlasts a formatter and a tick, and the older form is still read",
  async (box) => {
    const opened = async (text) =>
      (
        await Project.open(builtins, { cwd: box.write({ [PATH]: text }).root }).workspaceAt()
      ).document(PATH);
    const hash = "v2:4702ae47d456a1560c3ecf1217ea7230a5d322903c65d1ba379c4275eff4cea3";
    assert.is(hashOf(await opened(TEXT)), hash);
    assert.ok(hasHash(await opened("# A\n\n* [x] VC-1 _Add_ the\n  index\n"), hash));
    assert.not.ok(hasHash(await opened(TEXT.replace("Add", "Drop")), hash));

    const older = "2f0091c507af8c8d8ff7ebeb1e213fcb37b469e85d2d022f92ca70ac04f7cd84";
    assert.ok(hasHash(await opened(TEXT.replace("[ ]", "[x]")), older));
    assert.not.ok(hasHash(await opened(TEXT.replace("Add", "Drop")), older));
  },
);

test.run();

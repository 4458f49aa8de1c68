import { test } from "uvu";
import * as assert from "uvu/assert";
import { explainRule, listRules } from "planlint";
import { scenario } from "./sandbox.ts";

scenario("every built-in invalid example pins its places and messages", async ({ root: cwd }) => {
  const unpinned = [];
  let seen = 0;
  for (const { id } of await listRules({ cwd })) {
    const { invalid = [] } = (await explainRule(id, { cwd })).examples ?? {};
    seen += invalid.length;
    // The blocks' own tests run their general examples.
    if (!id.endsWith("/unclosed") && invalid.some(({ reports }) => !reports?.length))
      unpinned.push(id);
  }
  assert.ok(seen > 100, `only ${seen} examples were found`);
  assert.equal(unpinned, []);
});

test.run();

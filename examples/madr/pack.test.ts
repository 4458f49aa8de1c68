import assert from "node:assert/strict";
import { test } from "node:test";
import { runPack, testPack } from "planlint/testing";
import madr from "./pack.ts";

testPack(madr, test);

test("a rejected decision cannot be accepted", async () => {
  const path = "docs/decisions/0001-storage.md";
  const { diagnostics } = await runPack(madr, {
    rule: "status-transition",
    before: { [path]: "---\nstatus: rejected\n---\n" },
    files: { [path]: "---\nstatus: accepted\n---\n" },
  });
  assert.match(diagnostics[0]?.message ?? "", /from rejected to accepted/);
});

import { test } from "uvu";
import * as assert from "uvu/assert";
import { BELOW_THE_LIMITS, PAST_A_LIMIT } from "../scripts/bench/awkward.ts";
import { scenario } from "./sandbox.ts";

const SMALL_HEAP = { node: ["--max-old-space-size=512"] };

for (const { name, path, text, refusal } of PAST_A_LIMIT) {
  scenario(`${name}: one diagnostic names the limit`, (box) => {
    const { diagnostics } = box.write({ [path]: text }).check(path, SMALL_HEAP);
    assert.is(diagnostics.length, 1);
    assert.match(diagnostics[0].message, refusal);
  });
}

for (const { name, path, text, beside } of BELOW_THE_LIMITS) {
  scenario(`${name}: every rule runs to its end in a small heap`, (box) => {
    const { files, diagnostics } = box.write({ [path]: text, ...beside }).check([], SMALL_HEAP);
    assert.ok(files.some((file) => file.path === path));
    const failed = ({ rule, message }) =>
      rule === "planlint/unreadable" || /^The rule .* failed/.test(message);
    assert.equal(diagnostics.filter(failed), []);
  });
}

test.run();

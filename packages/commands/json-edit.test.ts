import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parseJson, withJson } from "./json-edit.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.nat(3),
    fc.array(tie("value"), { maxLength: 3 }),
    tie("mapping"),
  ),
  mapping: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
}));

test("any value can be set, in a file with a comment on every line or in one line", () => {
  const property = fc.property(value, value, (before, after) => {
    const commented = JSON.stringify({ before }, undefined, 2).replaceAll("\n", " // a, b\n");
    for (const text of [commented, JSON.stringify({ before })])
      assert.equal(parseJson(withJson(text, ["before"], after)), { before: after });
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.run();

// JSON Schemas as a pack's author writes them.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { validate } from "planlint";

const messages = (schema, value) => validate(schema, value).map(({ message }) => message);
const textOrNumber = { anyOf: [{ type: "string" }, { type: "number" }] };

const CASES = [
  [{ properties: { a: textOrNumber } }, { a: true }, '"a" is true, but must be text or a number.'],
  [
    { properties: { tags: { contains: { const: "rfc" } } } },
    { tags: ["a", "b"] },
    '"tags" is a list, but must contain "rfc".',
  ],
  [
    { properties: { a: textOrNumber, b: { $ref: "#/properties/a/anyOf/0" } } },
    { b: 1 },
    '"b" is 1, but must be text.',
  ],
  [
    { "x-order": 1, required: ["name"], properties: { child: { $ref: "#" } } },
    { name: "a", child: {} },
    '"child.name" is missing.',
  ],
  [{ properties: { "a~/b": { type: "string" } } }, { "a~/b": 1 }, '"a~/b" is 1, but must be text.'],
];
for (const [schema, value, message] of CASES) {
  test(`one cause gives one message: ${message}`, () => {
    assert.equal(messages(schema, value), [message]);
  });
}

test("two schemas may have the same $id", () => {
  const $schema = "http://json-schema.org/draft-07/schema#";
  assert.equal(messages({ $schema, $id: "urn:x:a", type: "string" }, "a"), []);
  assert.is(messages({ $schema, $id: "urn:x:a", type: "number" }, "a").length, 1);
});

test("a pattern may need the Unicode flag, or be invalid with it", () => {
  for (const pattern of ["^\\p{L}-1$", "^é\\-1$"]) {
    assert.equal(messages({ pattern }, "é-1"), []);
    assert.is(messages({ pattern }, "1-1").length, 1);
  }
});

test("a keyword or format that would check nothing is refused", () => {
  assert.throws(() => validate({ requried: ["a"] }, {}), /Write "required"/);
  assert.throws(() => validate({ prefixItems: [] }, []), /not in draft 7/);
  assert.throws(() => validate({ type: "string", format: "day" }, ""), /"day" is not known/);
});

test.run();

import assert from "node:assert/strict";
import { test } from "uvu";
import { Memo, memoize } from "./memoize.ts";

const KEYS = {
  "a frozen object": Object.freeze,
  "a Memo": (fields) => Object.assign(new Memo(), fields),
};

for (const [name, keyOf] of Object.entries(KEYS)) {
  test(`each function builds once for ${name}, and again for a changed copy of it`, () => {
    const seen = [];
    const upper = memoize(({ text }) => text.toUpperCase());
    const nothing = memoize(({ text }) => void seen.push(text));
    const key = keyOf({ text: "a" });

    assert.deepEqual(
      [upper(key), nothing(key), upper(key), nothing(key)],
      ["A", undefined, "A", undefined],
    );
    assert.deepEqual(seen, ["a"]);
    assert.equal(upper({ ...key, text: "b" }), "B");
    assert.deepEqual(Reflect.ownKeys(key), ["text"]);
  });
}

test.run();

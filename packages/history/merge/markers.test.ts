import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { holds } from "../../../tests/property.ts";
import { readMarked } from "./markers.ts";

const lines = fc
  .array(
    fc.constantFrom(
      "a\n",
      "\n",
      "b\r\n",
      "<<<<<< six\n",
      " =======\n",
      "========\n",
      ">>>>>>>> eight\n",
    ),
    { maxLength: 4 },
  )
  .map((all) => all.join(""));
const conflict = fc.record({ above: lines, ours: lines, base: fc.option(lines), theirs: lines });

test("both sides come back from their markers, byte for byte", () => {
  holds(fc.array(conflict, { minLength: 1, maxLength: 3 }), (all) => {
    const marked = all.map(
      ({ above, ours, base, theirs }) =>
        `${above}<<<<<<< HEAD\n${ours}${base === null ? "" : `||||||| base\n${base}`}=======\n${theirs}>>>>>>> main\n`,
    );
    const side = (name) => all.map((each) => each.above + each[name]).join("");
    const labels = { ours: "HEAD", theirs: "main" };
    assert.equal(readMarked(marked.join("")), {
      ours: side("ours"),
      theirs: side("theirs"),
      labels,
    });
  });
});

test("markers out of their order, as with an underlined heading inside a conflict, are not guessed at", () => {
  for (const text of [
    "<<<<<<< a\nTitle\n=======\n=======\n>>>>>>> b\n",
    "<<<<<<< a\n=======\n",
    ">>>>>>> b\n",
  ])
    assert.is(readMarked(text), undefined);
});

test.run();

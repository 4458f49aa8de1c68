import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { holds } from "../../tests/property.ts";
import { pathsIn } from "./paths.ts";

const path = fc.constantFrom(
  "src/a.ts",
  "app/[id]/page.tsx",
  "Makefile",
  "docs/",
  "lib/**/*.rs",
  "é/计划.md",
  ".github/ci.yml",
);
const dress = fc.constantFrom("_", "`_`", "=_=", "~_~", "(_)", "_,", '"_"');
const word = fc.constantFrom(
  "and/or",
  "Node.js",
  "e.g.",
  "1.2.3",
  "https://example.com/a.ts",
  "profile",
  "user.name",
  "\n",
);

test("each path is found once, however it is dressed, and no other word is", () => {
  holds(fc.array(fc.tuple(word, path, dress), { maxLength: 6 }), (parts) => {
    const text = parts
      .map(([before, name, form]) => `${before} ${form.replace("_", name)}`)
      .join(" ");
    assert.equal(pathsIn(text), [...new Set(parts.map(([, name]) => name))], text);
  });
});

test.run();

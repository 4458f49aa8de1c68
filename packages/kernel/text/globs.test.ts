import fc from "fast-check";
import picomatch from "picomatch";
import { test } from "uvu";
import { holds } from "../../../tests/property.ts";
import { escapeGlob, Globs } from "./globs.ts";

const pathOf = (...parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }).map((all) => all.join("/"));
const NAMES = [
  "plans",
  "plans-old",
  ".cursor",
  "a.md",
  ".md",
  "README.md",
  "b.org",
  "x y",
  "1a.org",
];

test("the shortcuts of Globs agree with picomatch", () => {
  const globs = pathOf(
    ...NAMES,
    "**",
    "*",
    "*.md",
    "a*",
    "[0-9]*.{md,org}",
    "*.*",
    ".*",
    "*a*",
    "?.md",
    "{a,README}.md",
    "[ab].*",
    "!(a).md",
  );
  holds(
    fc.tuple(globs, pathOf(...NAMES)).filter(([glob]) => !glob.startsWith("!")),
    ([glob, path]) =>
      new Globs([glob]).match(path) === picomatch(glob, { dot: true, posix: true })(path),
    30_000,
  );
});

test("an escaped path matches itself and nothing else", () => {
  const paths = pathOf("a", "*", "**", "?", "[a]", "{a,b}", "(a)", "!a", "a|b", "+(a)", "@(a)");
  holds(fc.tuple(paths, paths), ([path, other]) => {
    const globs = new Globs([escapeGlob(path)]);
    return globs.match(path) && globs.match(other) === (other === path);
  });
});

test.run();

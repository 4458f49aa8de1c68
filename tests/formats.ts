// Tries a built-in pack on its fixture, with some files changed.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { runPack, testPack } from "planlint/testing";
import { format } from "prettier";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SAVINGS } from "./plans.ts";
import { ROOT, swap } from "./sandbox.ts";

/**
 * Tests the examples and the fixture. Gives `gives(name, changes, messages)` for more tests.
 * @param on Rules that are off by default, and that `gives` runs as warnings.
 */
export function trying(pack, on = []) {
  const warning = on.map((name) => [name, { ...pack.rules[name], severity: "warn" }]);
  const tried = { ...pack, rules: { ...pack.rules, ...Object.fromEntries(warning) } };
  const root = join(ROOT, "fixtures", pack.name);
  const paths = readdirSync(root, { recursive: true }).filter((path) =>
    statSync(join(root, path)).isFile(),
  );
  const files = Object.fromEntries(
    paths.map((path) => [path, readFileSync(join(root, path), "utf8")]),
  );
  const messagesOf = async (changed) => {
    const { diagnostics, checked } = await runPack(tried, { files: { ...files, ...changed } });
    assert.ok(paths.every((path) => checked.includes(path)));
    return diagnostics.map(({ severity, message }) => `${severity}: ${message}`);
  };

  testPack(pack, test);
  test("the fixture is clean, however it is saved or formatted", async () => {
    const wrap = (text) =>
      format(text, { parser: "markdown", proseWrap: "always", printWidth: 24 });
    for (const save of [...Object.values(SAVINGS), wrap]) {
      const saved = await Promise.all(paths.map(async (path) => [path, await save(files[path])]));
      assert.equal(await messagesOf(Object.fromEntries(saved)), []);
    }
  });

  /** A change is a whole text, or a pair of what to replace and with what. */
  return function gives(name, changes, expected = []) {
    const changed = Object.entries(changes).map(([path, change]) => [
      path,
      Array.isArray(change) ? swap(files[path], ...change) : change,
    ]);
    test(name, async () => assert.equal(await messagesOf(Object.fromEntries(changed)), expected));
  };
}

export function assertIsData({ templates, ...pack }) {
  test("the pack's checks are declarations alone", () =>
    assert.equal(JSON.parse(JSON.stringify(pack)), pack));
}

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

/** Its parse of a document takes 160 KB. It reports a document that the workspace has replaced. */
const HEAVY_PACK = `import { memoize } from "planlint/authoring";
const parse = memoize(() => new Array(20_000).fill(0.5));
const heldIn = memoize(() => ({}));
export default { name: "heavy", rules: { parse: { documents: "spec-kit/tasks",
  create({ workspace, filename, report }) {
    parse(workspace.document(filename));
    const first = (heldIn(workspace).first ??= workspace.document(filename));
    if (workspace.document(first.path) !== first) report({ message: "It was opened again." });
  },
} } };`;

for (const command of ["check", "check --fix", "status"]) {
  scenario(
    `${command} frees the plans that it is done with, and keeps one that a rule holds`,
    (box) => {
      box.write({
        "heavy.mjs": HEAVY_PACK,
        ".planlintrc.yaml": "extends: [spec-kit]\nplugins: [./heavy.mjs]\n",
      });
      for (let n = 1; n <= 800; n++) box.copy("spec-kit/specs/001-export", `specs/${n}-export`);
      const { stdout } = box.ended(0, `${command} --format json`, {
        node: ["--max-old-space-size=96"],
      });
      assert.match(stdout, "specs/800-export");
      assert.not.match(stdout, "heavy/parse");
    },
  );
}

test.run();

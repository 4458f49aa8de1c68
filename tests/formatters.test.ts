// What a formatter does to a plan changes no verdict, and what planlint writes needs no formatter.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SPEC } from "./feature.ts";
import { BOARD, decide, PLAN, plan } from "./plans.ts";
import { ROOT, warmScenario } from "./sandbox.ts";

const STYLES = [
  {},
  { proseWrap: "always" },
  { proseWrap: "always", printWidth: 31, useTabs: true },
  { proseWrap: "never" },
];

for (const name of readdirSync(join(ROOT, "fixtures"))) {
  warmScenario(`Prettier changes no verdict and no status in fixtures/${name}`, async (box) => {
    const files = box
      .copy(name)
      .snapshot()
      .filter(([path, text]) => text && /\.(?:md|html)$/.test(path));
    box.write({ ".gitignore": ".gestalt\n" }).commit();
    const verdict = () => ({
      found: box.check("--since HEAD").diagnostics.map(({ path, message }) => `${path} ${message}`),
      // A diagnostic's place moves with its text.
      plans: box.json("status").plans.map((plan) => ({ ...plan, diagnostics: [] })),
    });
    const expected = verdict();
    assert.ok(expected.plans.length > 0);
    for (const style of STYLES) {
      for (const [filepath, text] of files)
        box.write({ [filepath]: await format(text, { filepath, ...style }) });
      assert.equal(verdict(), expected, JSON.stringify(style));
    }
  });
}

warmScenario(
  "loop plans in other layouts keep their verdicts when lines are joined",
  async (box) => {
    const folder = join(ROOT, "rules/loop-plan/test-plans");
    const plans = readdirSync(folder).map((name) => [
      `${name}/LOOP_PLAN.md`,
      readFileSync(join(folder, name), "utf8"),
    ]);
    const verdict = () =>
      box.check("--preset loop-plan").diagnostics.map(({ path, message }) => path + message);
    box.write(Object.fromEntries(plans));
    const expected = verdict();
    for (const style of STYLES) {
      for (const [filepath, text] of plans)
        box.write({ [filepath]: await format(text, { filepath, ...style }) });
      assert.equal(verdict(), expected, JSON.stringify(style));
    }
  },
);

warmScenario("code and links that Prettier respells are no change to frozen text", async (box) => {
  const code = {
    css: "a{color:#FFF;margin:.5em}",
    ts: "const c = 0xFF, t = 1.50, f = x => x",
    html: "<br><input disabled>",
  };
  const fences = Object.entries(code).map(
    ([language, text]) => `\`\`\`${language}\n${text}\n\`\`\`\n\n`,
  );
  box.copy("blocks").edit(SPEC, "Draft", "Accepted");
  box
    .edit(
      SPEC,
      "## Requirements\n\n",
      `## Requirements\n\n${fences.join("")}See [it](a.md 'here').\n\n`,
    )
    .commit();
  box.write({ [SPEC]: await format(box.read(SPEC), { parser: "markdown" }) });
  assert.equal(box.rules("--since HEAD"), []);
  assert.equal(box.edit(SPEC, "1.5", "15").rules("--since HEAD"), ["feature/frozen"]);
});

warmScenario("an approval outlives a formatter", async (box) => {
  box.copy("loop-plan");
  const paths = box.checked();
  for (const path of paths) box.run(["loop-plan", "approve", path, "--by", "ana"]);
  assert.ok(paths.every((path) => box.read(path).includes("ana")));
  box.commit();
  for (const style of STYLES) {
    for (const filepath of paths)
      box.write({ [filepath]: await format(box.read(filepath), { filepath, ...style }) });
    assert.equal(box.rules("--since HEAD"), [], JSON.stringify(style));
  }
});

warmScenario("a board that was reformatted gets one diagnostic, with the remedy", async (box) => {
  const board = box.copy("qstack").read(BOARD);
  for (const style of [{}, { quoteProps: "preserve" }, { singleQuote: true, semi: false }]) {
    box.write({ [BOARD]: await format(board, { parser: "babel", ...style }) });
    const [{ message, hint }, ...others] = box.check().diagnostics;
    assert.match(`${message} ${hint}`, /formatter.*\.prettierignore/);
    assert.equal(others, []);
  }
});

const pretty = (text) => format(text, { parser: "markdown" });

warmScenario("new documents are as Prettier would leave them", async (box) => {
  const templates = box
    .commit()
    .ok("new --help")
    .match(/(?<=^ {2})[\w-]+\/[\w-]+/gm);
  let seen = 0;
  for (const [index, template] of templates.entries()) {
    const path = box.run(["new", template, `topic-${index}${"-long".repeat(15)}`]).stdout.trim();
    if (!/\.(?:md|html)$/.test(path)) continue;
    assert.fixture(box.read(path), await format(box.read(path), { filepath: path }), template);
    seen++;
  }
  assert.ok(seen >= 10, `only ${seen} were made`);
});

warmScenario(
  "an action keeps an aligned table aligned, and leaves a loose one loose",
  async (box) => {
    box.write({ [PLAN]: await pretty(plan) });
    for (const choice of ["a | b", "全文検索エンジンを使う 🔍 and a long tail", "c"]) {
      box.ok(decide(`X-${choice.length}`, choice));
      assert.fixture(box.read(PLAN), await pretty(box.read(PLAN)));
    }
    const loose = plan.replace(/^\|.*/gm, (row) => row.replace(/ +/g, " "));
    box.write({ [PLAN]: loose }).ok(decide("X-1"));
    assert.is(box.read(PLAN).replace(/^.*X-1.*\n/gm, ""), loose);
  },
);

warmScenario("a log of bare lines is the same log however a formatter wraps it", async (box) => {
  const bare = plan.replace(/^- (?=\d{4}-)/gm, "");
  box.write({ [PLAN]: bare }).commit();
  for (const options of [{ proseWrap: "never" }, { printWidth: 80 }, { printWidth: 23 }]) {
    const text = await format(bare, { parser: "markdown", proseWrap: "always", ...options });
    assert.equal(box.write({ [PLAN]: text }).rules("--since HEAD"), [], text);
  }
});

test.run();

// Files that Git has marked, and files that a formatter has seen.
import { format } from "prettier";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG, org, PLAN, plan } from "./plans.ts";
import { swap, warmScenario } from "./sandbox.ts";

const BOARD = "qstack/compound_engineering/plans/offline-sync/board-events.js";
const MARKED = "<<<<<<< HEAD\nours\n||||||| base\n=======\ntheirs\n>>>>>>> main\n";
const decide = (id, choice = "yes") => [
  "plan-pact",
  "decide",
  PLAN,
  id,
  choice,
  "--by",
  "codex",
  "--reason",
  "fits",
];

warmScenario("a real conflict is one error for each place, and nothing writes to it", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .git("checkout", "-b", "side");
  box.ok(decide("A-1"));
  box.commit().git("checkout", "main");
  box.ok(decide("B-1"));
  assert.throws(() => box.commit().git("merge", "side"));
  const places = box
    .read(PLAN)
    .match(/^<{7}/gm)
    .map(() => "planlint/merge-conflict");
  box.fails(1, decide("C-1"), /merge conflict is not resolved/);
  const text = box.read(PLAN);
  box.git("add", "--all");
  for (const flags of [[], "--fix", "--staged", "--since HEAD"])
    assert.equal(box.rules(flags), places);
  assert.is(box.read(PLAN), text);
});

warmScenario("every format has it, and half of one counts, but code may show one", (box) => {
  box.copy("qstack").write({ ".planlintrc.yaml": "extends: [auto]" });
  const board = box.read(BOARD);
  box.write({ [ORG]: org + MARKED, [BOARD]: board + MARKED, [PLAN]: `${plan}\n>>>>>>> main\n` });
  assert.equal(box.rules(), Array(3).fill("planlint/merge-conflict"));
  box.write({
    [ORG]: `${org}#+begin_src diff\n${MARKED}#+end_src\n`,
    [BOARD]: board,
    [PLAN]: swap(plan, "## Goals\n", `## Goals\n\n\`\`\`\n${MARKED}\`\`\`\n`),
  });
  assert.equal(box.rules(), []);
});

warmScenario("a board that was reformatted gets one diagnostic, with the remedy", async (box) => {
  box.copy("qstack").write({ [BOARD]: await format(box.read(BOARD), { parser: "babel" }) });
  const [{ message, hint }, ...others] = box.check().diagnostics;
  assert.match(`${message} ${hint}`, /formatter.*\.prettierignore/);
  assert.equal(others, []);
});

const pretty = (text) => format(text, { parser: "markdown" });

warmScenario("new Markdown documents are as Prettier would leave them", async (box) => {
  const templates = box
    .commit()
    .ok("new --help")
    .match(/(?<=^ {2})[\w-]+\/[\w-]+/gm);
  let seen = 0;
  for (const [index, template] of templates.entries()) {
    const path = box.run(["new", template, `topic-${index}`]).stdout.trim();
    if (!path.endsWith(".md")) continue;
    assert.fixture(box.read(path), await pretty(box.read(path)), template);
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

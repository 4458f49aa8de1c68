// Files that Git has marked.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { collide } from "./branches.ts";
import { BOARD, decide, ORG, org, PLAN, plan } from "./plans.ts";
import { swap, warmScenario } from "./sandbox.ts";

const MARKED = "<<<<<<< HEAD\nours\n||||||| base\n=======\ntheirs\n>>>>>>> main\n";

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

warmScenario("a conflict in code counts during a merge, and in the range that adds it", (box) => {
  const coding = (code) => () =>
    box.write({ [PLAN]: swap(plan, "## Goals\n", `## Goals\n\n\`\`\`\n${code}\n\`\`\`\n`) });
  coding("base")().write({ ".gitattributes": "*.md conflict-marker-size=10\n" });
  collide(box, coding("ours"), coding("theirs"));
  assert.equal(box.rules(), ["planlint/merge-conflict"]);
  box.commit();
  assert.equal(box.rules(), []);
  assert.equal(box.rules("--since main"), ["planlint/merge-conflict"]);
});

test.run();

import { test } from "uvu";
import * as assert from "uvu/assert";
import { fixture, warmScenario, swap } from "../../../tests/sandbox.ts";

const LAYOUT = "qstack/compound_engineering";
const [PLAN, EXECUTION] = ["plan.html", "execution.md"].map(
  (name) => `${LAYOUT}/plans/offline-sync/${name}`,
);
const plan = fixture(`qstack/${PLAN}`);

/** The items of one finding that come from one file, without the reasons for their match. */
function items(box, finding, path) {
  const { findings } = box.json(["prior-art", "offline sync", "--only", String(finding)]);
  return findings[0].items
    .filter((item) => item.path === path)
    .map(({ text }) => text.replace(/ \(.*\)\.?$/, ""));
}

warmScenario("Supersedes is left out only when it says None", (box) => {
  const declared = (words) => {
    box.write({ [PLAN]: swap(plan, /(?<=Supersedes<\/dt>\s*<dd>).*?(?=<\/dd>)/s, words) });
    return items(box, 5, PLAN).filter((text) => text.startsWith("Declared"));
  };
  for (const words of ["None", "—", "None (first plan)", "No earlier plan"])
    assert.equal(declared(words), []);
  for (const words of ["Nothing but autosave", "旧同步计划"]) {
    assert.equal(declared(words), [`Declared: supersedes ${words}`]);
  }
});

warmScenario("a record gives the entries of each matching section, less a bare None", (box) => {
  const record = `# Deviations report

## Deviations

- None of the caches survived.
- [x] Moved the outbox.

## Validation

- It passes.

## Deviations, day 2

- No deviations.
- Nothing retries now.
`;
  box.write({ [PLAN]: plan, [EXECUTION]: record });
  assert.equal(items(box, 3, EXECUTION), [
    "Recorded: None of the caches survived.",
    "Recorded: Moved the outbox.",
    "Recorded: Nothing retries now.",
  ]);
});

warmScenario("only the record's own status makes a plan executed", (box) => {
  const state = (record) =>
    box.write({ [PLAN]: plan, [EXECUTION]: record }).json("status").plans[0].state;
  assert.is(state("# Run\n\n- **Status:** Complete (2026-03-04)\n"), "executed");
  assert.is(state("# Run\n\n✅ Status: complete\n"), "executed");
  assert.is(state("---\nstatus: completed\n---\n# Run\n"), "executed");
  assert.is(state("# Run\n\nStatus: completely blocked\n"), "in progress");
  assert.is(state("# Run\n\n```\nstatus: complete\n```\n"), "in progress");
  assert.is(state("# Run\n\n## T-1\n\nStatus: complete\n"), "in progress");
});

warmScenario("a prototype leaves open only what it lists as open", (box) => {
  const path = `${LAYOUT}/prototypes/dialog/README.md`;
  const head = "# Open offline sync\n\nDrawn on 3rd March 2026.\n\n## Choices still open\n\n";
  const drawn = (choices) => items(box.write({ [PLAN]: plan, [path]: head + choices }), 7, path);
  assert.equal(drawn("None.\n"), ["Drawn: Open offline sync, 3rd March 2026"]);
  assert.equal(drawn("- Colour\n"), [
    "Drawn: Open offline sync, 3rd March 2026, left open: Colour",
  ]);
});

test.run();

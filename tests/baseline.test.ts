import { rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PLAN, plan, withoutGoals } from "./plans.ts";
import { scenario } from "./sandbox.ts";

const BASELINE = ".planlint-baseline.json";
const OTHER = PLAN.replace("03-02", "03-09");
const entry = { rule: "plan-pact/required-sections", message: 'The section "Goals" is missing.' };

scenario("a baseline of version 1 hides what it lists, on any line, and no more", (box) => {
  box.write({ [BASELINE]: JSON.stringify({ version: 1, files: { [PLAN]: [entry] } }) });
  assert.equal(
    box.write({ [PLAN]: withoutGoals.replace("## Aims", "More.\n\n## Aims") }).rules(),
    [],
  );
  assert.equal(box.edit(PLAN, "## Inspiration", "## Origin").rules(), [entry.rule]);
});

scenario(
  "an update keeps the files that it did not check, and drops what is mended or gone",
  (box) => {
    const recorded = () => JSON.parse(box.read(BASELINE)).files;
    box.write({ [PLAN]: withoutGoals, [OTHER]: withoutGoals }).ok("check --update-baseline");
    assert.equal(recorded()[PLAN], [entry]);
    box.write({ [PLAN]: plan }).ok(`check --update-baseline ${PLAN}`);
    assert.equal(Object.keys(recorded()), [OTHER]);
    rmSync(box.path(OTHER));
    box.ok("check --update-baseline");
    assert.equal(recorded(), {});
  },
);

scenario("a broken or newer baseline is named, and never written over", (box) => {
  box
    .write({ [PLAN]: plan, [BASELINE]: "<<<<<<<" })
    .fails(2, "check --update-baseline", /baseline\.json cannot be read/);
  box.write({ [BASELINE]: '{ "version": 2, "files": {} }' }).fails(2, "check", /newer planlint/);
});

test.run();

import { format } from "prettier";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fixture, warmScenario, swap } from "../../tests/sandbox.ts";

const PLAN = "LOOP_PLAN.md";
const APPROVE = `loop-plan approve ${PLAN} --by ana`;
const plan = fixture("loop-plan/loops/flaky-tests/LOOP_PLAN.md");
const COMMAND = "| AC3 | `timeout 90";

/** Each distinct diagnostic of a check. */
function found(box, flags = []) {
  const { diagnostics } = box.check(flags);
  return [...new Set(diagnostics.map(({ severity, message }) => `${severity}: ${message}`))];
}

for (const [part, from, to] of [
  ["§2 to §4", "under 90 s", "under 900 s"],
  ["§2 to §4", "under 90 s", "~~under 90 s~~"],
  ["§2 to §4", "`codex exec", "`codex_exec"],
  ["The commands of §6", COMMAND, "| AC3 | `timeout 900"],
  ["The commands of §6", COMMAND, "| AC1, AC3 | `timeout 90"],
]) {
  warmScenario(`${to} needs a new approval`, (box) => {
    box.write({ [PLAN]: plan }).ok(APPROVE);
    box.commit().edit(PLAN, from, to);
    const expected = [`error: ${part} changed after the plan was approved.`];
    assert.equal(found(box), expected);
    assert.equal(found(box, "--since HEAD"), expected);
    box.fails(1, `loop-plan handoff ${PLAN} --out run`, /changed after it was approved/);
    box.ok(APPROVE);
    assert.equal(found(box, "--since HEAD"), []);
  });
}

warmScenario("a comment cannot hide a change from the change rule", (box) => {
  box.write({ [PLAN]: plan }).ok(APPROVE);
  box.commit().edit(PLAN, "under 90 s", "under 900 s");
  box.edit(PLAN, "## §8", "<!-- planlint-ignore-file loop-plan/approval-void -->\n\n## §8");
  assert.equal(box.rules("--since HEAD"), ["planlint/loosened", "loop-plan/approval-void"]);
});

warmScenario("the prose of §6 is not signed, and a stale plan can be reopened", (box) => {
  box.write({ [PLAN]: plan }).ok(APPROVE);
  box.edit(PLAN, "DONE needs a rollback note.", "A rollback note is required.");
  assert.equal(found(box), []);
  box.edit(PLAN, "under 90 s", "under 900 s");
  box.ok(`loop-plan reopen ${PLAN}`);
  assert.equal(found(box), []);
});

const UNTIDY = `Notes *on* __scope__

### Files ###

Leave src/**/*.ts, a_b_ and 2 * 3 alone, and also \`a  command that is long enough to be wrapped\`.

> A quoted remark that is long enough to be wrapped, with x > 3
and a lazy line.

~~~json
{"engine":'codex',"flags":[1,2,]}
~~~

1) one
1) two

* [X] done

`;

for (const options of [{}, { proseWrap: "always", printWidth: 30 }, { proseWrap: "never" }]) {
  warmScenario(`an approval survives Prettier with ${JSON.stringify(options)}`, async (box) => {
    const list = fixture("loop-plan/loops/strict-types/LOOP_PLAN.md");
    for (const text of [swap(plan, /^(?=## §5)/m, UNTIDY), list]) {
      box.write({ [PLAN]: text }).ok(["loop-plan", "approve", PLAN, "--by", "Ana Maria de Souza"]);
      box.write({ [PLAN]: await format(box.read(PLAN), { parser: "markdown", ...options }) });
      box.fails(1, APPROVE, /approved already/);
      box.ok(`loop-plan reopen ${PLAN}`);
      assert.not.match(box.read(PLAN), /Approved by|Souza/);
    }
  });
}

function signedWith(hash) {
  const record = `Approved by ana on 2026-03-02. <!-- loop-plan-approval: ${hash} -->`;
  return `${plan.replaceAll("[ ]", "[x]")}\n${record}\n`;
}

warmScenario("a stored hash of this version holds", (box) => {
  box.write({ [PLAN]: signedWith("v2:dfa92c8c1d5c74ce:ee6c5b38c2f1a506") });
  assert.equal(found(box), []);
});

warmScenario("an unversioned hash holds, and only the change rule is sure of a change", (box) => {
  box.write({ [PLAN]: signedWith("163c2b7d49d8d0aa") }).commit();
  assert.equal(found(box), []);
  box.edit(PLAN, COMMAND, "| AC3 | `timeout 900");
  assert.equal(found(box), []);
  assert.match(found(box, "--since HEAD").join(), "error: The commands of §6 changed");
  box.edit(PLAN, "under 90 s", "under 900 s");
  assert.equal(found(box), ["warning: §2 to §4 may have changed after the plan was approved."]);
  assert.match(found(box, "--since HEAD").join(), "error: §2 to §4 changed");
});

warmScenario("an unversioned hash holds where a no-break space follows a bullet", (box) => {
  box.write({ [PLAN]: swap(signedWith("2fd42c931b7d12e1"), "- Scripts", "-\u00A0Scripts") });
  assert.equal(found(box), []);
});

test.run();

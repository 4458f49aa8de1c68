import { test } from "uvu";
import * as assert from "uvu/assert";
import { checkFrozen } from "./freeze.ts";

const changesIn = (before, after) =>
  Object.keys(after.parts).flatMap((name) =>
    before.parts[name] === after.parts[name] ? [] : { name, range: [0, 0] },
  );
const version = (Goal, Scope = "same", isAccepted = true) => ({
  parts: { Goal, Scope },
  isAccepted,
});
const [base, ours, theirs] = [version("base"), version("ours"), version("theirs")];

function reported(before, after, merged, freeze = { isFrozen: (each) => each.isAccepted }) {
  const found = [];
  const report = ({ message, severity = "error" }) => found.push(`${severity}: ${message}`);
  checkFrozen({ before, after, merged, report }, { when: "late", hint: "", changesIn, ...freeze });
  return found;
}

const [ERROR, WARNING] = ["error: Goal changed late.", "warn: Goal changed late."];

test("a merge that takes the other side's frozen text gets a warning", () => {
  assert.equal(reported(ours, version("theirs"), [base, ours, theirs]), [WARNING]);
});

test("a text that neither side had is an error", () => {
  assert.equal(reported(ours, version("new"), [base, ours, theirs]), [ERROR]);
});

test("what was frozen at the base may not change, whatever a side has", () => {
  assert.equal(reported(base, version("theirs"), [base, ours, theirs]), [ERROR]);
});

test("a side that is not frozen is no choice, though by default each side is", () => {
  const merged = [base, ours, version("theirs", "same", false)];
  assert.equal(reported(ours, version("theirs"), merged), [ERROR]);
  assert.equal(reported(ours, version("theirs"), merged, {}), [WARNING]);
});

test("each part is judged by itself", () => {
  const found = reported(ours, version("theirs", "new"), [base, ours, theirs]);
  assert.equal(found, [WARNING, "error: Scope changed late."]);
});

test.run();

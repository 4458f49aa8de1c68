import { test } from "uvu";
import * as assert from "uvu/assert";
import { Refusal } from "./errors.ts";
import { adviceOf } from "./hint.ts";

const FIX = { text: "Run:", command: "planlint check --fix" };
const MERGE = { text: 'Or try "planlint merge" first.', command: "planlint merge" };

test("a list gives each hint a line, and keeps the commands of all", () => {
  assert.equal(adviceOf(["Put it back.", FIX, [MERGE, { text: "Then go on.", command: null }]]), {
    hint: `Put it back.\nRun: planlint check --fix\n${MERGE.text}\nThen go on.`,
    commands: [FIX.command, MERGE.command],
  });
});

test("a part of a list that says nothing leaves no empty line", () => {
  assert.is(adviceOf(["", [], new Refusal("No."), "Go on."]).hint, "Go on.");
});

test("an error passes its hint on with the commands", () => {
  const { hint, commands } = new Refusal("No.", [new Refusal("Never.", FIX), "Go on."]);
  assert.equal([hint, commands], ["Run: planlint check --fix\nGo on.", [FIX.command]]);
});

test.run();

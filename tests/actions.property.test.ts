// Whatever actions are tried, with whatever text, what they leave behind is legal.
import fc from "fast-check";
import { check, createDocument, runAction } from "planlint";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG, org, PLAN } from "./plans.ts";
import { runs } from "./property.ts";
import { Sandbox } from "./sandbox.ts";

const PIECES = [
  "a",
  "b",
  "|",
  "\\",
  "`",
  "->",
  "→",
  "\n",
  "## Goals",
  "(reason: x)",
  ")",
  "*",
  "<!--",
  "-->",
  "---",
  ": ",
  "#",
  '"',
  "'",
  "$&",
  "缓存",
  "😀",
  " ",
  "new evidence",
];
const awkward = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 })
  .map((pieces) => pieces.join(""));
const among = (...values) => fc.constantFrom(...values);
const action = (name, fields) => fc.tuple(name, fc.record(fields));

const decision = {
  file: among(PLAN),
  id: among("X-1", "DB-1"),
  by: fc.oneof(among("codex", "ana"), awkward),
  reason: awkward,
};
const choice = fc.oneof({ arbitrary: among("a", "b"), weight: 3 }, awkward);
const board = {
  dir: among("qstack/compound_engineering/plans/offline-sync"),
  by: among("south", "east"),
};
const card = among("T-2", "T-3", "T-4", "T-5");
const loop = among("loops/flaky-tests/LOOP_PLAN.md");

const step = fc.oneof(
  {
    arbitrary: action(among("plan-pact/decide", "plan-pact/decide", "plan-pact/resolve"), {
      ...decision,
      choice,
    }),
    weight: 8,
  },
  action(among("plan-pact/confirm", "plan-pact/remove", "plan-pact/reopen"), decision),
  action(among("plan-pact/set-status"), {
    file: among(PLAN),
    status: among("draft", "active", "blocked", "complete"),
  }),
  action(among("plan-pact/archive"), { file: among(PLAN), force: among(true) }),
  action(among("plan-pact/supersede"), { file: among(PLAN), topic: among("again") }),
  action(among("new plan-pact/plan", "new plan-pact/adr", "new org-plan/plan", "new qstack/plan"), {
    topic: among("a", "b"),
    title: awkward,
    author: awkward,
  }),
  action(among("org-plan/set"), {
    plan: among(ORG),
    id: among(...idsOfOrg()),
    state: among("WIP", "DONE"),
  }),
  action(among("qstack/claim", "qstack/release"), { ...board, card, reason: awkward }),
  action(among("qstack/move"), {
    ...board,
    card,
    status: among("claimed", "in-progress", "review", "done", "blocked"),
  }),
  action(among("qstack/add"), { ...board, card, title: awkward, points: among(1, 8) }),
  action(among("loop-plan/approve"), { file: loop, by: awkward }),
  action(among("loop-plan/reopen"), { file: loop }),
);

function idsOfOrg() {
  return [...org.matchAll(/^:ID: +(\S+)/gm)].map(([, id]) => id);
}

test("after any sequence of actions, check --since finds no error", async () => {
  const taken = new Set();
  const holds = async (steps) => {
    const box = new Sandbox().copy("agent-team").copy("qstack").copy("loop-plan");
    const options = {
      cwd: box
        .write({ ".planlintrc.yaml": "extends: [auto]\n", ".gitignore": ".gestalt/\n" })
        .commit().root,
    };
    try {
      for (const [id, args] of steps) {
        const attempt = id.startsWith("new ")
          ? createDocument(id.slice(4), args, options)
          : runAction(id, args, options);
        await attempt.then(
          () => taken.add(id),
          (error) => assert.match(error.name, /Refusal|UsageError/, `${id}: ${error.stack}`),
        );
      }
      const { diagnostics } = await check({ ...options, since: "HEAD" });
      assert.equal(
        diagnostics.filter(({ severity }) => severity === "error"),
        [],
      );
    } finally {
      box.remove();
    }
  };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 30 }), holds),
    runs(20),
  );
  assert.ok(taken.size >= 14, `only these actions were ever accepted: ${[...taken]}`);
});

test.run();

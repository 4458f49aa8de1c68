import { test } from "uvu";
import * as assert from "uvu/assert";
import { warmScenario } from "../../../tests/sandbox.ts";

const DIR = "qstack/compound_engineering/plans/offline-sync";
const BOARD = `${DIR}/board-events.js`;
const line = (event) =>
  `qstackBoardEvent(${JSON.stringify({ ts: "2026-03-04T09:00:00Z", ...event })});\n`;
const cardOf = (box, id) => box.json(`qstack board ${DIR}`).cards.find((card) => card.id === id);

warmScenario("the board shows what is ready, waiting and related", (box) => {
  const { ready, cards } = box.copy("qstack").json(`qstack board ${DIR}`);
  assert.equal(ready, ["T-3"]);
  assert.equal(
    cards.map(({ status, owner, waiting, blocks }) => [status, owner, waiting, blocks]),
    [
      ["done", "north", [], ["T-2", "T-3"]],
      ["blocked", "south", [], ["T-4"]],
      ["backlog", null, [], []],
      ["backlog", null, ["T-2"], []],
    ],
  );
});

warmScenario(
  "the earliest claim wins a race, and the loser's release clears only the flag",
  (box) => {
    const claims = [
      ["east", "09:00:09"],
      ["west", "09:00:05"],
    ].map(([actor, time]) =>
      line({ event: "claimed", card: "T-3", actor, ts: `2026-03-04T${time}Z` }),
    );
    box.copy("qstack").write({ [BOARD]: box.read(BOARD) + claims.join("") });
    const state = () => ["owner", "status", "flagged"].map((key) => cardOf(box, "T-3")[key]);
    assert.equal(state(), ["west", "claimed", true]);
    box.ok(`qstack release ${DIR} T-3 --by east`);
    assert.equal(state(), ["west", "claimed", false]);
  },
);

warmScenario("each action appends one legal step, and refuses any other", (box) => {
  box.copy("qstack").commit();
  box.fails(1, `qstack claim ${DIR} T-4 --by east`, /T-2/);
  box.fails(1, `qstack move ${DIR} T-2 claimed --by east`, /south/);
  box.fails(1, `qstack move ${DIR} T-2 done --by south`, /claimed/);
  box.ok(`qstack coordinate ${DIR} --by north`);
  box.fails(1, `qstack claim ${DIR} T-3 --by east`, /north/);
  box.ok(`qstack stand-down ${DIR} --by north`);

  box.ok(`qstack split ${DIR} T-2 --into T-2a --by south`);
  box.ok([
    "qstack",
    "add",
    DIR,
    "T-2a",
    "--title",
    '");\nalert("</script>',
    "--points",
    "2",
    "--split-from",
    "T-2",
    "--by",
    "south",
  ]);
  assert.equal(cardOf(box, "T-4").waiting, ["T-2a"]);
  assert.is(cardOf(box, "T-2a").title, '");\nalert("</script>');
  assert.equal(box.rules("--since HEAD"), []);
});

warmScenario("a past bad write only warns, and a new one is an error", (box) => {
  box.copy("qstack").commit();
  box.write({
    [BOARD]:
      box.read(BOARD) +
      line({ event: "moved", card: "T-3", actor: "east", from: "review", to: "done" }),
  });
  assert.ok(box.rules("--since HEAD").includes("qstack/board-transition"));
  assert.equal(box.commit().check("--since HEAD --preset qstack,strict").summary, {
    errors: 0,
    warnings: 1,
  });
});

warmScenario("with a board in both formats, neither is read", (box) => {
  box.copy("qstack").write({ [`${DIR}/board.jsonl`]: "{}\n" });
  assert.equal([...new Set(box.rules())], ["qstack/board-syntax"]);
  box.fails(1, `qstack board ${DIR}`, /board\.jsonl/);
});

warmScenario("new files pass their own check, and keep text as text", (box) => {
  box.ok(["new", "qstack/plan", "search", "--title", '</h1><section class="sheet">']);
  box.ok("new qstack/execution search");
  box.ok("new qstack/outcome search");
  assert.equal(box.rules(), []);
  assert.is(box.checked().length, 3);
});

test.run();

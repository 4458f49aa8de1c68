import { test } from "uvu";
import * as assert from "uvu/assert";
import { pairItems } from "./compare.ts";

/** Items are written as "ID title", and parted by semicolons. */
const itemsIn = (text) =>
  text.split("; ").map((item) => ({ id: item.split(" ")[0], title: item.replace(/^\S+ /, "") }));

for (const [name, before, after, likeliest, sure = likeliest] of [
  ["words count before IDs", "T1 Store it; T2 Show it", "T1 Show it; T2 Store it", "T1=T2 T2=T1"],
  [
    "a note leaves the task what it was",
    "T1 Store the cart",
    "T1 Store the cart (done in 4f1c2ab, with help from Ana)",
    "T1=T1",
  ],
  [
    "other words under one ID are only likely the same task",
    "T1 Store the cart",
    "T1 Mail a receipt",
    "T1=T1",
    "",
  ],
  [
    "a reworded task is followed to another ID",
    "T1 Store the cart in Redis",
    "T2 Store the cart in Redis daily",
    "T2=T1",
    "",
  ],
  ["a place is not an ID", "box-1 Store the cart", "box-1 Mail a receipt", ""],
  [
    "citations and small words make no likeness",
    "T1 Queue it (FR-3), depends on T0",
    "T2 Mail it (FR-3), depends on T0",
    "",
  ],
  ["two paths are two words", "T1 Add src/cart/a.ts", "T2 Add src/cart/b.ts", ""],
  [
    "of two with the same words, one is in doubt",
    "box-1 Commit; box-2 Commit",
    "box-1 Commit",
    "box-1=box-1",
    "",
  ],
  [
    "Chinese is compared by its characters",
    "T1 保存购物车数据",
    "T2 保存购物车的数据",
    "T2=T1",
    "",
  ],
]) {
  test(name, () => {
    const shown = (options) =>
      [...pairItems(itemsIn(before), itemsIn(after), options)]
        .map(([now, old]) => `${now.id}=${old.id}`)
        .join(" ");
    assert.equal([shown(), shown({ sure: true })], [likeliest, sure]);
  });
}

test("steps with the same words follow their parents", () => {
  const steps = (...titles) =>
    titles.flatMap((title) => {
      const parent = { id: "", title };
      return [parent, { id: "", title: "Commit", parent }];
    });
  const pairs = pairItems(steps("Store", "Show"), steps("Show", "Store"), { sure: true });
  assert.is(pairs.size, 4);
  for (const [now, old] of pairs) assert.is(now.parent?.title, old.parent?.title);
});

test.run();

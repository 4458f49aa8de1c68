import { test } from "uvu";
import * as assert from "uvu/assert";
import { saysNone } from "./none.ts";

const isNone = (text) => saysNone(text, ["question", "dependency"]);

test("the usual ways to say that there is nothing are understood", () => {
  const texts = [
    ...["", "—", "None", "none.", "(none)", "N/A", "None yet", "Nothing to report."],
    ...["None. All were settled in review.", "None — see DB-1", "None at this time."],
    ...["No open questions.", "There are no dependencies", "Ninguna.", "无。", "なし"],
  ];
  assert.equal(texts.filter(isNone), texts);
});

test("a sentence that only starts with such a word has content", () => {
  const texts = [
    ...["None of the vendors supports CJK", "Nothing retries a failed upload.", "无法连接时重试"],
    ...["No vendor supports it", "None, except the licence.", "None so far. Is that right?"],
    ...["Nonempty input", "Empty files are skipped"],
  ];
  assert.equal(texts.filter(isNone), []);
});

test.run();

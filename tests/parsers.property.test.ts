// Every kind of document, damaged at random.
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SourceCode } from "../packages/kernel/text/source-code.ts";
import { damaged } from "./damage.ts";
import { specimens } from "./in-memory.ts";
import { runs } from "./property.ts";

for (const { name, text: sound, read } of await specimens()) {
  test(`however ${name} is damaged, no rule throws, places are real and fixes converge`, () => {
    const property = fc.asyncProperty(damaged(sound), async (text) => {
      const { diagnostics, summary, fix } = await read(text);
      // A range outside the text is a fault too: the engine refuses it.
      assert.equal(
        diagnostics.filter(({ faulty }) => faulty),
        [],
      );
      const { length } = new SourceCode(text).text;
      const parts = [summary?.facts, summary?.tasks?.(), summary?.needsHuman].flatMap(
        (list) => list ?? [],
      );
      for (const { node } of parts) assert.ok(node.range[1] <= length);
      assert.is(fix?.().failure, undefined);
    });
    return fc.assert(property, runs(25));
  });
}

test.run();

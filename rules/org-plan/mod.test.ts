import { runPack, testPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG, org, SAVINGS } from "../../tests/plans.ts";
import { warmScenario, swap } from "../../tests/sandbox.ts";
import orgPlan from "./mod.ts";

testPack(orgPlan, test);

const lint = (text, fix = false) => runPack(orgPlan, { files: { [ORG]: text }, fix });
const found = async (text) => (await lint(text)).diagnostics.map(({ rule }) => rule.slice(9));

const STYLES = {
  ...SAVINGS,
  "lower-case keywords": (text) => text.replace(/^(?:#\+|:)\w+:/gm, (key) => key.toLowerCase()),
  "indented drawers": (text) => text.replace(/^:(\w+): */gm, "  :$1:   "),
  "plus signs": (text) => text.replace(/^- /gm, "+ "),
  "an indented body": (text) => text.replace(/^(?=[-: ])/gm, "   "),
  "a heading in a source block": (text) => `${text}#+BEGIN_SRC org\n* not a heading\n#+END_SRC\n`,
  "a block that never ends": (text) =>
    swap(text, "- Notes :: None.", "- Notes :: None.\n#+begin_src"),
  "bold prose and a comment": (text) => `${text}*Careful* here.\n# * a comment\n`,
};
for (const [name, restyle] of Object.entries(STYLES)) {
  test(`the verdict is the same with ${name}`, async () => {
    assert.equal(await found(restyle(org)), []);
    assert.equal(await found(restyle(swap(org, "- Tests :: Ten known searches.\n", ""))), [
      "required-fields",
    ]);
  });
}

test("an unclosed drawer and a deep heading are one error each", async () => {
  assert.equal(await found(swap(org, ":END:\n", "")), ["properties"]);
  assert.equal(await found(swap(org, "** TODO", "*** TODO")), ["heading"]);
});

test("an older plan is migrated, and only what its author must supply is left", async () => {
  const head = org.slice(0, org.indexOf("* WIP"));
  const older = `${head}* TODO [#A] Café index
:PROPERTIES:
:Effort: S
:Goal: Find things.
:END:
Notes: None.
** TODO [#B] Café index
- Why: Slow.
*Change*: 
  - one
Done when: Fast.
** TODO [#B] 排序
`;
  const migrated = `${head}* TODO [#A] Café index
:PROPERTIES:
:ID: cafe-index
:REVIEW_STATUS: UNREVIEWED
:END:
- Effort :: S
- Goal :: Find things.
- Notes :: None.
** TODO [#B] Café index
:PROPERTIES:
:ID: cafe-index-2
:END:
- Why :: Slow.
- Change :: 
  - one
- Done when :: Fast.
** TODO [#B] 排序
:PROPERTIES:
:ID: l1-2
:END:
`;
  const save = SAVINGS["CRLF and a byte order mark"];
  const { files, diagnostics } = await lint(save(older), true);
  assert.is(files[ORG], save(migrated));
  assert.equal(
    diagnostics.map(({ rule }) => rule.slice(9)),
    ["skills", "required-fields", "required-fields"],
  );
});

test("a comment suppresses a rule for the next line", async () => {
  const text = swap(
    org,
    "** TODO [#B] Order",
    "# planlint-ignore org-plan/heading -- imported\n** TODO Order",
  );
  assert.equal(await found(text), []);
});

test("notes in Org are left alone", async () => {
  const { checked } = await runPack(orgPlan, {
    files: { "notes.org": "* Milk\n", "docs/a.org": org },
  });
  assert.equal(checked, ["docs/a.org"]);
});

warmScenario("tags and statistics cookies are no part of a title", (box) => {
  const printed = (text) => {
    box.write({ [ORG]: text });
    return ["status", "status --format json", "prior-art index"].map((line) => box.ok(line));
  };
  const tagged = org.replace(/^(\*+ \w+ \[#.\]) (.*)/gm, "$1 [50%] $2 [1/2]   :db:@café:");
  assert.equal(printed(tagged), printed(org));
});

test("an ID is made from the title without its tags", async () => {
  const { files } = await lint("* TODO [#A] Map a:b: pairs [/] :db:\n", true);
  assert.match(files[ORG], ":ID: map-a-b-pairs\n");
});

test.run();

import { test } from "uvu";
import * as assert from "uvu/assert";
import { idKey, IdSyntax } from "./ids.ts";

const syntax = new IdSyntax(String.raw`FR-\d+`);

test("mentions, ranges and short lists are spelt out", () => {
  for (const [text, expected] of Object.entries({
    "FR-001, FR-003 and FR-004.": "001 003 004",
    "FR-001 – FR-003": "001 002 003",
    "FR-001-FR-003": "001 002 003",
    "FR-008..FR-010": "008 009 010",
    "FR-001 through FR-003": "001 002 003",
    "FR-001–003": "001 002 003",
    "FR-001/002/005": "001 002 005",
    "FR-001, 003": "001 003",
    "FR-001/FR-004": "001 004",
    "FR-003 – FR-001": "003 001",
    "FR-001 – 3 tries": "001",
    "FR-001, 20 times": "001",
    "FR-1-50% faster": "1",
    "FR-1 – FR-99999": "1 99999",
    "docs/FR-001.md, 003-FR-002, NFR-003, FR-004a, FR-005.1": "",
    "见FR-001至FR-002。": "001 002",
  })) {
    assert.is(syntax.idsIn(text).join(" ").replaceAll("FR-", ""), expected, text);
  }
});

test("a list or a range may go on with the end of an ID, where that can mean nothing else", () => {
  const loose = new IdSyntax(String.raw`(?:T|FR-[A-Z]+-)\d+|\d+(?:\.\d+)?`);
  for (const [text, expected] of Object.entries({
    "(depends on T1, 2 and 3)": "T1 T2 T3",
    "T1 through 3: set-up": "T1 T2 T3",
    "FR-UI-1 to UI-3": "FR-UI-1 FR-UI-2 FR-UI-3",
    "FR-UI-1 to DB-3": "FR-UI-1",
    "FR-UI-1, UI-3": "FR-UI-1",
    "T1, 2 services": "T1 2",
    "T001, 2": "T001 2",
    "1.1, 2": "1.1 2",
  })) {
    assert.is(loose.idsIn(text).join(" "), expected, text);
  }
});

test("an ID defines an item only where it opens the text, alone", () => {
  for (const text of ["FR-1: a", "[FR-1] a", "✅ FR-1", "2.1 FR-1 a", "FR-1 - FR-2 needs it"]) {
    assert.is(syntax.leading(text)?.id, "FR-1", text);
  }
  for (const text of ["See FR-1", "FR-1's aim", "FR-1-A: a", "FR-1–FR-3: a", "FR-1, FR-2: a"]) {
    assert.is(syntax.leading(text), undefined, text);
  }
});

test("a key ignores case, padding and punctuation, and may be a named group", () => {
  assert.equal(["FR-001", "fr1", "T1.2", "T12"].map(idKey), ["FR.1", "FR.1", "T.1.2", "T.12"]);
  const story = new IdSyntax(String.raw`(?:User Story |US)(?<key>\d+)`);
  const text = "User\n  Story 2 and US2";
  assert.equal(
    story.mentionsIn({ text, range: [0, text.length] }).map(({ key }) => key),
    ["2", "2"],
  );
});

test.run();

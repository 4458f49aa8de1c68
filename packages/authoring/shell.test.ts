import { test } from "uvu";
import * as assert from "uvu/assert";
import { shellCommands } from "./shell.ts";

/** A command that sets the status is marked with a star. */
const CASES = {
  "A=1 make 'a b' \"c\" d\\ e > out # note": ["*make|a b|c|d e"],
  "a; b | c && d": ["a", "b", "*c", "*d"],
  "a && b || c && d": ["a", "b", "*c", "*d"],
  "(a; { b; c; })": ["a", "b", "*c"],
  "echo \"$(a) `b`\" '$(c)'": ["*echo|$(a) `b`|$(c)", "a", "b"],
  "! a | b": ["*!", "a", "*b"],
  "[[ -f a ]] && (( 1 ))": ["*[[", "*(("],
  "sudo bash -c 'a b; c'": ["*sudo|bash|-c|a b; c", "a|b", "c"],
  "sh <<'END'\na\nEND": ["*sh", "a"],
  "sh <<< a": ["*sh", "a"],
  "cat <<'END'\na `b`\nEND": ["*cat"],
  "cat <<END\na `b`\nEND": ["*cat", "b"],
  "a 'unclosed": ["*a|unclosed"],
};

for (const [script, expected] of Object.entries(CASES)) {
  test(script, () => {
    const shown = ({ words, setsStatus }) => `${setsStatus ? "*" : ""}${words.join("|")}`;
    assert.equal(shellCommands(script).map(shown), expected);
  });
}

test("long lists do not overflow the stack", () => {
  for (const piece of ["a && ", "a | ", "a; "]) {
    assert.is(shellCommands(`${piece.repeat(20_000)}a`).length, 20_001);
  }
});

test.run();

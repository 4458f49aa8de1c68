import { execSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { check, explainRule, listRules } from "planlint";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { DISPUTE, negotiated, PLAN, plan, SAVINGS, withoutGoals } from "./plans.ts";
import { CLI, lineOf, ROOT, scenario, swap } from "./sandbox.ts";

const drifted = negotiated(["b", 0, "OPEN", "codex"], ...DISPUTE);
const repaired = negotiated(["b", 2, "DISPUTED", "codex"], ...DISPUTE);

scenario(
  "the JSON report has exactly its published fields, and the API gives the same",
  async (box) => {
    const text = negotiated(["a", 0, "OPEN", "claude"], ...DISPUTE.slice(0, 2));
    const line = lineOf(text, "| X-1");
    const report = box.write({ [PLAN]: text }).check();
    assert.equal(report, {
      version: 1,
      files: [{ path: PLAN, pack: "plan-pact" }],
      skipped: [],
      diagnostics: [
        {
          ...{ rule: "plan-pact/flip-count", severity: "error", path: PLAN },
          ...{ line, column: 13, endLine: line, endColumn: 14 },
          message: "X-1 has a Flip Count of 0, but its log shows 1 flip.",
          hint: "Set the count to 1.",
          fixable: true,
        },
      ],
      summary: { errors: 1, warnings: 0 },
    });
    assert.equal(await check({ cwd: box.root }), report);
  },
);

scenario("the pretty format frames, folds, and keeps escape codes out of the terminal", (box) => {
  box.write({ [PLAN]: plan + "- 漢 \x1b[2J oops\n".repeat(30) });
  const output = box.exits(1, "check");
  assert.match(output, /\| - 漢 �\[2J oops\n +\| {3}\^{12}\n {2}hint: Write/);
  assert.match(output, "has 27 more of plan-pact/decision-log");
  assert.not.match(output, "\x1b");
  assert.match(box.exits(1, "check", { env: { FORCE_COLOR: "1" } }), "\x1b[31merror");
  assert.not.match(box.exits(1, "check", { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }), "\x1b");
});

scenario("--quiet hides warnings, and --max-warnings still counts them", (box) => {
  box.write({ [PLAN]: swap(plan, "type: plan", "type: spec") });
  assert.is(box.ok("check --quiet --max-warnings 1"), "");
  box.fails(1, "check --quiet --max-warnings 0", /1 warning, but --max-warnings is 0/);
  box.fails(2, "check --max-warnings few", /whole number/);
});

scenario("each unreadable file is one error, and the rest is checked", (box) => {
  const name = (topic) => `plans/2026-01-01-${topic}.plan.md`;
  box.write({
    ".planlintrc.yaml": "maxFileSize: 5000",
    [name("a")]: " \n",
    [name("b")]: Buffer.from("caf\xe9", "latin1"),
    [name("c")]: "x".repeat(5001),
    [name("d")]: `${">".repeat(17)} deep\n`,
    [PLAN]: withoutGoals,
  });
  fs.symlinkSync("nowhere", box.path(name("e")));
  execSync(`mkfifo ${name("f")}`, { cwd: box.root });
  const messages = box.check().diagnostics.map(({ message }) => message);
  const causes = [
    "empty",
    "UTF-8",
    "5000 bytes",
    "nested",
    "link to no file",
    "regular file",
    "Goals",
  ];
  assert.is(messages.length, causes.length);
  causes.forEach((cause, index) => assert.match(messages[index], cause));
});

scenario("unsaved text stands in for the file on disk", (box) => {
  box.write({ [PLAN]: withoutGoals });
  assert.equal(box.rules(["--stdin-filename", PLAN], { input: plan }), []);
  box.fails(2, ["check", "--fix", "--stdin-filename", PLAN], /cannot be used with --fix/, {
    input: plan,
  });
});

scenario("suppressions work in tables and frontmatter, and stale ones are reported", (box) => {
  const ignore = (rule) => `<!-- planlint-ignore plan-pact/${rule} -- imported -->\n`;
  const rowIgnored = swap(
    drifted,
    "| X-1",
    `${ignore("flip-count")}${ignore("dispute-status")}| X-1`,
  );
  const text = swap(
    rowIgnored,
    "type: plan",
    "# planlint-ignore plan-pact/canonical-type -- old\ntype: spec",
  );
  assert.equal(box.write({ [PLAN]: text }).rules(), []);

  const stale = `${ignore("flip-count")}\n${ignore("flip-cuont")}\n\`\`\`\n${ignore("x")}\`\`\`\n## Goals`;
  const { diagnostics } = box.write({ [PLAN]: swap(plan, "## Goals", stale) }).check();
  assert.equal(
    diagnostics.map(({ hint }) => hint),
    ["Delete the comment.", "Write: planlint-ignore plan-pact/flip-count -- reason"],
  );
});

scenario("--fix keeps line ends, the byte order mark, the mode and a symlink", (box) => {
  const save = SAVINGS["CRLF and a byte order mark"];
  box.write({ "store/plan.txt": save(drifted), "plans/README.md": "" });
  fs.chmodSync(box.path("store/plan.txt"), 0o640);
  fs.symlinkSync("../store/plan.txt", box.path(PLAN));
  assert.match(box.ok("check --fix"), "Fixed 1 file");
  assert.is(box.read("store/plan.txt"), save(repaired));
  assert.is(fs.statSync(box.path(PLAN)).mode & 0o777, 0o640);
  assert.ok(fs.lstatSync(box.path(PLAN)).isSymbolicLink());
  assert.equal(fs.readdirSync(box.path("store")), ["plan.txt"]);
});

scenario("a fix that cannot be saved whole leaves the file as it was", (box) => {
  const before = box.write({ [PLAN]: drifted }).snapshot();
  const limited = `ulimit -f 1; "${process.execPath}" "${CLI}" check --fix`;
  const { stdout, status } = spawnSync("sh", ["-c", limited], { cwd: box.root, encoding: "utf8" });
  assert.equal([status, stdout.includes("planlint/fix-failed")], [1, true]);
  assert.equal(box.snapshot(), before);
});

scenario("a closed pipe is no failure", (box) => {
  box.write({ [PLAN]: plan + "- oops\n".repeat(2000) });
  const piped = `"${process.execPath}" "${CLI}" check --format json 2>errors | head -c 1`;
  assert.is(execSync(piped, { cwd: box.root, encoding: "utf8" }), "{");
  assert.is(box.read("errors"), "");
});

scenario("--help works on every command, and a misspelt command is named", (box) => {
  const commands = [
    ...box
      .ok("--help")
      .split("Commands:")[1]
      .matchAll(/^ {2}(?!help)([a-z][\w-]+)/gm),
  ];
  assert.ok(commands.length > 4);
  for (const [, name] of commands) assert.match(box.ok([name, "--help"]), "Usage: planlint");
  assert.equal(box.snapshot(), []);
  box.fails(2, "chek", /Did you mean "check"/);
  box.fails(2, "check --fromat json", /--format/);
  box.fails(2, "explain plan-pact/flipcount", /plan-pact\/flip-count/);
});

test("every built-in rule has a summary, a reason and examples", async () => {
  for (const { id } of await listRules({ cwd: ROOT })) {
    const { summary, why, examples } = await explainRule(id);
    assert.ok(summary && why && examples.invalid.length > 0, id);
  }
});

test("the fixtures are clean, except the one that is there to fail", async () => {
  for (const name of fs.readdirSync(`${ROOT}/fixtures`)) {
    const { files, diagnostics } = await check({ cwd: `${ROOT}/fixtures/${name}` });
    assert.ok(files.length > 0);
    assert.is(diagnostics.length, name === "drifted" ? 2 : 0, name);
  }
});

scenario("the later lines of a hint are indented", (box) => {
  box.write({
    "LOOP_PLAN.md": "# Loop\n\n## Ziel\n",
    ".planlintrc.yaml": "extends: [loop-plan]\n",
  });
  assert.match(box.run("check").stdout, /\n {2}hint: .*\n {4}If it is there under another title/);
});

test.run();

import { readdirSync } from "node:fs";
import { format } from "prettier";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../../../tests/hook-host.ts";
import { ROOT, warmScenario } from "../../../tests/sandbox.ts";

warmScenario(
  "each built-in guide is whole in under 2,000 characters, and Prettier leaves it",
  async (box) => {
    for (const pack of readdirSync(`${ROOT}/rules`)) {
      const guide = box.ok(["guide", pack]);
      assert.ok(guide.length < 2000 && !guide.includes("has the rest"), pack);
      assert.match(guide, "Its files are");
      assert.fixture(guide, await format(guide, { parser: "markdown" }));
    }
    box.fails(2, "guide plan-pack", /plan-pact/);
    box.fails(2, "guide", /No protocol is in use/);
  },
);

warmScenario("a YAML pack's guide comes from its declaration, and a long one is cut", (box) => {
  box
    .copy("blocks")
    .edit(
      "feature.yaml",
      "initial: draft",
      "initial: draft\n      guards: { accepted: { human: true } }",
    );
  const guide = box.ok("guide");
  const facts = [
    "`features/*/spec.md`",
    "in-review → draft, accepted or rejected",
    "Only add to the end of Log",
    "not change Requirements while the plan is accepted",
    "`set-status … accepted`",
    "`planlint feature tick FILE ID`",
  ];
  for (const fact of facts) assert.match(guide, fact);
  box.edit(
    "feature.yaml",
    "name: feature",
    `name: feature\ninstructions: ${"Be brief. ".repeat(300)}`,
  );
  assert.ok(box.ok("guide").length < 2000);
});

warmScenario("--write keeps one block, and every other byte of AGENTS.md", (box) => {
  const [above, below] = [
    "\uFEFF# Ours\r\n\r\n```\r\n<!-- planlint:start -->\r\n```\r\n",
    "\r\nUse  tabs. ",
  ];
  box.copy("blocks").write({ "AGENTS.md": above }).ok("guide --write");
  box
    .write({ "AGENTS.md": box.read("AGENTS.md") + below })
    .edit("feature.yaml", "[Log]", "[Diary]")
    .ok("guide --write");
  const text = box.read("AGENTS.md");
  assert.ok(text.startsWith(above) && text.endsWith(`<!-- planlint:end -->\r\n${below}`));
  assert.equal(text.match(/end of \w+/g), ["end of Diary"]);
  assert.not.match(text, /[^\r]\n/);
  assert.match(box.ok("guide --write"), "up to date");
  box.edit("AGENTS.md", "<!-- planlint:end -->", "").fails(1, "guide --write", /not one pair/);
});

warmScenario("--skills writes one for each pack, and none over a user's", (box) => {
  const skill = ".claude/skills/planlint-org-plan/SKILL.md";
  assert.match(box.copy("agent-team").ok("guide --skills"), "planlint-plan-pact/SKILL.md");
  assert.match(box.read(skill), /^---\nname: planlint-org-plan\ndescription: "Use when/);
  assert.equal(box.rules(), []);
  box.write({ [skill]: "Mine." }).fails(1, "guide --skills", /not planlint's/);
});

warmScenario(
  "a session that starts in a subfolder is told of the live plans, and from where",
  (box) => {
    box.copy("agent-team").write({ "src/a.ts": "" }).commit();
    const told = new HookHost(box, { cwd: "src" }).send("SessionStart").hookSpecificOutput
      .additionalContext;
    assert.match(told, `start at ${box.root}.`);
    assert.match(told, "Run: planlint org-plan l2 .gestalt/search.org");
    assert.not.match(told, "grep.plan.md");
    assert.equal(told.match(/^## Plans: .*/gm), ["## Plans: org-plan", "## Plans: plan-pact"]);
  },
);

test.run();

// Holds the pack against OpenSpec's own validator, on generated specs and changes.
import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { runs } from "../../tests/property.ts";
import { ROOT, scenario, warmScenario } from "../../tests/sandbox.ts";

const PACKAGE = `${ROOT}/node_modules/@fission-ai/openspec`;
const OPENSPEC = `${PACKAGE}/bin/openspec.js`;

/** The first is the usual one. */
function mostly(usual, ...others) {
  return fc.oneof({ weight: 4, arbitrary: fc.constant(usual) }, fc.constantFrom(...others));
}
const joined = (...parts) => fc.tuple(...parts).map((all) => all.flat().join("\n"));
const some = (part, maxLength) => fc.array(part, { minLength: 1, maxLength });

const name = fc.constantFrom("Add", "Remove", "Empty", "Count", "Sort", "add", "Add ##");
const scenarioOf = joined(
  mostly(
    "#### Scenario: Once",
    "#### Scenario: Twice",
    "#### Once",
    "### Scenario: Once",
    "##### Deep",
    "**Scenario: Once**",
    "",
  ),
  mostly("- **THEN** done", "", "```\n#### Scenario: Code\n```", "<!-- later -->"),
);
const requirement = joined(
  fc
    .tuple(
      mostly(
        "### Requirement: ",
        "###Requirement:",
        "### requirement: ",
        "### ",
        " ### Requirement: ",
      ),
      name,
    )
    .map((parts) => parts.join("")),
  mostly("It SHALL work.", "", "It works.", "**ID**: R1", "~~~\n### Requirement: Code\n~~~"),
  some(scenarioOf, 2),
);
const spec = joined(
  mostly(
    "## Purpose\nIt holds an order.",
    "## Purpose",
    "# purpose\nTBD",
    "## Overview\nA.",
    "Purpose\n---\nA.",
  ),
  mostly(
    "## Requirements",
    "## requirements",
    "# Requirements",
    "## ADDED Requirements",
    "## Requirements:",
    "",
  ),
  some(requirement, 3),
  mostly("", "## Notes\nA.", "### Notes\nA.", "```", "## Later\n### Requirement: Stray\nA."),
);
const listed = (...prefixes) =>
  fc
    .tuple(fc.constantFrom(...prefixes), name)
    .map(([prefix, own]) => `${prefix}### Requirement: ${own}`);
const section = fc.oneof(
  joined(
    mostly("## ADDED Requirements", "## added requirements", "## ADDED", "# ADDED Requirements"),
    some(requirement, 2),
  ),
  joined(fc.constant("## MODIFIED Requirements"), some(requirement, 2)),
  joined(fc.constant("## REMOVED Requirements"), some(listed("", "- ", "* `", "  ", "`"), 2)),
  joined(
    fc.constant("## RENAMED Requirements"),
    listed("- FROM: ", "FROM: ", "- FROM: `", "- TO: "),
    listed("- TO: ", "TO: `", "- "),
  ),
);
const change = fc.record({
  delta: fc.option(joined(some(section, 3)), { freq: 12 }),
  settings: mostly(
    "",
    "schema: spec-driven\nskip_specs: true\n",
    "schema: spec-driven\nskip_specs: false\n",
  ),
});

/** The faults that docs/3-protocols/openspec.md leaves to OpenSpec. */
const LEFT = /skip_specs|\(REMOVED spells it/;

scenario("it errs where OpenSpec does, and nowhere else", (box) => {
  const samples = fc.sample(fc.tuple(spec, change), runs(250));
  for (const [index, [main, { delta, settings }]] of samples.entries()) {
    const folder = `openspec/changes/change-${index}`;
    box.write({
      [`openspec/specs/spec-${index}/spec.md`]: `${main}\n`,
      [`${folder}/proposal.md`]: "## Why\n",
      // A proposal that stands alone is a draft, which only OpenSpec rejects.
      [`${folder}/design.md`]: "## Context\n",
      ...(settings && { [`${folder}/.openspec.yaml`]: settings }),
      ...(delta && { [`${folder}/specs/spec-${index}/spec.md`]: `${delta}\n` }),
    });
  }
  const env = { ...box.env, OPENSPEC_TELEMETRY: "0" };
  const args = [OPENSPEC, "validate", "--all", "--json", "--no-interactive"];
  const { stdout } = spawnSync(process.execPath, args, {
    cwd: box.root,
    env,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const { items } = JSON.parse(stdout);
  const errors = box.check().diagnostics.filter(({ severity }) => severity === "error");
  const rejected = new Set(errors.map(({ path }) => path.split("/")[2]));

  const disagreements = items.filter(({ id, valid, issues }) => {
    const isLeft = issues.every(
      ({ level, message }) =>
        level !== "ERROR" || (LEFT.test(message) && !message.includes("at least one delta")),
    );
    return valid ? rejected.has(id) : !rejected.has(id) && !isLeft;
  });
  const shown = ({ id, issues }) => [
    id,
    issues,
    samples[id.split("-")[1]],
    errors.filter(({ path }) => path.includes(`/${id}/`)).map(({ message }) => message),
  ];
  assert.is(
    disagreements.length,
    0,
    JSON.stringify(disagreements.slice(0, 3).map(shown), undefined, 1),
  );
  assert.is(items.length, 2 * samples.length);
  for (const type of ["spec", "change"]) {
    const accepted = items.filter((item) => item.type === type && item.valid).length;
    assert.ok(
      accepted > samples.length / 20 && accepted < samples.length * 0.9,
      `${accepted} of ${type}`,
    );
  }
});

const block = (name, words = "work") =>
  `### Requirement: ${name}\nIt SHALL ${words}.\n\n#### Scenario: Once\n- **THEN** done\n`;
const OPERATIONS = {
  ADDED: ([name]) => block(name, "start"),
  MODIFIED: ([name]) => block(name, "change"),
  REMOVED: ([name]) => `### Requirement: ${name}\n`,
  RENAMED: ([from, to]) =>
    `- FROM: \`### Requirement: ${from}\`\n- TO: \`### Requirement: ${to}\`\n`,
};
const names = fc.shuffledSubarray(["Export", "Count lines", "Sort", "sort"], {
  minLength: 2,
  maxLength: 2,
});
const operations = fc.uniqueArray(fc.tuple(fc.constantFrom(...Object.keys(OPERATIONS)), names), {
  selector: ([operation]) => operation,
  minLength: 1,
  maxLength: 2,
});

warmScenario("it objects to a change just where archiving would fail", async (box) => {
  const { buildUpdatedSpec, findSpecUpdates } = await import(`${PACKAGE}/dist/core/specs-apply.js`);
  const samples = fc.sample(
    fc.tuple(fc.subarray(["Export", "Count lines", "Sort"], { minLength: 2 }), operations),
    runs(300),
  );
  for (const [index, [main, delta]] of samples.entries()) {
    const sections = delta.map(
      ([name, own]) => `## ${name} Requirements\n\n${OPERATIONS[name](own)}`,
    );
    box.write({
      [`openspec/specs/spec-${index}/spec.md`]: `## Purpose\nIt holds an order.\n\n## Requirements\n\n${main.map((name) => block(name)).join("\n")}`,
      [`openspec/changes/change-${index}/specs/spec-${index}/spec.md`]: sections.join("\n"),
    });
  }
  const objected = new Set(box.check().diagnostics.map(({ path }) => path.split("/")[2]));
  for (const [index, sample] of samples.entries()) {
    const id = `change-${index}`;
    const [update] = await findSpecUpdates(
      box.path(`openspec/changes/${id}`),
      box.path("openspec/specs"),
    );
    const failure = await buildUpdatedSpec(update, id, { silent: true }).then(
      () => undefined,
      (error) => error.message,
    );
    if (LEFT.test(failure)) continue;
    assert.is(objected.has(id), failure !== undefined, JSON.stringify([sample, failure]));
  }
  assert.ok(objected.size > 0.1 * samples.length && objected.size < 0.9 * samples.length);
});

test.run();

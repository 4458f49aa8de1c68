import assert from "node:assert/strict";
import { builtins } from "#builtins";
import { describeRule, examplePathOf } from "#commands";
import { Catalog, withExtensionsApart } from "#config";
import { listOf } from "#kernel";
import type { Diagnostic, Example, Pack } from "#kernel";
import { projectWith, runPack } from "./run-pack.ts";

const VERDICTS = ["invalid", "valid"] as const;

/** The `test` or `it` of any runner. */
type Register = (name: string, body: () => Promise<void>) => unknown;

/** Registers one test for each example of each rule. A rule with no examples is a failing test. */
export function testPack(pack: Pack, test: Register): void {
  for (const [name, rule] of rulesToTest(pack)) {
    const id = `${pack.name}/${name}`;
    const { examples } = describeRule(id, rule, "error");
    const lacking = VERDICTS.filter((verdict) => examples[verdict].length === 0);
    if (lacking.length > 0) {
      const message = `${id} has no ${listOf(lacking, "or")} example. Give it examples: { invalid: TEXT, valid: TEXT }.`;
      test(id, () => Promise.reject(new Error(message)));
      continue;
    }
    for (const verdict of VERDICTS) {
      for (const [index, example] of examples[verdict].entries())
        test(`${id}: ${verdict} example ${index + 1}`, () => judge(pack, name, example, verdict));
    }
  }
}

/** The pack's own rules, and those from its declarations to which it has given examples. */
function rulesToTest(pack: Pack) {
  const use = { pack: withExtensionsApart(pack), source: pack.name, byDetection: false };
  const { rules = {} } = new Catalog(builtins, [use]).pack(pack.name).pack;
  return Object.entries(rules).filter(([name, { examples }]) =>
    examples ? !examples.areGeneral : pack.rules?.[name],
  );
}

async function judge(pack: Pack, rule: string, example: Example, verdict: "invalid" | "valid") {
  const id = `${pack.name}/${rule}`;
  const path = example.path ?? examplePathOf(await projectWith(pack).configAt(), id);
  const filesWith = (text: string) => ({ ...example.files, [path]: text });
  const before = example.before === undefined ? undefined : filesWith(example.before);
  const scenario = { ...example, rule, before, files: filesWith(example.text) };
  const { diagnostics, checked } = await runPack(pack, scenario);

  const foreign = diagnostics.filter(
    (d) => d.rule !== id || d.message.startsWith(`The rule ${id} failed`),
  );
  const unwanted = verdict === "valid" ? diagnostics : foreign;
  const said = unwanted.map((each) => `\n  ${asReport(each, path)}`).join("");
  const advice = verdict === "valid" ? "Correct the example, or the rule." : "Fix that first.";
  assert.ok(
    unwanted.length === 0,
    `On this ${verdict} example of ${id}, saved as ${path}, planlint reports:${said}\n${advice}`,
  );
  assert.ok(
    example.staged ?? checked.includes(path),
    `No pack claims ${path}, where an example of ${id} is saved. Give the example a path, or its kind an examplePath.`,
  );
  if (verdict === "valid") return;

  assert.ok(
    diagnostics.length > 0,
    `${id} reported nothing on an invalid example, saved as ${path}. If it is for another kind of file, give the example a path.`,
  );
  if (example.reports) {
    const reports = diagnostics.map((diagnostic) => asReport(diagnostic, path));
    const actual = `${id} reports ${JSON.stringify(reports, null, 2)}\nIf that is right, put this list in the example's "reports".`;
    assert.deepEqual(reports, example.reports, actual);
  }
  const { files } = await runPack(pack, { ...scenario, fix: true });
  const fixed = `After --fix, the example of ${id} is ${JSON.stringify(files[path])}. If that is right, give it as the example's "fixed".`;
  assert.equal(files[path], example.fixed ?? example.text, fixed);
}

/** A diagnostic as the `reports` of an example spell it. */
function asReport(diagnostic: Diagnostic, examplePath: string): string {
  const { path, line, column, endLine, endColumn, severity, message } = diagnostic;
  const file = path === examplePath ? "" : `${path}:`;
  return `${file}${line}:${column}-${endLine}:${endColumn} ${severity}: ${message}`;
}

import assert from "node:assert/strict";
import { builtins } from "#builtins";
import { examplePathOf } from "#commands";
import { completePack } from "#config";
import type { Diagnostic, Example, Pack } from "#kernel";
import { projectWith, runPack } from "./run-pack.ts";

/** The `test` or `it` of any runner. */
type Register = (name: string, body: () => Promise<void>) => unknown;

/** Registers one test for each example of each rule. A rule with no examples is a failing test. */
export function testPack(pack: Pack, test: Register): void {
  for (const [name, { examples }] of rulesToTest(pack)) {
    const id = `${pack.name}/${name}`;
    if (!examples?.invalid.length || !examples.valid.length) {
      test(id, () => Promise.reject(new Error(`${id} needs an invalid and a valid example.`)));
    }
    for (const verdict of ["invalid", "valid"] as const) {
      for (const [index, entry] of examples?.[verdict].entries() ?? []) {
        const example = typeof entry === "string" ? { text: entry } : entry;
        test(`${id}: ${verdict} example ${index + 1}`, () => judge(pack, name, example, verdict));
      }
    }
  }
}

/** The pack's own rules, and those from its declarations to which it has given examples. */
function rulesToTest(pack: Pack) {
  const { rules = {} } = completePack(pack, builtins.formats, pack.name).pack;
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
  assert.deepEqual(
    unwanted.map(({ message }) => message),
    [],
  );
  assert.ok(
    example.staged ?? checked.includes(path),
    `No pack claims ${path}. Give the example a path, or its kind an examplePath.`,
  );
  if (verdict === "valid") return;

  assert.ok(diagnostics.length > 0, `${id} reported nothing.`);
  if (example.reports) {
    const reports = diagnostics.map((diagnostic) => asReport(diagnostic, path));
    assert.deepEqual(reports, example.reports, `${id} reports ${JSON.stringify(reports, null, 2)}`);
  }
  const { files } = await runPack(pack, { ...scenario, fix: true });
  assert.equal(files[path], example.fixed ?? example.text);
}

/** A diagnostic as the `reports` of an example spell it. */
function asReport(diagnostic: Diagnostic, examplePath: string): string {
  const { path, line, column, endLine, endColumn, severity, message } = diagnostic;
  const file = path === examplePath ? "" : `${path}:`;
  return `${file}${line}:${column}-${endLine}:${endColumn} ${severity}: ${message}`;
}

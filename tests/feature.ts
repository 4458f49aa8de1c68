// The pack of blocks in fixtures/blocks, and its one plan.
import { load } from "js-yaml";
import { runPack } from "planlint/testing";
import { fixture } from "./sandbox.ts";

export const FOLDER = "features/001-export";
export const [SPEC, TASKS] = [`${FOLDER}/spec.md`, `${FOLDER}/tasks.md`];
export const [spec, tasks, yaml] = [SPEC, TASKS, "feature.yaml"].map((path) =>
  fixture(`blocks/${path}`),
);
export const feature = load(yaml);

/** The fixture's files with some replaced, and without those that are null. */
function planWith(changed) {
  const all = Object.entries({ [SPEC]: spec, [TASKS]: tasks, ...changed });
  return Object.fromEntries(all.filter(([, text]) => text !== null));
}

/** Each diagnostic as `file:line:column severity: message`. */
export async function found(files, before, pack = feature) {
  const scenario = { files: planWith(files), before: before && planWith(before) };
  const { diagnostics } = await runPack(pack, scenario);
  return diagnostics.map(
    ({ path, line, column, severity, message }) =>
      `${path.replace(`${FOLDER}/`, "")}:${line}:${column} ${severity}: ${message}`,
  );
}

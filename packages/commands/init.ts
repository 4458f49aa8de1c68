import { dirname, join } from "node:path";
import { findTargets } from "#config";
import type { Project } from "#config";
import { disk, realPath, transact } from "#files";
import { escapeGlob, isError, Refusal, relativePath } from "#kernel";
import { runCheck } from "./check/check.ts";
import { yamlList } from "./config-edit.ts";

const FILE = ".planlintrc.yaml";
const SCHEMA = "config.schema.json";

export interface InitResult {
  readonly path: string;
  readonly presets: readonly string[];
  /** The packs that have files here. */
  readonly found: readonly string[];
  /** How many errors those files have today. */
  readonly errors: number;
}

/** Writes a config that names the given presets, or else the protocols that are in use. */
export async function init(project: Project): Promise<InitResult> {
  const { cwd, builtins, options, modules } = project.configs;
  const refuseOverwrite = () => {
    if (!modules.configIn(cwd)) return;
    throw new Refusal("This folder has a config already.", {
      text: "To see it, run:",
      command: "planlint config",
    });
  };
  refuseOverwrite();

  await refuseToHide(project);
  const { files, skipped, diagnostics } = await runCheck(project, { allowUnmatched: true });
  const found = [...builtins.presets.keys()].filter((name) => files.some((f) => f.pack === name));
  const chosen = [options.preset ?? []].flat();
  const presets = [chosen, found].find((names) => names.length > 0) ?? [builtins.defaultPreset];

  const schema = schemaFrom(cwd, project.repository?.root);
  const lines = schema ? [`# yaml-language-server: $schema=${relativePath(cwd, schema)}`] : [];
  lines.push("# planlint rules lists the rules; planlint config shows what is in force.");
  lines.push(`extends: ${yamlList(presets)}`);
  if (chosen.length === 0 && found.length > 0 && skipped.length > 0) {
    const literal = skipped.map(({ path }) => escapeGlob(path));
    lines.push("# These only look like plans by their names.", `ignore: ${yamlList(literal)}`);
  }

  await transact(cwd, () => {
    refuseOverwrite();
    const after = `${lines.join("\n")}\n`;
    return { writes: [{ file: join(cwd, FILE), before: undefined, after }] };
  });
  return { path: FILE, presets, found, errors: diagnostics.filter(isError).length };
}

/** Paths start at a config's folder, so a config inside `specs/` would leave its plans with no pack. */
async function refuseToHide(project: Project): Promise<void> {
  const { cwd } = project;
  const top = project.repository?.root;
  if (top === undefined || top === realPath(cwd)) return;
  const targets = await findTargets(project.movedTo(top), [realPath(cwd)]);
  const hidden = targets.find(({ workspace, path }) => {
    const fromHere = relativePath(realPath(cwd), workspace.absolute(path));
    return workspace.kindsMatching(fromHere).length === 0 && workspace.claim(path);
  });
  if (!hidden) return;
  throw new Refusal(`With a config in this folder, ${hidden.shown} would no longer be checked.`, {
    text: `Run planlint init in ${hidden.workspace.root}.`,
    command: "planlint init",
  });
}

/** In the project's own copy of planlint, which every clone has. Any other copy is on this machine alone. */
function schemaFrom(folder: string, top: string | undefined): string | undefined {
  const installed = join(folder, "node_modules/planlint/dist", SCHEMA);
  if (disk.stat(installed)) return installed;
  const parent = dirname(folder);
  return parent === folder || realPath(folder) === top ? undefined : schemaFrom(parent, top);
}

import { join } from "node:path";
import type { Project } from "#config";
import { transact } from "#files";
import { escapeGlob, Refusal } from "#kernel";
import { runCheck } from "./check/check.ts";

const FILE = ".planlintrc.yaml";

export interface InitResult {
  readonly path: string;
  readonly presets: readonly string[];
}

/** Writes a config that names the given presets, or else the protocols that are in use. */
export async function init(project: Project): Promise<InitResult> {
  const { cwd, builtins, options, modules } = project.configs;
  const refuseOverwrite = () => {
    if (!modules.configIn(cwd)) return;
    throw new Refusal("This folder has a config already.", "planlint config shows it.");
  };
  refuseOverwrite();

  const { files, skipped } = await runCheck(project, { allowUnmatched: true });
  const found = [...builtins.presets.keys()].filter((name) => files.some((f) => f.pack === name));
  const chosen = [options.preset ?? []].flat();
  const presets = [chosen, found].find((names) => names.length > 0) ?? [builtins.defaultPreset];

  const list = (words: readonly string[]) =>
    `[${words.map((word) => (/^[a-z][\w./-]*$/.test(word) ? word : JSON.stringify(word))).join(", ")}]`;
  const lines = ["# planlint rules lists the rules; planlint config shows what is in force."];
  lines.push(`extends: ${list(presets)}`);
  if (chosen.length === 0 && found.length > 0 && skipped.length > 0) {
    const literal = skipped.map(({ path }) => escapeGlob(path));
    lines.push("# These only look like plans by their names.", `ignore: ${list(literal)}`);
  }

  await transact(cwd, () => {
    refuseOverwrite();
    return {
      writes: [{ file: join(cwd, FILE), before: undefined, after: `${lines.join("\n")}\n` }],
    };
  });
  return { path: FILE, presets };
}

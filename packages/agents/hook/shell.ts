import { resolve } from "node:path";
import { lazy } from "#kernel";

const authoring = lazy<typeof import("planlint/authoring")>("planlint/authoring");

/**
 * Each command of a script, with the folder that it runs in. The parser is slow to load, so a
 * script that mentions none of `programs` is not read.
 */
export function placedCommands(script: string, cwd: string, programs: readonly string[]) {
  const unquoted = script.replace(/\\\n|["'\\]/g, "");
  if (!programs.some((program) => unquoted.includes(program))) return [];
  let folder = cwd;
  return authoring()
    .shellCommands(script)
    .map(({ words }) => {
      if (words[0] === "cd") folder = resolve(folder, words[1] ?? ".");
      return { words, folder };
    });
}

/** Enough of a PowerShell line as `sh` would have it to find its commands. Empty where that changes nothing. */
export function fromPowerShell(script: string): string {
  const line = script
    .replace(/\\(?=[\w.])/g, "/")
    .replace(/(?<=^|[;(|{\n] ?)& /g, "")
    .replace(/`\n/g, " ");
  return line === script ? "" : line;
}

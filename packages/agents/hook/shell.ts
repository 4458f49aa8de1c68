// A call of a host's shell tool, and the commands in it.
import { resolve } from "node:path";
import { lazy } from "#kernel";
import { nativePath } from "./payload.ts";
import type { Call } from "./payload.ts";

const authoring = lazy<typeof import("planlint/authoring")>("planlint/authoring");

const SHELL =
  /^(?:bash|powershell|shell|run_shell_command|run_in_terminal|execute_(?:bash|pwsh))$/i;

/** Undefined for a call of any other tool. */
export function shellCallOf({ payload, project: { cwd } }: Call) {
  if (!SHELL.test(payload.text("tool_name"))) return undefined;
  const input = payload.mapping("tool_input");
  const folder = input.any("dir_path", "workdir", "working_directory", "cwd");
  const script = input.lines("command");
  return { script, folder: typeof folder === "string" ? resolve(cwd, nativePath(folder)) : cwd };
}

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

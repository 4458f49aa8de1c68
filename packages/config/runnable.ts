// A command starts with `planlint`, which a shell does not find where planlint is installed in the project.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { isRecord, shellWord } from "#kernel";
import type { Advice } from "#kernel";

/** Spells these commands, wherever a text has them, so that they run as printed. By default the text is one command. */
export function asRunnable(text: string, commands: readonly string[] = [text]): string {
  const ours = commands.flatMap((line) => line.split(" && "));
  const program = ours.length > 0 && text.includes("planlint ") && spelling();
  if (!program) return text;
  return text.replace(/planlint(?= )/g, (name, at: number) =>
    ours.some((command) => text.startsWith(command, at)) ? program : name,
  );
}

export function runnableHint({ hint = "", commands = [] }: Advice): string {
  return asRunnable(hint, commands);
}

/** The same in every text of a result. Fields named `command` and `commands` hold more. */
export function withRunnableCommands<Value>(value: Value, commands: readonly string[] = []): Value {
  if (typeof value === "string") return asRunnable(value, commands) as Value;
  if (Array.isArray(value))
    return value.map((item: unknown) => withRunnableCommands(item, commands)) as Value;
  if (!isRecord(value)) return value;
  const own = [value.command, value.commands].flat().filter((each) => typeof each === "string");
  const known = [...commands, ...own];
  const entries = Object.entries(value).map(([name, item]) => [
    name,
    withRunnableCommands(item, known),
  ]);
  return Object.fromEntries(entries) as Value;
}

/** The file that a shell would start to run this program. */
export function runningProgram(): string {
  // The single executable has its script inside it, under a path that does not exist.
  return process.versions.bun && /^(?:\/\$bunfs|B:[/\\]~BUN)/.test(process.argv[1] ?? "")
    ? process.execPath
    : (process.argv[1] ?? "");
}

/** Those of the PATH's folders that have a program. */
export function foldersOnPath(name: string): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.filter((folder) =>
    ["", ".exe", ".cmd"].some((ending) => existsSync(join(folder, name + ending))),
  );
}

function spelling(): string | undefined {
  const script = runningProgram();
  if (process.versions.pnp) return "yarn planlint";
  if (!script.includes("node_modules") && script !== process.execPath) return undefined;
  if (foldersOnPath("planlint").length > 0) return undefined;
  // An agent moves about, and its worktree may have no node_modules, so the path is the full one.
  const program = script.replace(/org-plan(?:\.cjs)?$/, (name) =>
    name === "org-plan" ? "planlint" : "cli.cjs",
  );
  if (process.platform !== "win32") return shellWord(program);
  // Windows cannot start a script by its name. PowerShell and Git Bash both take this form.
  const path = shellWord(program.replaceAll("\\", "/"));
  return program.endsWith(".cjs") ? `node ${path}` : path;
}

// A hint says `planlint …`, which a shell does not find where planlint is installed in the project.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { isRecord, shellWord } from "#kernel";

/** The name where it starts a command, and not where it is the subject of a sentence. */
const COMMAND =
  /(?<=^|: |["`]|&& |\$ |\b(?:run|with|under) )planlint(?= (?!cannot|never|is |has |no |does )-{0,2}[a-z])/gim;

const ADVICE = /^(?:hint|command|instruction|guide|next_action|next_command)$/;

/** Spells the commands in a text so that they run as printed. */
export function asRunnable(text: string): string {
  const program = text.includes("planlint ") && spelling();
  return program ? text.replace(COMMAND, () => program) : text;
}

/** The same for the fields of a result that hold advice. */
export function withRunnableCommands<Value>(value: Value, key = ""): Value {
  if (typeof value === "string") return (ADVICE.test(key) ? asRunnable(value) : value) as Value;
  if (Array.isArray(value))
    return value.map((item: unknown) => withRunnableCommands(item)) as Value;
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([name, item]) => [
    name,
    withRunnableCommands(item, name),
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

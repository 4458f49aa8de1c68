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

function spelling(): string | undefined {
  const [, script = ""] = process.argv;
  if (process.versions.pnp) return "yarn planlint";
  if (!script.includes("node_modules")) return undefined;
  const folders = process.env.PATH?.split(delimiter) ?? [];
  if (folders.some((folder) => existsSync(join(folder, "planlint")))) return undefined;
  // An agent moves about, and its worktree may have no node_modules, so the path is the full one.
  return shellWord(
    script.replace(/org-plan(?:\.cjs)?$/, (name) => (name === "org-plan" ? "planlint" : "cli.cjs")),
  );
}

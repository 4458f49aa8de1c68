// Finds, in a shell command, a planlint action that is kept for a human.
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import manifest from "../../../package.json" with { type: "json" };
import { flagOf, isHumanStep, listActions } from "../../kernel/mod.ts";
import type { Action, Project } from "../../kernel/mod.ts";
import { commandsIn } from "./shell.ts";

/** Words that run the rest of their line. */
const LAUNCHER =
  /^(?:np[mx]|pnp[mx]|yarn|bunx?|deno|node|tsx|env|exec|command|sudo|nice|nohup|time|timeout|xargs|if|then|elif|else|while|until|do|[!{]|\w+=.*)$/s;

/** The step as the user would name it, such as `planlint rfc accept`. */
export async function humanStepIn(script: string, project: Project): Promise<string | undefined> {
  let folder = project.cwd;
  for (const words of commandsIn(script)) {
    if (words[0] === "cd") folder = resolve(folder, words[1] ?? ".");
    for (const [pack, name, ...rest] of callsIn(words)) {
      const actions = listActions(await project.configAt(folder), "actions");
      const { action } = actions.find((known) => known.pack === pack && known.name === name) ?? {};
      const given = action && argumentsOf(action, rest);
      if (!action || !given || !isHumanStep(action, given)) continue;
      return `planlint ${pack} ${name}${given.force === true ? " --force" : ""}`;
    }
  }
  return undefined;
}

/** What planlint would be given. Every binary but the main one stands for the pack of its name. */
function callsIn(words: readonly string[]): string[][] {
  const isLaunched = [words[0] ?? "", basename(words[0] ?? "")].some((word) => LAUNCHER.test(word));
  return (isLaunched ? words : words.slice(0, 1)).flatMap((word, index) => {
    const program = basename(word).replace(/@.*/, "");
    const [name] =
      Object.entries(manifest.bin).find(([bin, file]) => [bin, basename(file)].includes(program)) ??
      [];
    const rest = words.slice(words[index + 1] === "--" ? index + 2 : index + 1);
    return name === undefined ? [] : [name === manifest.name ? rest : [name, ...rest]];
  });
}

/** Undefined for a call that changes nothing. */
function argumentsOf({ args = {} }: Action, words: string[]): Record<string, unknown> | undefined {
  const flags = Object.entries(args).filter(([, { positional }]) => !positional);
  const valued = flags.filter(([, { type }]) => type !== "boolean").map(([name]) => flagOf(name));
  const options = Object.fromEntries(
    [...valued, "format", "preset", "config"].map((flag) => [flag, { type: "string" } as const]),
  );
  const { values, positionals } = parseArgs({ args: words, options, strict: false });
  if (values.help ?? values.h ?? values["dry-run"]) return undefined;

  return Object.fromEntries(
    Object.entries(args).map(([name, { positional, human }]) => {
      const value = positional ? positionals.shift() : values[flagOf(name)];
      // A value that the shell has yet to work out may be the one that is kept for a human.
      return [name, human && String(value).includes("$") ? human[0] : value];
    }),
  );
}

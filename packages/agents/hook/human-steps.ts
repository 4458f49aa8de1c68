// Finds, in a shell command, a human-only planlint action.
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { isHumanOnly, listActions } from "#commands";
import type { Project } from "#config";
import { flagOf, shellWord } from "#kernel";
import type { Action } from "#kernel";
import manifest from "../../../package.json" with { type: "json" };
import { placedCommands } from "./shell.ts";

/** Words that run the rest of their line. */
const LAUNCHER =
  /^(?:np[mx]|pnp[mx]|yarn|bunx?|deno|node|tsx|env|exec|command|sudo|nice|nohup|time|timeout|xargs)$/;

/** Each name that starts planlint, and the binary that it stands for. */
const BINARIES = new Map(
  Object.entries(manifest.bin).flatMap(([name, file]) => [
    [name, name],
    [basename(file), name],
  ]),
);

/** The command, without its launcher. */
export async function humanStepIn(script: string, project: Project): Promise<string | undefined> {
  for (const { words, folder } of placedCommands(script, project.cwd, [...BINARIES.keys()])) {
    for (const call of callsIn(words)) {
      const [pack = "", name, ...rest] = call;
      const config = await project.movedTo(folder).configs.configWith(pack, rest);
      const action = listActions(config, "actions", [pack]).find(
        (known) => known.name === name,
      )?.action;
      const given = action && argumentsOf(action, rest);
      if (action && given && isHumanOnly(action, given))
        return ["planlint", ...call.map(shellWord)].join(" ");
    }
  }
  return undefined;
}

/** What planlint would be given, wherever in the line it may be started. */
function callsIn(words: readonly string[]): string[][] {
  const [first = ""] = words;
  const isLaunched = LAUNCHER.test(first) || LAUNCHER.test(basename(first));
  return (isLaunched ? words : [first]).flatMap((word, index) => {
    const binary = BINARIES.get(basename(word).replace(/@.*/, ""));
    if (binary === undefined) return [];
    const rest = words.slice(words[index + 1] === "--" ? index + 2 : index + 1);
    // Every binary but the main one stands for the pack of its name.
    return [binary === manifest.name ? rest : [binary, ...rest]];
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
    Object.entries(args).map(([name, { positional, human, default: fallback }]) => {
      const value = positional ? positionals.shift() : values[flagOf(name)];
      // A value that the shell has yet to work out may be the human-only one.
      return [name, human && String(value).includes("$") ? human[0] : (value ?? fallback)];
    }),
  );
}

// Reads as much of a shell script as it takes to tell a command from a mention of one.
import { basename, resolve } from "node:path";

const HERE_DOCUMENT = /^(.*?)<<-?[ \t]*(['"]?)(\w+)\b\2(.*)\n([^]*?)^[ \t]*\3$/gm;
const QUOTED = /\\([^])|'([^']*)'|"((?:[^"\\]|\\[^])*)"/g;
const PIECE = `${QUOTED.source}|${/[^\s;&|()<>`'"\\]/.source}`;
/** A comment, a separator, a redirection with its target, or a word. */
const TOKEN = new RegExp(`#.*|[;&|()\`\n]|(?:\\d?[<>]{1,3}&?[ \t]*)?(?:${PIECE})+`, "g");
const SHELL = /^(?:(?:ba|da|k|z)?sh|eval)$/;

/** Each simple command, with the folder that it runs in. */
export function placedCommands(script: string, cwd: string) {
  let folder = cwd;
  return commandsIn(script).map((words) => {
    if (words[0] === "cd") folder = resolve(folder, words[1] ?? ".");
    return { words, folder };
  });
}

/** The words of each simple command, unquoted, with those of scripts inside the script. */
function commandsIn(script: string): string[][] {
  const commands: string[][] = [[]];
  const nested: string[] = [];
  for (const [token] of withoutHereDocuments(script).replaceAll("\\\n", "").matchAll(TOKEN)) {
    if (/^[;&|()`\n]/.test(token)) commands.push([]);
    else if (!/^(?:#|\d*[<>])/.test(token)) commands.at(-1)?.push(unquoted(token, nested));
  }
  for (const words of commands) {
    const shell = words.findIndex((word) => SHELL.test(basename(word)));
    const given = shell === -1 ? [] : words.slice(shell + 1);
    nested.push(...given.filter((word) => /\s/.test(word)));
  }
  return [...commands.filter((words) => words.length > 0), ...nested.flatMap(commandsIn)];
}

/** Their text is data, unless it is fed to a shell. */
function withoutHereDocuments(script: string): string {
  return script.replace(
    HERE_DOCUMENT,
    (_, start: string, _quote, _name, end: string, body: string) => {
      const isScript = start.split(/\s+/).some((word) => SHELL.test(basename(word)));
      return `${start}${end}\n${isScript ? body : ""}`;
    },
  );
}

/** Collects in `nested` the commands that double quotes still run. */
function unquoted(word: string, nested: string[]): string {
  return word.replace(QUOTED, (_, escaped?: string, single?: string, double = "") => {
    const text = double as string;
    for (const [, modern, old] of text.matchAll(/\\.|\$\(([^)]*)\)|`([^`]*)`/g)) {
      nested.push(modern ?? old ?? "");
    }
    return escaped ?? single ?? text.replace(/\\(["$`\\])/g, "$1");
  });
}

import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isCode } from "#config";
import { isRecord } from "#kernel";
import { parseYaml } from "#schema";
import { withJson } from "./json-edit.ts";

// Sets lists in a YAML or JSON config, and leaves its other keys and its comments as they are.

export type Lists = Readonly<Record<string, readonly string[]>>;

export function yamlList(words: readonly string[]): string {
  return `[${words.map(yamlWord).join(", ")}]`;
}

function yamlWord(word: string): string {
  return /^[a-z.][\w./-]*$/.test(word) ? word : JSON.stringify(word);
}

/** Undefined where the config is code, or is written so that the right edit is not certain. */
export function withLists(file: string, text: string, lists: Lists): string | undefined {
  if (isCode(file)) return undefined;
  const entries = Object.entries(lists);
  if (file.endsWith(".json")) {
    const under = basename(file) === "package.json" ? ["planlint"] : [];
    return entries.reduce((json, [key, list]) => withJson(json, [...under, key], list), text);
  }
  const edited = entries.reduce((yaml, [key, list]) => withYamlList(yaml, key, list), text);
  const [before, after] = [text, edited]
    .map(parseYaml)
    .map((result) => ("value" in result ? result.value : undefined));
  return isDeepStrictEqual(after, { ...(isRecord(before) && before), ...lists })
    ? edited
    : undefined;
}

function withYamlList(text: string, key: string, list: readonly string[]): string {
  const block = new RegExp(
    String.raw`^${key}:[ \t]*(?:#.*)?(?:\n(?:[ \t]*(?:#.*)?\n)*[ \t]*- .*)+`,
    "m",
  ).exec(text)?.[0];
  if (block && list.length > 0) return text.replace(block, () => withEntries(block, list));
  const inline = new RegExp(String.raw`^${key}:(?:[ \t]*\[[^\]#]*\]|[ \t]+[^\s#[]+)?`, "m");
  const line = `${key}: ${yamlList(list)}`;
  if (block)
    return text.replace(block, () => [line, ...(block.match(/(?<=\s)#.*/g) ?? [])].join("\n"));
  return inline.test(text)
    ? text.replace(inline, () => line)
    : `${text}${/(?:^|\n)$/.test(text) ? "" : "\n"}${line}\n`;
}

/** The comment of an entry that goes stays, on a line of its own. */
function withEntries(block: string, list: readonly string[]): string {
  const [head = "", ...lines] = block.split("\n");
  const parts = lines.map((line) => /^(\s*)- +["']?([^\s"']+)["']?(?:\s+(#.*)?)?$/.exec(line));
  const indent = parts.find(Boolean)?.[1] ?? "";
  const kept = lines.flatMap((line, at) => {
    const [, , name, comment] = parts[at] ?? [];
    return name === undefined || list.includes(name) ? line : comment ? indent + comment : [];
  });
  const added = list
    .filter((name) => !parts.some((part) => part?.[2] === name))
    .map((name) => `${indent}- ${yamlWord(name)}`);
  const isFirst = added.length > 0 && !parts.some((part) => part?.[2] === list[0]);
  return [head, ...(isFirst ? [...added, ...kept] : [...kept, ...added])].join("\n");
}

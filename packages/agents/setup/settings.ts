// Changes a host's settings file, and leaves one that does not parse as it is.
import { join } from "node:path";
import { parseJson, withJson } from "#commands";
import { readSource } from "#files";
import type { Tree } from "#files";
import { isRecord, messageOf, SourceCode, UsageError } from "#kernel";

export type Json = Record<string, unknown>;

/** A file's text, with plain line ends. Undefined stands for no file. */
export type Text = string | undefined;

/** The write that changes a file, or none where its text stays the same. */
export function rewrite(tree: Tree, cwd: string, path: string, change: (old: Text) => Text) {
  const file = join(cwd, path);
  try {
    const source = readSource(tree, file);
    if (source && !(source instanceof SourceCode)) throw new Error(source.message);
    const text = change(source?.text);
    const after = text && (source?.apply([{ range: [0, source.text.length], text }]) ?? text);
    return text === source?.text ? [] : [{ file, before: source?.raw, after }];
  } catch (error) {
    const hint = "It was left as it is, and so was everything else. Fix it, and run this again.";
    throw new UsageError(`${path} cannot be read: ${messageOf(error)}`, hint);
  }
}

/**
 * Changes the mapping under one key of a JSON file. It goes if it ends up empty. Comments and formatting stay.
 * @param required Other keys that the file must have.
 */
export function withMapping(typed: Text, key: string, change: (old: Json) => Json, required = {}) {
  const text = typed?.trim() ? typed : "{}\n";
  const settings = parseJson(text);
  if (!isRecord(settings)) throw new Error("It does not hold a JSON object.");
  const { [key]: old = {} } = settings;
  if (!isRecord(old)) throw new Error(`Its "${key}" is not a mapping.`);
  const mapping = change(old);
  if (JSON.stringify(mapping) === JSON.stringify(old)) return typed;
  const value = Object.keys(mapping).length > 0 ? mapping : undefined;
  return withJson(text, [], { ...required, ...settings, [key]: value });
}

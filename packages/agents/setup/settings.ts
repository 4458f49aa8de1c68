// Changes a host's settings file, and leaves one that does not parse as it is.
import { join } from "node:path";
import { parseJson, withJson } from "#commands";
import { readSource } from "#files";
import type { Tree, Write } from "#files";
import { isRecord, messageOf, SourceCode, UsageError } from "#kernel";

export type Json = Record<string, unknown>;

/** The files of one folder as they are to be. Several changes to one file add up. */
export class Settings {
  private readonly changed = new Map<string, Write>();

  constructor(
    private readonly tree: Tree,
    private readonly folder: string,
  ) {}

  get writes(): Write[] {
    return [...this.changed.values()].filter(({ before, after }) => before !== after);
  }

  /** @param change Gets and gives text with plain line ends. Undefined stands for no file. */
  editText(path: string, change: (text: string | undefined) => string | undefined): void {
    const file = join(this.folder, path);
    try {
      const earlier = this.changed.get(path);
      const source = earlier?.after
        ? new SourceCode(earlier.after)
        : readSource(this.tree, file, Infinity);
      if (source && !(source instanceof SourceCode)) throw new Error(source.message);
      const text = change(source?.text);
      if (text === source?.text) return;
      const after = text && (source?.apply([{ range: [0, source.text.length], text }]) ?? text);
      this.changed.set(path, { file, before: earlier ? earlier.before : source?.raw, after });
    } catch (error) {
      const hint = "It was left as it is, and so was everything else. Fix it, and run this again.";
      throw new UsageError(`${path} cannot be read: ${messageOf(error)}`, hint);
    }
  }

  /**
   * Changes the mapping under one key, which goes if it ends up empty. Comments and formatting stay.
   * @param required Other keys that the file must have.
   */
  editJson(path: string, key: string, change: (mapping: Json) => Json, required: Json = {}): void {
    this.editText(path, (typed) => {
      const text = typed?.trim() ? typed : "{}\n";
      const settings = parseJson(text);
      if (!isRecord(settings)) throw new Error("It does not hold a JSON object.");
      const { [key]: old = {} } = settings;
      if (!isRecord(old)) throw new Error(`Its "${key}" is not a mapping.`);
      const mapping = change(structuredClone(old));
      if (JSON.stringify(mapping) === JSON.stringify(old)) return typed;
      const value = Object.keys(mapping).length > 0 ? mapping : undefined;
      return withJson(text, [], { ...required, ...settings, [key]: value });
    });
  }
}

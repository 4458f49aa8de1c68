import { join } from "node:path";
import { isExpected, isInside, messageOf, relativePath, SourceCode, UsageError } from "#kernel";
import type { FileFacts, Source } from "#kernel";

export interface Entry extends FileFacts {
  readonly name: string;
}

/** Files by absolute path: the disk, a Git snapshot, or one of those with unsaved changes. */
export interface Tree {
  stat(path: string): (FileFacts & { readonly size: number }) | undefined;
  /** Throws where the file cannot be read. */
  read(path: string): Uint8Array;
  /** Empty where there is no such folder. */
  list(folder: string): Entry[];
}

/** New contents by absolute path. `null` stands for a deleted file. */
export type Contents = ReadonlyMap<string, string | Uint8Array | null>;

/** `base` as it would be once `contents` are saved. */
export function overlay(base: Tree, contents: Contents): Tree {
  const present = [...contents.keys()].filter((path) => contents.get(path) !== null);
  const bytesOf = (content: string | Uint8Array) =>
    typeof content === "string" ? Buffer.from(content) : content;

  return {
    stat(path) {
      const content = contents.get(path);
      if (content === null) return undefined;
      if (content !== undefined) {
        return { type: "file", symlink: false, size: Buffer.byteLength(content) };
      }
      const holdsNew = () => present.some((file) => isInside(path, file));
      return (
        base.stat(path) ?? (holdsNew() ? { type: "folder", symlink: false, size: 0 } : undefined)
      );
    },

    read(path) {
      const content = contents.get(path);
      return content === undefined || content === null ? base.read(path) : bytesOf(content);
    },

    list(folder) {
      const kept = base
        .list(folder)
        .filter(({ name }) => contents.get(join(folder, name)) !== null);
      const entries = new Map(kept.map((entry) => [entry.name, entry]));
      for (const file of present.filter((path) => isInside(folder, path))) {
        const [name = "", ...below] = relativePath(folder, file).split("/");
        const type = below.length > 0 ? "folder" : "file";
        if (!entries.has(name)) entries.set(name, { name, type, symlink: false });
      }
      return [...entries.values()];
    },
  };
}

/** `first`, and those paths of `second` that it lacks and `isTaken` allows. Only `first` is listed. */
export function union(first: Tree, second: Tree, isTaken: (path: string) => boolean): Tree {
  const treeOf = (path: string) => (first.stat(path) || !isTaken(path) ? first : second);
  return {
    stat: (path) => treeOf(path).stat(path),
    read: (path) => treeOf(path).read(path),
    list: (folder) => first.list(folder),
  };
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Throws where the bytes are not UTF-8. */
export function decode(bytes: Uint8Array): SourceCode {
  try {
    return new SourceCode(utf8.decode(bytes));
  } catch {
    throw new UsageError("The file is not valid UTF-8.", "Save it as UTF-8.");
  }
}

/** Undefined where there is no such path. */
export function readSource(tree: Tree, path: string, maxSize = Infinity): Source | undefined {
  const facts = tree.stat(path);
  if (!facts) return undefined;
  if (facts.type !== "file") {
    return { message: `This is ${facts.symlink ? "a link to no file" : "not a regular file"}.` };
  }
  if (facts.size > maxSize) {
    return {
      message: `The file is larger than the limit of ${maxSize} bytes.`,
      hint: `It has ${facts.size} bytes. Split it, or raise "maxFileSize" in the config.`,
    };
  }
  try {
    return decode(tree.read(path));
  } catch (error) {
    return isExpected(error)
      ? { message: error.message, hint: error.hint }
      : { message: `The file cannot be read: ${messageOf(error).replace(/,.*/s, "")}.` };
  }
}

/** Empty where the file is missing or cannot be read. */
export function textIn(tree: Tree, path: string, maxSize?: number): string {
  const source = readSource(tree, path, maxSize);
  return source instanceof SourceCode ? source.text : "";
}

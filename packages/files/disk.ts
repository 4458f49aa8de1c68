import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import type { Dirent, Stats } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf } from "#kernel";
import type { FileFacts } from "#kernel";
import type { Tree } from "./tree.ts";

export const disk: Tree = {
  stat(path) {
    const own = attempt(() => lstatSync(path, { throwIfNoEntry: false }));
    if (!own) return undefined;
    const symlink = own.isSymbolicLink();
    const target = symlink ? attempt(() => statSync(path)) : own;
    return { type: typeOf(target), symlink, size: target?.size ?? 0 };
  },

  read: (path) => readFileSync(path),

  list(folder) {
    try {
      return readdirSync(folder, { withFileTypes: true }).map((entry) => {
        const symlink = entry.isSymbolicLink();
        const type = symlink ? disk.stat(join(folder, entry.name))?.type : typeOf(entry);
        return { name: entry.name, type: type ?? "other", symlink };
      });
    } catch (error) {
      if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return [];
      throw error;
    }
  },
};

/** Resolves symlinks as far as the path exists. */
export function realPath(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  const parent = dirname(path);
  return parent === path ? path : join(realPath(parent), basename(path));
}

/** Whether the user owns this file or folder, and nobody else may write to it. */
export function isPrivate(path: string): boolean {
  const { uid, mode } = statSync(path);
  return process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
}

function typeOf(entry: Stats | Dirent | undefined): FileFacts["type"] {
  if (entry?.isFile()) return "file";
  return entry?.isDirectory() ? "folder" : "other";
}

function attempt(stat: () => Stats | undefined): Stats | undefined {
  try {
    return stat();
  } catch {
    return undefined;
  }
}

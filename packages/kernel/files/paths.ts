import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";

/** With `/` on every system. */
export function relativePath(from: string, to: string): string {
  const path = to.startsWith(from + sep) ? to.slice(from.length + 1) : relative(from, to);
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  const way = relativePath(folder, path);
  return way !== ".." && !way.startsWith("../") && !isAbsolute(way);
}

/** Resolves symlinks as far as the path exists. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), basename(path));
  }
}

/** Orders by code unit, so that output is the same under every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

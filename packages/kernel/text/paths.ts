import { isAbsolute, relative, sep } from "node:path";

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

/** Orders by code unit, so that output is the same under every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

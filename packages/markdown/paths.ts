// Finds the files and folders that a document names.
import { memoize, repeatsIn } from "#kernel";
import type { Document, Line, Node, Range } from "#kernel";
import { findPaths } from "#plan";
import { LINK_TARGET, codeSpansOf, inside, visibleText } from "./prose.ts";

const everyPath = memoize((document: Document): Line[] => {
  const text = visibleText(document).replace(LINK_TARGET, (target) => " ".repeat(target.length));
  return findPaths(
    text,
    codeSpansOf(document).map(({ range }) => range),
  );
});

/**
 * The files, folders and globs that a document or one of its nodes names, in prose, tables and code
 * spans. Each is given once, where it first stands.
 */
export function pathsOf(document: Document, within?: Node & { readonly extent?: Range }): Line[] {
  const paths = inside(everyPath(document), within?.extent ? { range: within.extent } : within);
  const repeats = new Set(repeatsIn(paths, ({ text }) => text));
  return paths.filter((path) => !repeats.has(path));
}

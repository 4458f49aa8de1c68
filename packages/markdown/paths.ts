// Finds the files and folders that a document names.
import { distinctBy, memoize } from "#kernel";
import type { Document, Line, Node, Range } from "#kernel";
import { findPaths } from "#plan";
import { blank, codeSpansOf, inside, visibleText } from "./prose.ts";

/** The target of a link. It starts at the document and not at the root, so it is not read as a path. */
const LINK_TARGET = /\((?<=\]\()[^()\s]*\)/g;

const everyPath = memoize((document: Document): Line[] => {
  const code = codeSpansOf(document).map(({ range }) => range);
  return findPaths(visibleText(document).replace(LINK_TARGET, blank), code);
});

/**
 * The files, folders and globs that a document or one of its nodes names, in prose, tables and code
 * spans. Each is given once, where it first stands.
 */
export function pathsOf(document: Document, within?: Node & { readonly extent?: Range }): Line[] {
  const paths = inside(everyPath(document), within?.extent ? { range: within.extent } : within);
  return distinctBy(paths, ({ text }) => text);
}

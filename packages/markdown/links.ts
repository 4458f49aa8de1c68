// Finds links, and keeps them whole when files move.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { SourceCode } from "#kernel";
import type { Line, Range, TextEdit, Workspace } from "#kernel";
import { parseMarkdown } from "./document.ts";
import type { AnyBlock, Phrase } from "./nodes.ts";
import { descend } from "./parse/blocks.ts";
import { readInline } from "./parse/inline.ts";

const DEFINED = /\]:\s*<?((?<=<)[^<>\n]+|[^\s<>]+)/dg;
const ATTRIBUTE = /<(?:a|img)\s[^<>]*?\b(?:href|src)=["']([^"'<>]+)/dg;

/** The target of every link, image and link definition, as typed. Code holds none. */
export function linksOf(text: string): Line[] {
  const sourceCode = new SourceCode(text);
  const { preamble, sections } = parseMarkdown(sourceCode);
  const blocks = descend([...preamble, ...sections.flatMap((section) => section.blocks)]);
  return [...sections, ...blocks.flatMap(cellsOrSelf)].flatMap((node) => {
    const type = "type" in node ? node.type : "Paragraph";
    return targetsIn(sourceCode.getText(node), type).map(([start, end]): Line => {
      const range = [node.range[0] + start, node.range[0] + end] as const;
      return { range, text: sourceCode.text.slice(...range) };
    });
  });
}

function targetsIn(typed: string, type: string): readonly Range[] {
  const matching = (pattern: RegExp) =>
    [...typed.matchAll(pattern)].flatMap(({ indices }) => (indices?.[1] ? [indices[1]] : []));
  if (type === "Paragraph") return [...readInline(typed).targets, ...matching(ATTRIBUTE)];
  if (type === "Definition") return matching(DEFINED).slice(0, 1);
  return type === "Html" ? matching(ATTRIBUTE) : [];
}

/** Markup does not reach from one cell of a table into the next. */
function cellsOrSelf(node: AnyBlock): readonly (AnyBlock | Phrase)[] {
  return node.type === "Table" ? [node.header, ...node.rows].flatMap(({ cells }) => cells) : [node];
}

/**
 * The edits to the targets of links, by the paths that their files have now.
 * @param moves The new path of each file that moves, by its old one.
 * @param home The folder at which a link that starts with `/` starts.
 */
export function linkRepairs(
  workspace: Workspace,
  moves: ReadonlyMap<string, string>,
  home = ".",
): Map<string, TextEdit[]> {
  /** @param path The file that has the link. */
  function repair(link: string, path: string): string {
    const [, typed = "", suffix = ""] = /^([^#?]*)(.*)/s.exec(link) ?? [];
    const href = unescape(typed);
    if (href === "" || /^[a-z][\w+.-]*:|^\/\//i.test(href)) return link;
    const isRooted = href.startsWith("/");
    const startOf = (file: string) => (isRooted ? home : posix.dirname(file));
    const target = posix.join(startOf(path), href);
    const [newStart, newTarget] = [startOf(moves.get(path) ?? path), moves.get(target) ?? target];
    if (newStart === startOf(path) && newTarget === target) return link;

    const way = pathBetween(workspace, newStart, newTarget) + (href.endsWith("/") ? "/" : "");
    const lead = isRooted ? "/" : href.startsWith("./") && !way.startsWith(".") ? "./" : "";
    const needsEncoding = href !== typed || (way.includes(" ") && !typed.includes(" "));
    return lead + (needsEncoding ? encodeURI(way) : way) + suffix;
  }

  // The start of a name is the same in every link to it, however the rest is encoded.
  const starts = [...moves.keys()].map((path) => posix.basename(path).replace(/[^\w.-].*/s, ""));
  const repairs = new Map<string, TextEdit[]>();
  for (const path of new Set([...moves.keys(), ...workspace.find("**/*.md")])) {
    const text = workspace.read(path) ?? "";
    if (!moves.has(path) && !starts.some((start) => text.includes(start))) continue;
    const edits = linksOf(text).flatMap(({ range, text: link }) => {
      const repaired = repair(link, path);
      return repaired === link ? [] : { range, text: repaired };
    });
    if (edits.length > 0) repairs.set(path, edits);
  }
  return repairs;
}

/** The way from a folder to a file. Either may lie above the workspace root. */
export function pathBetween({ root }: Workspace, folder: string, target: string): string {
  const absolute = (path: string) => posix.join("/", root.replaceAll("\\", "/"), path);
  return posix.relative(absolute(folder), absolute(target)) || ".";
}

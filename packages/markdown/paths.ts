// Finds the files and folders that a document names.
import { repeatsIn } from "#blocks";
import { memoize } from "#kernel";
import type { Document, Line, Node } from "#kernel";
import { codeSpansOf, inside, visibleText } from "./prose.ts";

/** A run of the characters that paths and globs are made of. */
const WORD =
  /(?:[\p{L}\p{N}_@$~.+*/\\:#%=?-]|\{[^{}\s]{1,200}\}|\[[\w.]{1,40}\](?=[/.])|(?<=\/)\([\w-]{1,40}\))+/gu;
/** Emphasis, the end of a sentence, and a line or a symbol after the name. */
const LEADING = /^(?:\*{1,2}(?![*/.])|_(?=.*_$)|\.\/)+/;
const TRAILING = /(?<=[^/*])[*_]{1,2}[.:]?$|(?::L?\d|::|#).*|[.:?]{1,3}$/;
const EXTENSION = /\.(?:[a-z][a-z\d]{0,9}|\{[\w,.]+\})$/;
/** Without a folder, only these tell `index.ts` from `user.name`. */
const KNOWN_EXTENSION =
  /\.(?:[cm]?[jt]sx?|py|rs|go|java|kts?|swift|rb|php|cs|cc?|cpp|hp{0,2}|exs?|dart|scala|lua|vue|svelte|astro|sh|ps1|sql|proto|prisma|tf|html|s?css|mdx?|org|txt|json[cl]?|ya?ml|toml|xml|ini|cfg|conf|lock|gradle|csproj)$/;
const KNOWN_NAME =
  /^(?:(?:Docker|Make|Gem|Rake|Just|Proc)file|\.(?:env|gitignore|gitattributes|editorconfig|[a-z]+rc)(?:\.\w+)?|go\.mod)$/;
/** An address, a route, an option, a package, a variable or an escape. */
const NO_PATH = /^[-/~@$]|[:=?%\\]|\/\/|^[\w-]+(?:\.[\w-]+)*\.(?:com|org|io|dev|net)\//;

function isPath(word: string, isCode: boolean): boolean {
  if (NO_PATH.test(word) || word.length > 300) return false;
  const name = word.slice(word.lastIndexOf("/") + 1);
  const isFile = KNOWN_NAME.test(name) || (KNOWN_EXTENSION.test(name) && !/^\.\w+$/.test(name));
  // In prose, "Node.js" and "React/Next.js" are products.
  if (!isCode && /^[A-Z][a-z]+\.js$/.test(name) && !/^[a-z.]/.test(word)) return false;
  if (!word.includes("/")) return isFile;
  // "and/or" and "read/write/delete" are words.
  const isFolder = /^[\w.][^/]*\/(?:.*\/)?\*{0,2}$/.test(word) && /[a-z]/.test(word);
  return (
    isFile ||
    isFolder ||
    (isCode && (EXTENSION.test(name) || /^\.?[a-z][\w.-]*\/[a-z_]/.test(word)))
  );
}

const everyPath = memoize((document: Document): Line[] => {
  // A link's target is given from the document, and not from the root.
  const text = visibleText(document).replace(/(?<=\])\([^()\s]*\)/g, (target) =>
    " ".repeat(target.length),
  );
  const spans = new Map(codeSpansOf(document).map(({ range }) => [range[0], range[1]]));
  return [...text.matchAll(WORD)].flatMap(({ 0: found, index }) => {
    if (found.length > 400 || !/[./]|file/.test(found)) return [];
    const lead = LEADING.exec(found)?.[0] ?? "";
    const word = found.slice(lead.length).replace(TRAILING, "");
    const start = index + lead.length;
    const isCode = spans.get(index) === index + found.length;
    const isCall = text[index + found.length] === "(" && !word.includes("/");
    const path = isCode && !word.includes("\\") ? word : word.replace(/\\(?=[_*])/g, "");
    return isPath(path, isCode) && !isCall
      ? { text: path, range: [start, start + word.length] }
      : [];
  });
});

/**
 * The files, folders and globs that a document or one of its nodes names, in prose, tables and code
 * spans. Each is given once, where it first stands.
 */
export function pathsOf(document: Document, within?: Node): Line[] {
  const paths = inside(everyPath(document), within);
  const repeats = new Set(repeatsIn(paths, ({ text }) => text));
  return paths.filter((path) => !repeats.has(path));
}

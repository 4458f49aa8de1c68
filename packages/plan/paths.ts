// Tells the files and folders that a text names from its other words.
import type { Line, Range } from "#kernel";

/** A run of the characters that paths and globs are made of. */
const WORD =
  /(?:[\p{L}\p{N}_@$~.+*/\\:#%=?-]|\{[^{}\s]{1,200}\}|\[[\w.]{1,40}\](?=[/.])|(?<=\/)\([\w-]{1,40}\))+/gu;
/** Emphasis, the end of a sentence, a line or a symbol after the name, and words with no space around them. */
const LEADING =
  /^(?:\*{1,2}(?![*/.])|_(?=.*_$)|\.\/|[\u3040-\u9fff]{1,200}(?=[a-z][\w.-]{0,80}[/\\]))+/;
const TRAILING =
  /(?<=[^/*])[*_]{1,2}[.:]?$|(?::L?\d|::|#|(?<=\.[a-z]{1,5})[\u3040-\u9fff]).*|[.:?]{1,3}$/;

const EXTENSION = /\.(?:[a-z][a-z\d]{0,9}|\{[\w,.]+\})$/;
/** Without a folder, only these tell `index.ts` from `user.name`. */
const KNOWN_EXTENSION =
  /\.(?:[cm]?[jt]sx?|py|rs|go|java|kts?|swift|rb|php|cs|cc?|cpp|hp{0,2}|exs?|dart|scala|lua|vue|svelte|astro|sh|ps1|sql|proto|prisma|tf|html|s?css|mdx?|org|txt|json[cl]?|ya?ml|toml|xml|ini|cfg|conf|lock|gradle|csproj)$/;
const KNOWN_NAME =
  /^(?:(?:Docker|Make|Gem|Rake|Just|Proc)file|\.(?:env|gitignore|gitattributes|editorconfig|[a-z]+rc)(?:\.\w+)?|go\.mod)$/;
/** An address, a route, an option, a package, a variable or an escape. */
const NO_PATH = /^[-/~@$]|[:=?%\\]|\/\/|^[\w-]+(?:\.[\w-]+)*\.(?:com|org|io|dev|net)\//;

/** A code span such as `docs/User Guide.md`, which is not a command with a file as its argument. */
const WITH_SPACES =
  /^(?!\.\/|bin\/|scripts?\/)(?:[\w.-]+\/)+[\p{L}\p{N}_-]+(?: [\p{L}\p{N}][\p{L}\p{N}_-]*)+\.[a-z]{2,5}$/u;
const WINDOWS_PATH = /^[\w.-]+(?:\\[a-z\d][\w.-]*)+$/i;

function isPath(word: string, isCode: boolean): boolean {
  if (NO_PATH.test(word) || word.length > 300) return false;
  const name = word.slice(word.lastIndexOf("/") + 1);
  const isFile = KNOWN_NAME.test(name) || (KNOWN_EXTENSION.test(name) && !/^\.\w+$/.test(name));
  // In prose, "Node.js" and "React/Next.js" are products.
  if (!isCode && /^[A-Z][a-z]+\.js$/.test(name) && !/^[a-z.]/.test(word)) return false;
  if (!word.includes("/")) return isFile;
  // "and/or" and "read/write/delete" are words.
  const isFolder = /^[\w.][^/]*\/(?:.*\/)?\*{0,2}$/.test(word) && /[a-z]/.test(word);
  const isTypedAsPath = isCode && (EXTENSION.test(name) || /^\.?[a-z][\w.-]*\/[a-z_]/.test(word));
  return isFile || isFolder || isTypedAsPath;
}

/** Most words have no slash or dot, so only the text between the spaces around one is read. */
function* likelyWords(text: string) {
  const sign = /(?:\/|\.[\w{]|file\b)[^\0- ]*/g;
  for (let match = sign.exec(text); match; match = sign.exec(text)) {
    let start = match.index;
    while (start > 0 && text.charCodeAt(start - 1) > 32) start--;
    for (const { 0: found, index } of text.slice(start, sign.lastIndex).matchAll(WORD))
      yield { found, index: start + index };
  }
}

/**
 * @param code The contents of the text's code spans, in which more passes for a path.
 * @param isKnown Tells a path that does not look like one, such as the folder `src/cart`.
 */
export function findPaths(
  text: string,
  code: readonly Range[],
  isKnown?: (word: string) => boolean,
): Line[] {
  const spans = new Map(code);
  const spaced = code.filter(
    ([start, end]) => end - start < 200 && WITH_SPACES.test(text.slice(start, end)),
  );
  const words = [...likelyWords(text)].filter(
    ({ index }) => !spaced.some(([start, end]) => start <= index && index < end),
  );
  const paths = words.flatMap(({ found, index }): Line | Line[] => {
    if (found.length > 400 || !/[./]|file/.test(found)) return [];
    const lead = LEADING.exec(found)?.[0] ?? "";
    const word = found.slice(lead.length).replace(TRAILING, "");
    const start = index + lead.length;
    const isCode = spans.get(index) === index + found.length;
    const isCall = text[index + found.length] === "(" && !word.includes("/");
    const path = WINDOWS_PATH.test(word)
      ? word.replaceAll("\\", "/")
      : word.replace(/\\(?=[_*])/g, "");
    if (isCall || !(isPath(path, isCode) || isKnown?.(path))) return [];
    return { text: path, range: [start, start + word.length] };
  });
  const whole = spaced.map((range) => ({ text: text.slice(...range), range }));
  return [...paths, ...whole].sort((a, b) => a.range[0] - b.range[0]);
}

/** The files, folders and globs that a text names, each once. Code is marked as in Markdown or Org. */
export function pathsIn(text: string, isKnown?: (word: string) => boolean): string[] {
  const code: Range[] = [];
  const bare = text.replace(
    /(?<![\w=~`])([`=~])([^\s`=~]{1,400})\1/g,
    (_, __, inner: string, at: number) => {
      code.push([at + 1, at + 1 + inner.length]);
      return ` ${inner} `;
    },
  );
  return [...new Set(findPaths(bare, code, isKnown).map((path) => path.text))];
}

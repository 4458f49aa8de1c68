import { posix } from "node:path";
import { lazy } from "../lazy.ts";
import { cached } from "../memoize.ts";

const picomatch = lazy<typeof import("picomatch")>("picomatch");

const excludes = (glob: string) => glob.startsWith("!");

/** A glob that matches this very path, whatever characters it has. */
export function escapeGlob(path: string): string {
  return path.replace(/[*?[\]{}()|\\]|^!/g, "\\$&");
}

/** A path that a simple glob matches. */
export function examplePath(glob: string): string {
  const chosen = glob.replace(/\{([^{},]*)(?:,[^{}]*)?\}/g, "$1").replace(/\[(\w)[^[\]]*\]/g, "$1");
  return chosen.replaceAll("**/", "").replace(/\*+/g, "example").replaceAll("?", "x");
}

/** Matches paths against a list of globs, in which `!` excludes. */
export class Globs {
  private readonly included: readonly Pattern[];
  private readonly excluded: readonly Pattern[];

  constructor(readonly patterns: readonly string[]) {
    this.included = patterns.filter((glob) => !excludes(glob)).map(patternOf);
    this.excluded = patterns.filter(excludes).map((glob) => patternOf(glob.slice(1)));
  }

  /** Globs in which a folder's name, with or without a final slash, stands for all it holds. */
  static withContents(patterns: readonly string[]): Globs {
    const bare = patterns.map((glob) => glob.replace(/^(!?)\//, "$1").replace(/\/$/, ""));
    return new Globs(bare.flatMap((glob) => (glob.endsWith("**") ? [glob] : [glob, `${glob}/**`])));
  }

  /** Globs for files of the same names in other folders, or else for `inside` those folders. */
  movedTo(folders: readonly string[], inside?: readonly string[]): Globs {
    const names = this.included.map(({ glob }) => `**/${posix.basename(glob)}`);
    const moved = folders
      .map(escapeGlob)
      .flatMap((folder) => (inside ?? names).map((glob) => posix.join(folder, glob)));
    return new Globs([...new Set(moved), ...this.patterns.filter(excludes)]);
  }

  /** The fixed folders that the globs start with. */
  get folders(): string[] {
    return this.included.map((pattern) => pattern.folder).filter((folder) => folder !== "");
  }

  get hasExceptions(): boolean {
    return this.excluded.length > 0;
  }

  match(path: string): boolean {
    const matches = (pattern: Pattern) => pattern.match(path);
    return this.included.some(matches) && !this.excluded.some(matches);
  }
}

/** The kinds of a pack often have the same globs. */
const parsed = new Map<string, Pattern>();

function patternOf(glob: string): Pattern {
  return cached(parsed, glob, () => new Pattern(glob));
}

/** A glob's fixed text settles most matches, so most runs never load picomatch. */
class Pattern {
  readonly folder: string;
  readonly glob: string;
  private readonly ending: string;
  /** Text that every match has somewhere. */
  private readonly words: readonly string[];
  private compiled: ((path: string) => boolean) | undefined;

  constructor(glob: string) {
    this.glob = glob.replace(/^\.\//, "");
    const fixed = /^(?:[^*?[({|\\]|\\[^/])*(?=\/)/.exec(this.glob)?.[0] ?? "";
    this.folder = fixed.replace(/\\(.)/g, "$1");
    this.ending = /(?<![\w.-])[\w.-]*$/.exec(this.glob)?.[0] ?? "";
    const plain = this.glob.includes("|") ? "" : this.glob.replace(/[[({\\].*/s, "");
    this.words = plain.match(/\w+/g) ?? [];
  }

  match(path: string): boolean {
    const { glob, folder, ending, words } = this;
    if (!path.startsWith(folder) || !path.endsWith(ending)) return false;
    if (!words.every((word) => path.includes(word))) return false;
    // `**` does not cross `..`, yet a file named from outside the root should match it.
    const tried = folder === "" ? path.replace(/^(?:\.\.\/)+/, "_/") : path;
    return (this.compiled ??= compile(glob))(tried);
  }
}

const WILDCARDS: Readonly<Record<string, string>> = {
  "**/": "(?:[^/]+/)*",
  "/**": "(?:/[^/]+)*",
  "*": "[^/]*",
  ".": "\\.",
  "{": "(?:",
  ",": "|",
  "}": ")",
};
const SIMPLE_NAME = /^(?:\*\*|(?!\.+$|.*\*\*)(?:[\w.*-]|\[0-9\]|\{\w+(?:,\w+)+\})+)$/;
/** It has an empty name, `.` or `..`, or a control character. Wildcards treat these apart. */
const ODD_PATH = /(?:^|\/)\.{0,2}(?:\/|$)|[^ -\u2027\u202a-\uffff]/;

/** Loading picomatch takes a tenth of a hook's time, so the usual globs and paths do without it. */
function compile(glob: string): (path: string) => boolean {
  let matcher: ((path: string) => boolean) | undefined;
  const byLibrary = (path: string) =>
    (matcher ??= picomatch()(glob, { dot: true, posix: true }))(path);
  const isSimple =
    glob.split("/").every((name) => SIMPLE_NAME.test(name)) &&
    !/^\*\*$|\*\/\*\*$|\*\.\*/.test(glob);
  if (!isSimple) return byLibrary;
  const pattern = new RegExp(
    `^${glob.replace(/\/\*\*$|\*\*\/|[*.{,}]/g, (sign) => WILDCARDS[sign] ?? "")}$`,
  );
  return (path) => (ODD_PATH.test(path) ? byLibrary(path) : pattern.test(path));
}

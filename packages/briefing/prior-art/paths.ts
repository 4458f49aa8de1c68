// Tells whether a fact names a file, or a folder or glob that holds it.
import { covers, Globs } from "#kernel";

/** How a fact names a file. The longer `named` is, the closer the two are. */
export interface Overlap {
  readonly named: string;
  readonly exact: boolean;
}

/** What may stand before a path in prose: no part of a longer path, though `./` and `../` may. */
const STARTS_PATH = /(?:^|[^\w@./-])(?:\.{1,2}\/)*$/;
const ENDS_FILE = /^(?![\w-]|\.\w)/;
/** A folder is named as a whole where nothing deeper follows it. */
const ENDS_FOLDER = /^(?:\/(?![\w@*{[-]|\.\w)|(?![\w/-]|\.\w))/;
const PATH_LIKE = /[\w@./*{},-]+/g;

/** @param files From the workspace root. */
export function overlapInText(text: string, files: readonly string[]): Overlap | undefined {
  const globs = text.includes("*") ? globsIn(text) : [];
  return closest(
    files.flatMap((file): Overlap[] => {
      if (spellingsOf(file).some((spelling) => mentions(text, spelling, ENDS_FILE)))
        return [{ named: file, exact: true }];
      if (mentions(text, file, /^\//)) return [{ named: `${file}/`, exact: true }];
      // Without its slash, a folder at the top is as likely an ordinary word, such as "docs".
      const folders = foldersOf(file).filter((folder) =>
        mentions(text, folder, ENDS_FOLDER, folder.includes("/") ? "" : "/"),
      );
      const holders = [...folders.map((folder) => `${folder}/`), ...matching(globs, file)];
      return holders.map((named) => ({ named, exact: false }));
    }),
  );
}

/** For a list that holds only paths, such as the files of a card. */
export function overlapInList(
  entries: readonly string[],
  files: readonly string[],
): Overlap | undefined {
  return closest(
    entries.flatMap((named) => {
      const bare = named.replaceAll("\\", "/").replace(/^\.\/|\/$/g, "");
      const isShared = (file: string) => covers(bare, file) || bare.startsWith(`${file}/`);
      return files.filter(isShared).map((file) => ({ named, exact: file === bare }));
    }),
  );
}

function closest(overlaps: readonly Overlap[]): Overlap | undefined {
  return overlaps.toSorted((a, b) => closeness(b) - closeness(a))[0];
}

export function closeness({ named, exact }: Overlap): number {
  return exact ? 1000 : named.replace(/\*.*/, "").split("/").length;
}

function mentions(text: string, path: string, ending: RegExp, follower = ""): boolean {
  const sought = path + follower;
  for (let at = text.indexOf(sought); at !== -1; at = text.indexOf(sought, at + 1)) {
    const [before, end] = [text.slice(Math.max(0, at - 30), at), at + path.length];
    if (STARTS_PATH.test(before) && ending.test(text.slice(end, end + 3))) return true;
  }
  return false;
}

/** A name such as `install` is an ordinary word too, unless it is marked as a path. */
function spellingsOf(file: string): string[] {
  return /^[a-z]+$/.test(file) ? [`./${file}`, `\`${file}\``] : [file];
}

function foldersOf(file: string): string[] {
  const segments = file.split("/");
  const folders = segments.slice(1).map((_, index) => segments.slice(0, index + 1).join("/"));
  return folders.filter((folder) => !folder.endsWith(".."));
}

/** Only those that start at a folder, since stars in prose are mostly emphasis. */
function globsIn(text: string): string[] {
  const words = (text.match(PATH_LIKE) ?? []).filter((word) => word.length < 200);
  return words
    .filter((word) => /^[\w@.][^*/]*\/.*\*/.test(word))
    .map((w) => w.replace(/[.,]$/, ""));
}

function matching(globs: readonly string[], file: string): string[] {
  return globs.filter((glob) => new Globs([glob]).match(file));
}

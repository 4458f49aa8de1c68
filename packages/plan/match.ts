// Finds the files that a plan means by a path, which real plans often get a little wrong.
import { posix } from "node:path";
import { cached, Globs, groupBy } from "#kernel";

export interface Match {
  /** Paths in the repository. */
  readonly files: readonly string[];
  /** Whether it names one file, and no folder or glob. */
  readonly isFile: boolean;
  /** It could mean any one of several files, or not be a file at all. */
  readonly isUnclear: boolean;
}

const compiled = new Map<string, Globs>();
/** Many folders have a file of such a name, so it says nothing without its folder. */
const STOCK_NAME = /^(?:\+?page|index|route|\+?layout|mod|init|main)$/;
const SAME_LANGUAGE = [/\.[cm]?[jt]sx?$/, /\.ya?ml$/];

/** Some files of a repository, to be found by the names that a plan gives them. */
export class FileIndex {
  private readonly byStem: ReadonlyMap<string, readonly string[]>;
  private readonly folders = new Set<string>();
  private readonly matches = new Map<string, Match>();

  constructor(private readonly paths: ReadonlySet<string>) {
    this.byStem = groupBy(paths, stemOf);
    for (const path of paths) {
      let folder = posix.dirname(path);
      for (; folder !== "." && !this.folders.has(folder); folder = posix.dirname(folder))
        this.folders.add(folder);
    }
  }

  /** @param root The root of the plan's workspace, as a path in the repository. */
  match(root: string, named: string): Match {
    return cached(this.matches, `${root}\0${named}`, () => this.find(root, named));
  }

  private find(root: string, named: string): Match {
    const places = [posix.join(root, named), posix.normalize(named)];
    // A submodule stands for every file in it.
    const exact = places.flatMap(withFolders).find((place) => this.paths.has(place));
    if (exact !== undefined) return { files: [exact], isFile: true, isUnclear: false };

    const folder = places.find((place) => this.folders.has(place.replace(/\/$/, "")));
    if (folder === undefined && !/[*{]|\/$/.test(named)) return this.lookalikes(named);
    const areas = folder ? [folder] : this.areasBelow(root, named);
    const files = [...this.paths].filter((path) => areas.some((area) => covers(area, path)));
    return { files, isFile: false, isUnclear: false };
  }

  /** The same name in another folder, with another extension, or as a folder. */
  private lookalikes(named: string): Match {
    const folderOf = (path: string) => posix.basename(posix.dirname(path));
    const isStock = STOCK_NAME.test(stemOf(named)) && named.includes("/");
    const isSameType = (path: string) =>
      posix.extname(path) === posix.extname(named) ||
      SAME_LANGUAGE.some((type) => type.test(path) && type.test(named));
    const all = (this.byStem.get(stemOf(named)) ?? []).filter(
      (path) => folderOf(path) === folderOf(named) || (!isStock && isSameType(path)),
    );
    const sameEnd = all.filter((path) => path.endsWith(`/${named}`));
    const asFolder = named.slice(0, named.length - posix.extname(named).length);
    const inside = this.folders.has(asFolder) ? this.match(".", asFolder).files : [];
    const files = sameEnd.length > 0 ? sameEnd : [...all, ...inside];
    // With no extension and no such file, it is as likely a package or a route.
    const isUnclear =
      files.length > 1 || (files.length === 0 && !/\.[a-zA-Z]\w*$|[A-Z][a-z]+file$/.test(named));
    return { files, isFile: true, isUnclear };
  }

  /** A plan often names a folder, or `*.ts`, from somewhere below the root. */
  private areasBelow(root: string, named: string): string[] {
    if (/[*{]/.test(named)) return [posix.join(root, "**", named)];
    return [...this.folders].filter((folder) => `${folder}/`.endsWith(`/${named}`));
  }
}

/** A file's name less its extension and a migration's number, however its words are joined. */
function stemOf(path: string): string {
  const name = posix.basename(path, posix.extname(path)).toLowerCase();
  return name.replace(/\.spec$/, ".test").replace(/^\d+[-_](?=[a-z])|\.svelte$|[-_]/g, "");
}

function withFolders(path: string): string[] {
  const folder = posix.dirname(path);
  return folder === posix.dirname(folder) ? [path] : [path, ...withFolders(folder)];
}

/** Whether what a plan names, be it a file, a folder or a glob, takes in this path. */
export function covers(named: string, path: string): boolean {
  const bare = named.replace(/^\.\/|\/$/g, "");
  if (bare === "." || `${path}/`.startsWith(`${bare}/`)) return true;
  return /[*{]/.test(bare) && cached(compiled, bare, () => Globs.withContents([bare])).match(path);
}

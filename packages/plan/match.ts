// Finds the changed files that a plan means by a path, which real plans often get a little wrong.
import { posix } from "node:path";
import { cached, Globs } from "#kernel";

export interface Match {
  /** Paths in the repository. */
  readonly files: readonly string[];
  /** Whether it names one file, and no folder or glob. */
  readonly isFile: boolean;
  /** It could mean several files, of which some have changed, or not be a file at all. */
  readonly isUnclear?: boolean;
}

const compiled = new Map<string, Globs>();

export class ChangedFiles {
  /** By each file's path and, if it has moved, by its earlier one. */
  private readonly byPath = new Map<string, string>();
  private readonly byName = new Map<string, string[]>();
  private readonly folders = new Set<string>();
  private readonly matches = new Map<string, Match>();

  /** @param existing The files of the repository. */
  constructor(
    changed: readonly { path: string; from?: string | undefined }[],
    existing: readonly string[],
  ) {
    for (const { path, from = path } of changed) this.byPath.set(from, path).set(path, path);
    for (const path of new Set([...existing, ...this.byPath.keys()])) {
      cached(this.byName, posix.basename(path), () => []).push(path);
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
    const sameName = this.byName.get(posix.basename(named)) ?? [];
    const exact = places.find((place) => sameName.includes(place));
    if (exact !== undefined) return { files: this.among([exact]), isFile: true };

    const bare = named.replace(/\/$/, "");
    const isGlob = /[*{]/.test(named);
    const folder = places.find((place) => this.folders.has(place.replace(/\/$/, "")));
    if (folder !== undefined || isGlob || bare !== named) {
      // A plan often names a folder, or `*.ts`, from somewhere below the root.
      const areas = folder
        ? [folder]
        : isGlob
          ? [posix.join(root, "**", named)]
          : this.endingIn(bare);
      const inside = [...this.byPath.keys()].filter((path) =>
        areas.some((area) => covers(area, path)),
      );
      return { files: this.among(inside), isFile: false };
    }

    const sameEnd = sameName.filter((path) => path.endsWith(`/${named}`));
    const candidates = sameEnd.length > 0 ? sameEnd : sameName;
    const isLone = new Set(candidates.map((path) => this.byPath.get(path) ?? path)).size === 1;
    if (isLone) return { files: this.among(candidates), isFile: true };
    // With no extension and no such file, it is as likely a package or a route.
    const isUnclear = this.among(sameEnd).length > 0 || !/\.[a-z]\w*$|file$/i.test(named);
    return { files: [], isFile: true, isUnclear };
  }

  private endingIn(name: string): string[] {
    return [...this.folders].filter((folder) => folder.endsWith(`/${name}`));
  }

  private among(paths: readonly string[]): string[] {
    return paths.flatMap((path) => this.byPath.get(path) ?? []);
  }
}

/** Whether what a plan names, be it a file, a folder or a glob, takes in this path. */
export function covers(named: string, path: string): boolean {
  const bare = named.replace(/^\.\/|\/$/g, "");
  if (bare === "." || `${path}/`.startsWith(`${bare}/`)) return true;
  return /[*{]/.test(bare) && cached(compiled, bare, () => Globs.withContents([bare])).match(path);
}

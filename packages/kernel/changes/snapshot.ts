import { basename, dirname, extname, join, posix } from "node:path";
import type { Repository } from "../files/git.ts";
import { isInside, realPath, relativePath } from "../files/paths.ts";
import { disk } from "../files/tree.ts";
import type { Entry, Tree } from "../files/tree.ts";
import { cached } from "../memoize.ts";

/** Git's entries by their path in the repository. */
export type Listing = ReadonlyMap<string, { readonly mode: string; readonly object: string }>;

const SYMLINK = "120000";
const SUBMODULE = "160000";
const FOLDER = { type: "folder", symlink: false, size: 0 } as const;

/** A commit or the index, as a tree. A file that Git says is unchanged is read from the disk. */
export class Snapshot implements Tree {
  private readonly blobsByExtension = new Map<string, ReadonlyMap<string, Uint8Array>>();
  private readonly realFolders = new Map<string, string>();
  private folders: ReadonlyMap<string, ReadonlySet<string>> | undefined;

  /** @param differing The paths at which the working tree differs from `listing`. */
  constructor(
    private readonly repository: Repository,
    private readonly listing: Listing,
    private readonly differing: ReadonlySet<string>,
  ) {}

  stat(path: string): ReturnType<Tree["stat"]> {
    const name = this.nameOf(path);
    if (name === undefined) return disk.stat(path);
    const entry = this.listing.get(name);
    if (!entry) return this.children().has(name) ? FOLDER : undefined;
    if (entry.mode === SUBMODULE) return FOLDER;
    const blob = this.blob(name);
    return blob ? { type: "file", symlink: false, size: blob.length } : disk.stat(path);
  }

  read(path: string): Uint8Array {
    const name = this.nameOf(path);
    return (name === undefined ? undefined : this.blob(name)) ?? disk.read(path);
  }

  list(folder: string): Entry[] {
    const name = this.nameOf(folder);
    if (name === undefined) return disk.list(folder);
    return [...(this.children().get(name) ?? [])].map((child) => {
      const mode = this.listing.get(posix.join(name, child))?.mode;
      const symlink = mode === SYMLINK;
      if (symlink)
        return { name: child, symlink, type: this.stat(join(folder, child))?.type ?? "other" };
      return { name: child, symlink, type: mode && mode !== SUBMODULE ? "file" : "folder" };
    });
  }

  /** Undefined for a path that is no part of the working tree, and so has only one version. */
  private nameOf(path: string): string | undefined {
    const { root, commonDir } = this.repository;
    const folder = cached(this.realFolders, dirname(path), () => realPath(dirname(path)));
    let real = join(folder, basename(path));
    const mode = this.listing.get(relativePath(root, real))?.mode;
    if (mode === undefined || mode === SYMLINK) real = realPath(real);
    if (!isInside(root, real) || isInside(commonDir, real)) return undefined;
    return relativePath(root, real) || ".";
  }

  /** One process fetches every differing file of a type, however many there are. */
  private blob(name: string): Uint8Array | undefined {
    if (!this.differing.has(name)) return undefined;
    const extension = extname(name);
    const blobs = cached(this.blobsByExtension, extension, () => {
      const objects = [...this.differing].flatMap((path) => {
        const entry = extname(path) === extension ? this.listing.get(path) : undefined;
        return entry?.mode.startsWith("100") ? [entry.object] : [];
      });
      return this.repository.blobs(objects);
    });
    return blobs.get(this.listing.get(name)?.object ?? "");
  }

  private children(): ReadonlyMap<string, ReadonlySet<string>> {
    if (this.folders) return this.folders;
    const folders = new Map<string, Set<string>>([[".", new Set()]]);
    for (const file of this.listing.keys()) {
      for (let path = file; path !== "."; path = posix.dirname(path)) {
        cached(folders, posix.dirname(path), () => new Set()).add(posix.basename(path));
      }
    }
    return (this.folders = folders);
  }
}

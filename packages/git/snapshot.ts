import { basename, dirname, join, posix } from "node:path";
import { disk, realPath } from "#files";
import type { Entry, Tree } from "#files";
import { cached, isInside, relativePath } from "#kernel";
import { blobReader } from "./blobs.ts";
import type { Stored } from "./blobs.ts";
import { storedFile } from "./listing.ts";
import type { Listing } from "./listing.ts";
import type { Repository } from "./repository.ts";

const SYMLINK = "120000";
const SUBMODULE = "160000";
const FOLDER = { type: "folder", symlink: false, size: 0 } as const;

/** A commit or the index, as a tree. A file that Git says is unchanged is read from the disk. */
export class Snapshot implements Tree {
  private readonly realFolders = new Map<string, string>();
  private folders: ReadonlyMap<string, ReadonlySet<string>> | undefined;

  /** @param differing The paths at which the working tree differs from `listing`. */
  constructor(
    private readonly repository: Repository,
    private readonly listing: Listing,
    private readonly differing: ReadonlySet<string>,
    private readonly readBlob = blobReader(repository, () =>
      [...differing].flatMap((path) => storedFile(path, listing.get(path))),
    ),
  ) {}

  stat(path: string): ReturnType<Tree["stat"]> {
    const name = this.nameOf(path);
    if (name === undefined) return disk.stat(path);
    const entry = this.listing.get(name);
    if (!entry) return this.children().has(name) ? FOLDER : undefined;
    if (entry.mode === SUBMODULE) return FOLDER;
    const stored = this.stored(name);
    if (!stored) return disk.stat(path);
    const { readBlob } = this;
    return {
      type: "file",
      symlink: false,
      // A filter may fetch a large file from a server, so it runs only once the size is asked for.
      get size() {
        return readBlob(stored)?.length ?? 0;
      },
    };
  }

  read(path: string): Uint8Array {
    const name = this.nameOf(path);
    const stored = name === undefined ? undefined : this.stored(name);
    return (stored && this.readBlob(stored)) ?? disk.read(path);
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

  /** Undefined for a path that is not part of the working tree, and so has only one version. */
  private nameOf(path: string): string | undefined {
    const { root, commonDir } = this.repository;
    const folder = cached(this.realFolders, dirname(path), () => realPath(dirname(path)));
    let real = join(folder, basename(path));
    const mode = this.listing.get(relativePath(root, real))?.mode;
    if (mode === undefined || mode === SYMLINK) real = realPath(real);
    if (!isInside(root, real) || isInside(commonDir, real)) return undefined;
    return relativePath(root, real) || ".";
  }

  /** Undefined unless the text has to come from Git. */
  private stored(name: string): Stored | undefined {
    return this.differing.has(name) ? storedFile(name, this.listing.get(name))[0] : undefined;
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

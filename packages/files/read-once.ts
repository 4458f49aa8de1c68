import { cached } from "#kernel";
import { disk } from "./disk.ts";
import type { Tree } from "./tree.ts";

/** The disk, with each file read once, so that an edit is applied to the text it was made for. */
export class ReadOnce implements Tree {
  private readonly stats = new Map<string, ReturnType<Tree["stat"]>>();
  private readonly contents = new Map<string, Uint8Array>();

  stat(path: string) {
    return cached(this.stats, path, () => disk.stat(path));
  }

  read(path: string) {
    return cached(this.contents, path, () => disk.read(path));
  }

  list(folder: string) {
    return disk.list(folder);
  }

  /** Whether any answer that was given is now out of date. */
  hasChanged(): boolean {
    try {
      return (
        [...this.stats].some(([path, stat]) => stat?.type !== disk.stat(path)?.type) ||
        [...this.contents].some(([path, bytes]) => Buffer.compare(bytes, disk.read(path)) !== 0)
      );
    } catch {
      return true;
    }
  }
}

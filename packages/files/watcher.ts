import { statSync, watch } from "node:fs";
import type { FSWatcher } from "node:fs";
import { join } from "node:path";
import { messageOf } from "#kernel";
import { LOCK_NAME } from "./write/lock.ts";

/** An editor saves a file in several steps, and a person types in bursts. */
const SETTLE_MS = 60;

/**
 * Repeats a job whenever a folder that it looked at changes. Each folder is watched by itself,
 * because Node's recursive watch on Linux walks all of `node_modules`.
 */
export class FolderWatcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private touched = new Set<string>();
  private timer: NodeJS.Timeout | undefined;
  private last: Promise<void> = Promise.resolve();

  /** @param job Is told the files that were touched, and gives the folders to watch from then on. */
  constructor(
    private readonly job: (touched: ReadonlySet<string>) => Promise<Iterable<string>>,
    private readonly onError: (message: string) => void,
  ) {}

  /** Runs the job soon, and never two at once. */
  schedule(): void {
    this.timer ??= setTimeout(() => {
      this.last = this.last
        .then(() => this.run())
        .catch((error: unknown) => this.onError(messageOf(error)));
    }, SETTLE_MS);
  }

  private async run(): Promise<void> {
    const { touched } = this;
    [this.touched, this.timer] = [new Set(), undefined];
    const stale = new Set(this.watchers.keys());
    for (const folder of await this.job(touched)) {
      const stats = statSync(folder, { throwIfNoEntry: false });
      // A folder that was deleted and made again needs a new watcher.
      const key = `${folder}\0${stats?.ino}\0${stats?.birthtimeMs}`;
      if (stats && !stale.delete(key)) this.add(key, folder);
    }
    for (const key of stale) {
      this.watchers.get(key)?.close();
      this.watchers.delete(key);
    }
  }

  private add(key: string, folder: string): void {
    const watcher = watch(folder, (_event, name) => {
      if (name === ".git" || name === LOCK_NAME) return;
      this.touched.add(join(folder, name ?? ""));
      this.schedule();
    });
    watcher.on("error", () => this.schedule());
    this.watchers.set(key, watcher);
    // Something may have changed there between the job's look and now.
    this.schedule();
  }
}

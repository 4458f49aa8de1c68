import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "#kernel";
import { realPath } from "../disk.ts";
import { ReadOnce } from "../read-once.ts";
import type { Tree } from "../tree.ts";
import { acquire } from "./lock.ts";
import { save } from "./writer.ts";
import type { Write } from "./writer.ts";

const ATTEMPTS = 20;

interface Writes {
  readonly writes: readonly Write[];
  /** Empty folders to make, as absolute paths. */
  readonly folders?: readonly string[];
}

/**
 * Locks `folder`, lets `prepare` read and decide, and saves all of its writes or none.
 * An editor takes no lock, so if a file changed all the same, `prepare` is asked again.
 */
export async function transact<Plan extends Writes>(
  folder: string,
  prepare: (tree: Tree) => Plan | Promise<Plan>,
): Promise<Plan> {
  const release = await acquire(realPath(folder));
  try {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const tree = new ReadOnce();
      try {
        const plan = await prepare(tree);
        if (!tree.hasChanged() && save(plan.writes, plan.folders)) return plan;
      } catch (error) {
        // A file that is half saved is not a reason to refuse.
        if (!tree.hasChanged()) throw error;
      }
      await sleep(Math.random() * 20);
    }
    throw new UsageError("Another program keeps changing the files. Nothing was written.");
  } finally {
    release();
  }
}

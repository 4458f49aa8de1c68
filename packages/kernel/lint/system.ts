import type { ResolvedConfig } from "../config/resolved-config.ts";
import type { Evidence, GitFacts } from "../pack/workspace.ts";
import type { Globs } from "../text/globs.ts";
import type { Tree } from "./tree.ts";

/** All that a workspace needs from the machine, apart from its tree. Paths are absolute. */
export interface System {
  /** Paths are shown from here. */
  readonly cwd: string;
  realPath(path: string): string;
  isPrivate(path: string): boolean;
  gitFacts(root: string): GitFacts;
  /** While Git is merging, rebasing or picking: a file's text on each side. */
  sidesOfMerge(file: string): readonly string[] | undefined;
  evidence(
    root: string,
    plan: string,
    isPlan: (file: string) => boolean,
  ): ReadonlyMap<string, Evidence>;
  /** The files of a workspace that match `wanted` or, without it, the globs of its packs. */
  discover(config: ResolvedConfig, tree: Tree, wanted?: Globs): readonly string[];
}

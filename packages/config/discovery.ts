import { join, sep } from "node:path";
import { realPath } from "#files";
import type { Entry } from "#files";
import type { Repository } from "#git";
import { isInside, messageOf, relativePath, UsageError } from "#kernel";
import type { Globs } from "#kernel";
import type { TreeWorkspace } from "./tree-workspace.ts";

const NEVER_ENTERED = new Set([".git", "node_modules"]);
/** Emacs locks and macOS resource forks, which take the extension of the file beside them. */
const SIDECAR = /^\.[#_]/;

interface Place {
  readonly path: string;
  readonly real: string;
  readonly repository: Repository | undefined;
  /** Ignored by Git or behind a link: entered only on the way to a pack's own folder. */
  readonly excluded: boolean;
}

/** Walks one workspace for the files that match a pack's globs. */
export class Discovery {
  /** Absolute paths. */
  readonly files: string[] = [];
  /** Folders below that have a config of their own. */
  readonly nestedRoots: string[] = [];
  private readonly own: readonly string[];
  /** Where the own folders really are. One that is a link wins over the place that it points to. */
  private readonly reserved: ReadonlySet<string>;
  private readonly visited = new Set<string>();

  constructor(
    private readonly workspace: TreeWorkspace,
    private readonly start: string,
    /** What to look for, in place of the packs' globs. */
    private readonly wanted?: Globs,
  ) {
    const { config, project } = workspace;
    this.own = config.ownFolders;
    this.reserved = new Set(this.own.filter((folder) => isInside(start, folder)).map(realPath));
    const repository = project.repositories.around(start);
    this.walk({ path: start, real: realPath(start), repository, excluded: false });
    if (start === config.root && repository && !wanted) this.addGitFiles(repository.commonDir);
  }

  private walk(place: Place): void {
    if (this.visited.has(place.real)) return;
    this.visited.add(place.real);
    const entries = this.list(place.path);
    const names = entries.map((entry) => entry.name);

    const { project } = this.workspace;
    let { repository } = place;
    if (place.path !== this.start) {
      if (names.includes(".git")) repository = project.repositories.around(place.path);
      if (repository !== place.repository && repository?.linked) return;
      if (project.startsWorkspace(place.path, names)) {
        this.nestedRoots.push(place.path);
        return;
      }
    }

    for (const entry of entries) this.visit(entry, { ...place, repository });
  }

  private visit({ name, type, symlink }: Entry, parent: Place): void {
    if (NEVER_ENTERED.has(name) || SIDECAR.test(name)) return;
    const { root, kinds, ignore } = this.workspace.config;
    const path = join(parent.path, name);
    const relative = relativePath(root, path);
    const isExcluded = () =>
      parent.excluded ||
      parent.repository?.startsIgnored(join(parent.real, name), type === "folder") === true;

    if (type !== "folder") {
      const matches =
        this.wanted?.match(relative) ??
        kinds.some((kind) => !kind.base && kind.globs.match(relative));
      if (!matches || ignore.match(relative)) return;
      if (this.isOwn(path) || !isExcluded()) this.files.push(path);
      return;
    }

    if (!ignore.hasExceptions && ignore.match(relative)) return;
    const real = symlink ? realPath(path) : join(parent.real, name);
    // A link back up would pull the whole workspace into the folder that holds the link.
    if (symlink && isInside(real, parent.real)) return;
    if (this.reserved.has(real) && !this.isOwn(path) && !this.leadsToOwn(path)) return;
    const excluded = !this.isOwn(path) && (symlink || isExcluded());
    if (!excluded || this.leadsToOwn(path)) this.walk({ ...parent, path, real, excluded });
  }

  private addGitFiles(commonDir: string): void {
    const kinds = this.workspace.config.kinds.filter((kind) => kind.base === "git");
    const collect = (folder: string) => {
      for (const { name, type, symlink } of this.list(folder)) {
        const path = join(folder, name);
        if (type === "folder" && !symlink) collect(path);
        else if (kinds.some((kind) => kind.globs.match(relativePath(commonDir, path)))) {
          this.files.push(path);
        }
      }
    };
    const tops = kinds.flatMap((kind) => kind.globs.folders.map((path) => path.split("/")[0]));
    for (const top of new Set(tops)) collect(join(commonDir, top ?? ""));
  }

  private isOwn(path: string): boolean {
    return this.own.some((folder) => path === folder || path.startsWith(folder + sep));
  }

  private leadsToOwn(path: string): boolean {
    return this.own.some((folder) => folder === path || folder.startsWith(path + sep));
  }

  /** A closed folder elsewhere, such as a database's, is skipped. A pack's own is an error. */
  private list(folder: string): Entry[] {
    try {
      const entries = this.workspace.tree.list(folder);
      this.workspace.project.consulted.add(folder);
      return entries;
    } catch (error) {
      if (folder !== this.start && !this.isOwn(folder) && !this.leadsToOwn(folder)) return [];
      throw new UsageError(`A folder cannot be read: ${messageOf(error)}`);
    }
  }
}

import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { disk, realPath } from "#files";
import { cached, isInside, lazy, relativePath, UsageError } from "#kernel";

const childProcess = lazy<typeof import("node:child_process")>("node:child_process");

interface RunOptions {
  readonly input?: string | undefined;
  readonly highestStatus: number;
}

/** What a user may have set, and would change the output that is parsed here. */
const SETTINGS = [
  "log.showRoot=true",
  "log.follow=false",
  "core.quotePath=false",
  "color.ui=false",
];
const PATHSPEC_MODES = ["LITERAL", "GLOB", "NOGLOB", "ICASE"].map(
  (mode) => `GIT_${mode}_PATHSPECS`,
);

/** Under a Git hook, these name the repository of the commit, which may not be this one. */
const HOOK_VARIABLES = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"];

/** One Git working tree. Each fact costs at most one process in a run. */
export class Repository {
  /** The folder of this working tree's own state, such as its HEAD. */
  readonly gitDir: string;
  readonly commonDir: string;
  /** Whether this is a linked worktree, as opposed to a clone or a submodule. */
  readonly linked: boolean;
  private readonly listings = new Map<string, ReadonlySet<string>>();

  /** Reads the layout from `.git` itself, since a hook has no time for a process to learn it. */
  constructor(readonly root: string) {
    const dotGit = join(root, ".git");
    this.gitDir = statSync(dotGit).isFile() ? pointedTo(dotGit) : dotGit;
    const pointer = join(this.gitDir, "commondir");
    this.linked = existsSync(pointer);
    this.commonDir = this.linked ? pointedTo(pointer) : this.gitDir;
  }

  /** Makes absolute some paths that start at the root. */
  absolute(paths: Iterable<string>): string[] {
    return [...paths].map((path) => join(this.root, path));
  }

  /** A command's one line of output, or undefined where Git answers no. */
  answer(...args: string[]): string | undefined {
    return this.ask(args)?.trim();
  }

  /** The same for any number of lines. */
  lines(...args: string[]): string[] {
    return this.ask(args)?.match(/.+/g) ?? [];
  }

  /** The ID of the commit that a name stands for. */
  commit(ref: string): string | undefined {
    return this.answer("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  }

  /** Empty where HEAD is detached. */
  branch(): string {
    return this.answer("branch", "--show-current") ?? "";
  }

  /** The commits that are being merged into HEAD. */
  merging(): string[] {
    const file = join(this.gitDir, "MERGE_HEAD");
    return existsSync(file) ? (readFileSync(file, "utf8").match(/\w+/g) ?? []) : [];
  }

  /** HEAD, and what is being merged into it. Empty before the first commit. */
  tips(): string[] {
    const head = this.commit("HEAD");
    return head ? [head, ...this.merging()] : [];
  }

  /** Whether a squash, a cherry-pick or a rebase is waiting for its commit. */
  isReplaying(): boolean {
    const signs = ["SQUASH_MSG", "rebase-merge", "rebase-apply"];
    // Under reftable, this reference is not a file.
    return (
      signs.some((name) => existsSync(join(this.gitDir, name))) ||
      this.commit("CHERRY_PICK_HEAD") !== undefined
    );
  }

  /** The local branch into which work goes in the end or, where there is none, the remote one. */
  defaultBranch(): string | undefined {
    const remote = this.answer("symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD");
    const names = remote ? [remote.replace("origin/", ""), remote] : ["main", "master"];
    return names.find((name) => this.commit(name));
  }

  /** The contents of objects, by their IDs. */
  blobs(objects: readonly string[]): Map<string, Uint8Array> {
    const blobs = new Map<string, Uint8Array>();
    if (objects.length === 0) return blobs;
    const output = this.bytes(["cat-file", "--batch"], `${objects.join("\n")}\n`);
    for (let at = 0; output && at < output.length;) {
      const start = output.indexOf("\n", at) + 1;
      const [object = "", , size] = output.toString("utf8", at, start).trim().split(" ");
      if (size === undefined)
        throw new UsageError(`Git lacks the object ${object}.`, "Run git fetch.");
      blobs.set(object, output.subarray(start, start + Number(size)));
      at = start + Number(size) + 1;
    }
    return blobs;
  }

  /** The IDs of those of these objects that Git has, and that are of this type. */
  existing(type: "commit" | "tree", names: readonly string[]): string[] {
    const found = this.ask(["cat-file", "--batch-check"], names.join("\n"));
    return [...new Set(found?.match(new RegExp(`^\\w+(?= ${type} )`, "gm")))];
  }

  /** Those of `paths` that Git rewrites on their way to the disk, other than in their line ends. */
  filtered(paths: readonly string[]): Set<string> {
    const args = ["check-attr", "-z", "--stdin", "filter", "ident", "working-tree-encoding"];
    const output = String(this.ask(args, paths.join("\0")));
    const answers = output.matchAll(/([^\0]*)\0[^\0]*\0([^\0]*)\0/gy);
    const isSet = ([, , value]: string[]) => value !== "unspecified" && value !== "unset";
    return new Set([...answers].filter(isSet).map(([, path = ""]) => path));
  }

  /** The value of one attribute of a file, or `unspecified`. */
  attribute(name: string, file: string): string {
    return this.records("check-attr", name, "--", file)[2] ?? "";
  }

  /** A file as a commit or a tree has it, and as a checkout would write it. */
  fileAt(revision: string, path: string): Uint8Array | undefined {
    const object = this.answer("rev-parse", "--verify", "--quiet", `${revision}:${path}`);
    return object === undefined ? undefined : this.checkedOut(object, path);
  }

  /** An object as a checkout would write it. In a batch, Git gives the size before the filter. */
  checkedOut(object: string, path: string): Uint8Array | undefined {
    return this.bytes(["cat-file", "--filters", `--path=${path}`, object]);
  }

  /** The names in a folder, which is given from the root, at the tip of every branch. */
  namesOnBranches(folder: string): string[] {
    const tips = this.lines("for-each-ref", "--format=%(objectname)", "refs/heads", "refs/remotes");
    const folders = tips.map((tip) => `${tip}:${folder}`);
    const trees = this.existing("tree", folders);
    const listings = trees.length > 0 ? this.answer("show", "--no-color", ...trees) : "";
    return listings?.match(/^(?!tree \w+$)[^/\n]+/gm) ?? [];
  }

  /** The tracked files that differ from HEAD, staged or not. */
  uncommitted(): string[] {
    const status = () => new Set(this.records("status", "--porcelain", "--no-renames", "-uno"));
    return [...cached(this.listings, "status", status)].map((record) => record.slice(3));
  }

  /** The tops of the other working trees of this repository. */
  otherWorktrees(): string[] {
    const folder = join(this.commonDir, "worktrees");
    const pointers = disk.list(folder).map(({ name }) => join(folder, name, "gitdir"));
    const dotGits = [this.commonDir, ...pointers.filter((file) => existsSync(file)).map(pointedTo)];
    const tops = dotGits
      .filter((path) => basename(path) === ".git" && existsSync(path))
      .map(dirname);
    return tops.filter((top) => realPath(top) !== this.root);
  }

  get isShallow(): boolean {
    return existsSync(join(this.commonDir, "shallow"));
  }

  /** The tracked files that `git diff` does not look at, as outside a sparse checkout. */
  unwatched(): string[] {
    const tagged = [...this.listed("-v")];
    return tagged.filter((record) => /^[Sa-z]/.test(record)).map((record) => record.slice(2));
  }

  /** Undefined where Git answers no, with exit status 1. */
  ask(args: readonly string[], input?: string): string | undefined {
    return this.bytes(args, input)?.toString();
  }

  /** Throws on an exit status above `highestStatus`. */
  run(args: readonly string[], options: RunOptions): { status: number; stdout: string } {
    const { status, stdout } = this.spawn(args, options);
    return { status, stdout: stdout.toString() };
  }

  // These two are private so that the published types do not need those of Node.
  private bytes(args: readonly string[], input?: string): Buffer | undefined {
    const { status, stdout } = this.spawn(args, { input, highestStatus: 1 });
    return status === 0 ? stdout : undefined;
  }

  private spawn(args: readonly string[], { input, highestStatus }: RunOptions) {
    // Without this, even a question may take the index's lock, and fail the user's own command.
    const env: NodeJS.ProcessEnv = { ...process.env, GIT_OPTIONAL_LOCKS: "0" };
    for (const name of PATHSPEC_MODES) env[name] = undefined;
    if (!isInside(this.root, realPath(process.cwd())))
      for (const name of HOOK_VARIABLES) env[name] = undefined;
    const options = { cwd: this.root, env, input, maxBuffer: Infinity };
    const all = [...SETTINGS.flatMap((setting) => ["-c", setting]), ...args];
    const { status, stdout, stderr, error } = childProcess().spawnSync("git", all, options);
    if (error) throw new UsageError(`Git cannot be run: ${error.message}`, "Put git on the PATH.");
    if (status !== null && status <= highestStatus) return { status, stdout };
    throw new UsageError(`git ${args[0] ?? ""} failed in ${this.root}: ${String(stderr).trim()}`);
  }

  /** The records that a command prints when given `-z`. */
  records(command: string, ...args: string[]): string[] {
    return (this.ask([command, "-z", ...args]) ?? "").split("\0").slice(0, -1);
  }

  /** Those of `paths` that Git ignores, or would if they were there. */
  ignoredAmong(paths: readonly string[]): Set<string> {
    const args = ["check-ignore", "-z", "--stdin", "--verbose", "--non-matching"];
    const ignored = new Set<string>();
    for (let rest = paths; rest.length > 0;) {
      const { stdout } = this.run(args, { input: rest.join("\0"), highestStatus: 128 });
      const answers = [...stdout.matchAll(/[^\0]*\0\d*\0([^\0]*)\0([^\0]*)\0/gy)];
      for (const [, pattern = "", path = ""] of answers)
        if (/^[^!]/.test(pattern)) ignored.add(path);
      // Git gives up at a path that leads through a link or into a submodule.
      rest = rest.slice(answers.length + 1);
    }
    return ignored;
  }

  isTracked(realFile: string): boolean {
    return this.listed("--cached").has(relativePath(this.root, realFile));
  }

  /** True for the topmost ignored folder or file only, which is all that a walk meets. */
  startsIgnored(real: string, isFolder: boolean): boolean {
    const ignored = this.listed("--others", "--ignored", "--exclude-standard", "--directory");
    return ignored.has(relativePath(this.root, real) + (isFolder ? "/" : ""));
  }

  /** The paths that `git ls-files` gives with these flags. */
  listed(...flags: string[]): ReadonlySet<string> {
    return cached(this.listings, flags.join(), () => new Set(this.records("ls-files", ...flags)));
  }
}

/** Finds the repository around a folder. A workspace may hold several, or lie in none. */
export class Repositories {
  private readonly byFolder = new Map<string, Repository | undefined>();

  neededBy(command: string, folder: string): Repository {
    const repository = this.around(folder);
    if (repository) return repository;
    throw new UsageError(`${command} needs Git, and ${folder} is in no repository.`);
  }

  around(folder: string): Repository | undefined {
    return cached(this.byFolder, folder, () => {
      const real = realPath(folder);
      if (real !== folder) return this.around(real);
      const found = existsSync(join(folder, ".git")) ? new Repository(folder) : undefined;
      // Git passes over a `.git` that is empty or points nowhere.
      if (found && existsSync(join(found.commonDir, "HEAD"))) return found;
      return dirname(folder) === folder ? undefined : this.around(dirname(folder));
    });
  }
}

function pointedTo(file: string): string {
  const target = readFileSync(file, "utf8").replace(/^gitdir: /, "");
  return resolve(dirname(file), target.trim());
}

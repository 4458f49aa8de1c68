import { dirname, join, resolve } from "node:path";
import type { ActiveKind, ResolvedConfig } from "../config/resolved-config.ts";
import { cached, WeakValues } from "../memoize.ts";
import type { Document, Unreadable } from "../pack/document.ts";
import type { Severity } from "../pack/rule.ts";
import type { Summary, UnreadTask } from "../pack/summary.ts";
import type { Evidence, FileFacts, GitFacts, PlanFolder, Workspace } from "../pack/workspace.ts";
import { Globs } from "../text/globs.ts";
import { compareText, isInside, relativePath } from "../text/paths.ts";
import { SourceCode } from "../text/source-code.ts";
import { claimOf } from "./claim.ts";
import type { Claim } from "./claim.ts";
import { planFolderOf } from "./plan-folder.ts";
import type { System } from "./system.ts";
import { readSource } from "./tree.ts";
import type { Tree } from "./tree.ts";

/** The {@link Workspace} that rules see: the files of one tree that one config governs. */
export class TreeWorkspace implements Workspace {
  readonly root: string;
  readonly repositoryRoot: string;
  readonly git: GitFacts;
  private readonly opened = new WeakValues<Document | undefined>();
  private readonly realFolders = new Map<string, string>();
  private discovered: readonly string[] | undefined;

  constructor(
    readonly system: System,
    readonly config: ResolvedConfig,
    readonly tree: Tree,
  ) {
    this.root = config.root;
    this.git = system.gitFacts(this.root);
    this.repositoryRoot = this.git.repository?.root ?? this.root;
  }

  /** The same workspace with other contents. */
  over(tree: Tree): TreeWorkspace {
    return new TreeWorkspace(this.system, this.config, tree);
  }

  absolute(path: string): string {
    return resolve(this.root, path);
  }

  /** The workspace's name for a file, which may lead through a pack's symlinked folder. */
  nameOf(file: string): string {
    const folders = this.config.ownFolders;
    const realPath = (folder: string) =>
      cached(this.realFolders, folder, () => this.system.realPath(folder));
    if (!folders.some((folder) => isInside(folder, file))) {
      const real = join(realPath(dirname(file)), relativePath(dirname(file), file));
      const through = [...folders, this.root].find((folder) => isInside(realPath(folder), real));
      if (through && (through !== this.root || !isInside(this.root, file))) {
        return relativePath(this.root, join(through, relativePath(realPath(through), real)));
      }
    }
    return relativePath(this.root, file);
  }

  read(path: string): string | undefined {
    const source = this.source(path);
    return source instanceof SourceCode ? source.text : undefined;
  }

  stat(path: string): FileFacts | undefined {
    return this.tree.stat(this.absolute(path));
  }

  realPath(path: string): string {
    return this.system.realPath(this.absolute(path));
  }

  show(path: string): string {
    return relativePath(this.system.cwd, this.absolute(path)) || ".";
  }

  isPrivate(path: string): boolean {
    return this.system.isPrivate(this.absolute(path));
  }

  list(folder: string): string[] {
    const entries = this.tree.list(this.absolute(folder));
    return entries.map((entry) => entry.name).sort(compareText);
  }

  document(path: string): Document | undefined {
    const name = relativePath(this.root, this.absolute(path));
    return this.opened.get(name, () => {
      const claim = claimOf(this, name);
      return claim?.problem ? undefined : claim?.document;
    });
  }

  documents(...kinds: string[]): Document[] {
    this.discovered ??= this.discover();
    const wanted = (id: string) => kinds.some((kind) => id === kind || id.startsWith(`${kind}/`));
    return this.discovered
      .filter((path) => this.kindsMatching(path).some((kind) => wanted(kind.id)))
      .flatMap((path) => this.document(path) ?? [])
      .filter((document) => wanted(document.kind));
  }

  planFolder(pack: string, path: string): PlanFolder | undefined {
    return planFolderOf(this, pack, path);
  }

  summaryOf(document: Document): Summary | undefined {
    const { declaration, format } = this.config.catalog.kinds.get(document.kind)?.load() ?? {};
    const summary = declaration?.summarize
      ? declaration.summarize(document, this)
      : format?.summarize?.(document);
    return summary && { dependsOn: format?.dependencies?.(document), ...summary };
  }

  unreadTasks(document: Document): readonly UnreadTask[] {
    return (
      this.config.catalog.kinds.get(document.kind)?.load().format.unreadTasks?.(document) ?? []
    );
  }

  severityOf(rule: string, path: string): Severity {
    return this.config.rule(rule, path)?.severity ?? "off";
  }

  evidence(path: string): ReadonlyMap<string, Evidence> {
    return this.system.evidence(this.root, this.absolute(path), (file) => this.isPlan(file));
  }

  /** A file that is gone is taken for a plan by its name alone. */
  isPlan(file: string): boolean {
    const path = this.nameOf(file);
    return this.mayClaim(path) && (!this.stat(path) || claimOf(this, path) !== undefined);
  }

  find(...globs: string[]): string[] {
    return this.discover(new Globs(globs));
  }

  private discover(wanted?: Globs): string[] {
    const files = this.system.discover(this.config, this.tree, wanted);
    return files.map((file) => relativePath(this.root, file)).sort(compareText);
  }

  /** The kinds whose globs match, without reading the file. */
  kindsMatching(path: string): ActiveKind[] {
    const commonDir = this.git.repository?.commonDir;
    const inGit = commonDir && isInside(commonDir, this.absolute(path));
    const tried = inGit ? relativePath(commonDir, this.absolute(path)) : path;
    return this.config.kinds.filter(
      ({ base, globs }) => Boolean(inGit) === (base === "git") && globs.match(tried),
    );
  }

  /** False for most files, and costs no read. */
  mayClaim(path: string): boolean {
    return this.kindsMatching(path).length > 0 && !this.config.ignore.match(path);
  }

  /** The claim on a file that the config does not ignore. */
  claim(path: string): Claim | undefined {
    return this.mayClaim(path) ? claimOf(this, path) : undefined;
  }

  source(path: string): SourceCode | Unreadable | undefined {
    return readSource(this.tree, this.absolute(path), this.config.maxFileSize.value);
  }
}

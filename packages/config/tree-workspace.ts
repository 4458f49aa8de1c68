import { dirname, join, resolve } from "node:path";
import { isPrivate, overlay, readSource, realPath } from "#files";
import type { Tree } from "#files";
import type { Repository } from "#git";
import { gitFacts } from "#git-base";
import {
  cached,
  claimOf,
  compareText,
  Globs,
  isInside,
  lazy,
  relativePath,
  SourceCode,
} from "#kernel";
import type {
  ActiveKind,
  Claim,
  ConfiguredRule,
  Document,
  Evidence,
  FileFacts,
  GitFacts,
  Host,
  Plan,
  PlanFolder,
  Severity,
  Source,
  Summary,
} from "#kernel";
import { SHARED } from "./catalog.ts";
import { Discovery } from "./discovery.ts";
import { planFolderOf } from "./plan-folder.ts";
import type { Project } from "./project.ts";
import type { ResolvedConfig } from "./resolved-config.ts";

const git = lazy<typeof import("#git")>("#git");
const plans = lazy<typeof import("#plan")>("#plan");

/** What has been read lately, by path. */
class InHand {
  readonly sources = new Map<string, Source | undefined>();
  readonly matching = new Map<string, ActiveKind[]>();
  readonly opened = new Map<string, Document | undefined>();
  readonly planFolders = new Map<string, PlanFolder>();
}

/** The {@link Workspace} that rules see: the files of one tree that one config governs. */
export class TreeWorkspace implements Host {
  readonly root: string;
  readonly repository: Repository | undefined;
  readonly repositoryRoot: string;
  readonly git: GitFacts;
  /** A long run lets go of it with {@link moveOn}. */
  inHand = new InHand();
  /** Those that a rule has asked for all at once. It may ask again for each file, so they stay. */
  private readonly kept = new Map<string, Document>();
  /**
   * A user's rule may hold a document from one file to the next, and must get the same one again.
   * Weak references slow a long run by a tenth, so built-in packs do without them.
   */
  private readonly handedOut: Map<string, WeakRef<Document>> | undefined;
  private readonly realFolders = new Map<string, string>();
  private last = "";
  private discovered: readonly string[] | undefined;

  constructor(
    readonly project: Project,
    readonly config: ResolvedConfig,
    readonly tree: Tree,
  ) {
    this.root = config.root;
    const hasOwnPack = [...config.packs.keys()].some((name) => !config.catalog.isLazy(name));
    this.handedOut = hasOwnPack ? new Map() : undefined;
    this.git = gitFacts(project.repositories, this.root);
    this.repository = project.repositories.around(this.root);
    this.repositoryRoot = this.repository?.root ?? this.root;
  }

  /** The same workspace with other contents. */
  over(tree: Tree): TreeWorkspace {
    return new TreeWorkspace(this.project, this.config, tree);
  }

  /** The same workspace, as if this text were saved. */
  withText(path: string, text: string): TreeWorkspace {
    return this.over(overlay(this.tree, new Map([[this.absolute(path), text]])));
  }

  /** Frees what has been read, unless the next file is a part of the same plan. */
  moveOn(next: string): void {
    // A rule may have looked into every plan's folder, so the last file tells which one is in hand.
    const holdsBoth = ({ path }: PlanFolder) =>
      [this.last, next].every((file) => file.startsWith(`${path}/`));
    if (![...this.inHand.planFolders.values()].some(holdsBoth)) this.inHand = new InHand();
    this.last = next;
  }

  absolute(path: string): string {
    return resolve(this.root, path);
  }

  /** The workspace's name for a file, which may lead through a pack's symlinked folder. */
  nameOf(file: string): string {
    const folders = this.config.ownFolders;
    const realFolder = (folder: string) => cached(this.realFolders, folder, () => realPath(folder));
    if (!folders.some((folder) => isInside(folder, file))) {
      const real = join(realFolder(dirname(file)), relativePath(dirname(file), file));
      const through = [...folders, this.root].find((folder) => isInside(realFolder(folder), real));
      if (through && (through !== this.root || !isInside(this.root, file))) {
        return relativePath(this.root, join(through, relativePath(realFolder(through), real)));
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
    return realPath(this.absolute(path));
  }

  /** A file's path from the root of the repository, as Git has it. */
  inRepository(path: string): string {
    return relativePath(this.repositoryRoot, this.realPath(path));
  }

  show(path: string): string {
    return relativePath(this.project.cwd, this.absolute(path)) || ".";
  }

  isPrivate(path: string): boolean {
    return isPrivate(this.absolute(path));
  }

  list(folder: string): string[] {
    const entries = this.tree.list(this.absolute(folder));
    return entries.map((entry) => entry.name).sort(compareText);
  }

  document(path: string): Document | undefined {
    const name = this.inHand.opened.has(path) ? path : relativePath(this.root, this.absolute(path));
    return (
      this.kept.get(name) ??
      this.handedOut?.get(name)?.deref() ??
      cached(this.inHand.opened, name, () => {
        const claim = claimOf(this, name);
        if (!claim || claim.problem) return undefined;
        this.handedOut?.set(name, new WeakRef(claim.document));
        return claim.document;
      })
    );
  }

  documents(...kinds: string[]): Document[] {
    const documents = (this.discovered ??= this.discover()).flatMap(
      (path) => this.documentAmong(kinds, path) ?? [],
    );
    for (const document of documents) this.kept.set(document.path, document);
    return documents;
  }

  each(kind: string, visit: (document: Document) => void): void {
    const held = this.inHand;
    try {
      for (const path of this.discovered ?? this.discover()) {
        this.inHand = held.opened.has(path) ? held : new InHand();
        const document = this.documentAmong([kind], path);
        if (document) visit(document);
      }
    } finally {
      this.inHand = held;
    }
  }

  /** A file is read only if one of these kinds or packs may claim it. */
  private documentAmong(kinds: readonly string[], path: string): Document | undefined {
    const isWanted = (id: string) => kinds.some((kind) => id === kind || id.startsWith(`${kind}/`));
    const mayBe = this.kept.has(path) || this.kindsMatching(path).some(({ id }) => isWanted(id));
    const document = mayBe ? this.document(path) : undefined;
    return document && isWanted(document.kind) ? document : undefined;
  }

  planFolder(pack: string, path: string): PlanFolder | undefined {
    return planFolderOf(this, pack, path);
  }

  summaryOf(document: Document): Summary | undefined {
    return plans().summaryOf(this, document);
  }

  planOf(document: Document): Plan {
    return plans().planOf(this, document);
  }

  sidesOfMerge(path: string): string[] | undefined {
    const repository = this.project.repositories.around(dirname(this.absolute(path)));
    return repository && git().sidesOfMerge(repository, this.realPath(path));
  }

  severityOf(rule: string, path: string): Severity {
    return this.config.rule(rule, path)?.severity ?? "off";
  }

  evidence(path: string): ReadonlyMap<string, Evidence> {
    const { repository } = this;
    if (!repository) return new Map();
    const records = git().readEvidence(repository, this.absolute(path), this.isPlan.bind(this));
    const document = records.size > 0 ? claimOf(this, path, true)?.document : undefined;
    return document ? plans().ownEvidence(this, document, records) : new Map();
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
    const { files } = new Discovery(this, this.root, wanted);
    return files.map((file) => relativePath(this.root, file)).sort(compareText);
  }

  /** The kinds whose globs match, without reading the file. */
  kindsMatching(path: string): ActiveKind[] {
    return cached(this.inHand.matching, path, () => {
      const [commonDir, file] = [this.git.repository?.commonDir, this.absolute(path)];
      const inGit = commonDir && isInside(commonDir, file);
      const tried = inGit ? relativePath(commonDir, file) : path;
      return this.config.kinds.filter(
        ({ base, globs }) => Boolean(inGit) === (base === "git") && globs.match(tried),
      );
    });
  }

  /** False for most files, and costs no read. */
  mayClaim(path: string): boolean {
    return this.kindsMatching(path).length > 0 && !this.config.ignore.match(path);
  }

  /** The rules that may object to a write. A built-in pack is loaded only if its outline says that one may. */
  gatesAt(path: string): ConfiguredRule[] {
    // No shared rule is a gate, so a hook on a file of code need not load those.
    const mayObject = (pack: string) => {
      const outline = this.config.catalog.outlines.get(pack);
      return outline && "load" in outline ? outline.hasGate?.(this) === true : pack !== SHARED;
    };
    const rules = this.config.rulesOf(mayObject, path);
    return rules.filter(({ rule, severity }) => rule.checkWrite && severity !== "off");
  }

  /** The claim on a file that the config does not ignore. */
  claim(path: string): Claim | undefined {
    return this.mayClaim(path) ? claimOf(this, path) : undefined;
  }

  source(path: string): Source | undefined {
    return cached(this.inHand.sources, path, () =>
      readSource(this.tree, this.absolute(path), this.config.maxFileSize.value),
    );
  }
}

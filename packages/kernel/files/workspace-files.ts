import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Project } from "../config/project.ts";
import type { ActiveKind, ResolvedConfig } from "../config/resolved-config.ts";
import { messageOf, stackOf } from "../errors.ts";
import { cached, memoize } from "../memoize.ts";
import type { Candidate, Document, Unreadable } from "../pack/document.ts";
import type { FileFacts, GitFacts, Workspace } from "../pack/workspace.ts";
import { SourceCode } from "../text/source-code.ts";
import { Discovery, ownFolders } from "./discovery.ts";
import { gitFacts } from "./git-facts.ts";
import { Globs } from "./globs.ts";
import { compareText, isInside, realPath, relativePath } from "./paths.ts";
import { readSource } from "./tree.ts";
import type { Tree } from "./tree.ts";

/** A parser keeps objects for each line, so short lines cost far more memory than their bytes. */
const MAX_LINES = 100_000;

/** A file that a pack has claimed. With a `problem`, its text may be missing and no rule runs. */
export interface Claim {
  readonly kind: ActiveKind;
  readonly document: Document;
  readonly problem: Unreadable | undefined;
  /** The problem is only that the file is empty. */
  readonly blank?: boolean;
}

/** A file that matched a pack's globs, but not its `detect`. */
export interface Lookalike {
  readonly lookalikeOf: string;
}

/** An action, and then the check of its result, open the same text. They share one parse of it. */
const latestOf = memoize<ResolvedConfig, { claim?: Claim }>(() => ({}));

/** The {@link Workspace} that rules see, and the place where files become documents. */
export class WorkspaceFiles implements Workspace {
  readonly root: string;
  readonly git: GitFacts;
  private readonly opened = new Map<string, Document | undefined>();
  private discovered: readonly string[] | undefined;

  constructor(
    readonly project: Project,
    readonly config: ResolvedConfig,
    readonly tree: Tree,
  ) {
    this.root = config.root;
    this.git = gitFacts(project.repositories, this.root);
  }

  absolute(path: string): string {
    return resolve(this.root, path);
  }

  /** The workspace's name for a file, which may lead through a pack's symlinked folder. */
  nameOf(file: string): string {
    const folders = ownFolders(this.config);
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
    return realPath(this.absolute(path));
  }

  show(path: string): string {
    return relativePath(this.project.cwd, this.absolute(path)) || ".";
  }

  isPrivate(path: string): boolean {
    const { uid, mode } = statSync(this.absolute(path));
    return process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
  }

  list(folder: string): string[] {
    const entries = this.tree.list(this.absolute(folder));
    return entries.map((entry) => entry.name).sort(compareText);
  }

  document(path: string): Document | undefined {
    const name = relativePath(this.root, this.absolute(path));
    return cached(this.opened, name, () => {
      const claim = this.claim(name);
      return claim && "document" in claim && !claim.problem ? claim.document : undefined;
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

  find(...globs: string[]): string[] {
    return this.discover(new Globs(globs));
  }

  private discover(wanted?: Globs): string[] {
    const { files } = new Discovery(this.project, this.config, this.tree, this.root, wanted);
    return files.map((file) => relativePath(this.root, file)).sort(compareText);
  }

  /** The kinds whose globs match, without reading the file. */
  kindsMatching(path: string): ActiveKind[] {
    const commonDir = this.git.repository?.commonDir;
    const inGit = commonDir && isInside(commonDir, this.absolute(path));
    const tried = inGit ? relativePath(commonDir, this.absolute(path)) : path;
    return this.config.kinds.filter(
      ({ declaration, globs }) =>
        Boolean(inGit) === (declaration.base === "git") && globs.match(tried),
    );
  }

  /** False for most files, and costs no read. */
  mayClaim(path: string): boolean {
    return this.kindsMatching(path).length > 0 && !this.config.ignore.match(path);
  }

  /** Reads a file and asks the packs whose it is. Little is kept, so a long run stays small. */
  claim(path: string, named = false): Claim | Lookalike | undefined {
    const kinds = this.kindsMatching(path);
    const [first] = kinds;
    if (first?.declaration.opaque)
      return this.stat(path) && this.open(path, first, new SourceCode(""));
    const source = first && this.source(path);
    if (!source) return undefined;
    try {
      return this.choose(kinds, source, { path, named });
    } catch (error) {
      const message = `The pack ${first.pack} failed as it read the file: ${messageOf(error)}`;
      return this.open(path, first, {
        message,
        hint: stackOf(error) ?? "The fault is the pack's. PLANLINT_DEBUG=1 shows where.",
      });
    }
  }

  private choose(
    kinds: readonly ActiveKind[],
    source: SourceCode | Unreadable,
    { path, named }: Omit<Candidate, "text">,
  ) {
    const readable = source instanceof SourceCode;
    const file = { path, named, text: readable ? source.text : "" };
    const fitting = kinds.filter(({ declaration }) => declaration.when?.(file) ?? true);
    // Text that cannot be read cannot be told from a plan, and must not pass in silence.
    const kind = fitting.find(
      ({ byDetection, declaration }) =>
        !byDetection || !readable || (declaration.detect?.(file) ?? true),
    );
    if (kind) return this.open(path, kind, source);
    return fitting[0] && { lookalikeOf: fitting[0].pack };
  }

  source(path: string): SourceCode | Unreadable | undefined {
    return readSource(this.tree, this.absolute(path), this.config.maxFileSize.value);
  }

  open(path: string, kind: ActiveKind, source: SourceCode | Unreadable): Claim {
    const latest = latestOf(this.config);
    const { claim } = latest;
    const isSame = claim?.kind === kind && claim.document.path === path && !claim.problem;
    if (isSame && source instanceof SourceCode && source.raw === claim.document.sourceCode.raw) {
      return claim;
    }
    return (latest.claim = this.openAnew(path, kind, source));
  }

  private openAnew(path: string, kind: ActiveKind, source: SourceCode | Unreadable): Claim {
    const readable = source instanceof SourceCode;
    const document: Document = {
      path,
      range: [0, 0],
      kind: kind.id,
      declaration: kind.declaration,
      sourceCode: readable ? source : new SourceCode(""),
      settings: this.config.settingsOf(kind.pack),
      optionsOf: (rule) => this.config.rulesAt(path).get(`${kind.pack}/${rule}`)?.options ?? {},
    };
    if (!readable) return { kind, document, problem: source };
    if (!/\S/.test(source.text) && !(kind.declaration.mayBeEmpty ?? kind.declaration.opaque)) {
      const problem = { message: "The file is empty.", hint: "Write the document, or delete it." };
      return { kind, document, problem, blank: true };
    }
    if (source.text.length > MAX_LINES && source.locate(source.text.length - 1).line > MAX_LINES) {
      const problem = { message: `The file has more than ${MAX_LINES} lines.`, hint: "Split it." };
      return { kind, document, problem };
    }
    return { kind, document, problem: kind.format.refuse?.(document) };
  }
}

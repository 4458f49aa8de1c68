// Lints an editor's open documents, each as if all of them were saved.
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { converge } from "#commands";
import type { Project, Target } from "#config";
import { disk, overlay } from "#files";
import type { Tree } from "#files";
import { since } from "#git";
import { judgePlans, notInBaseline, relatedTo, withoutEchoes } from "#history";
import { cached, groupBy, adviceIn, isInside, lint, messageOf } from "#kernel";
import type { FullDiagnostic, SourceCode } from "#kernel";
import { Navigator } from "./navigation.ts";

export interface OpenDocument {
  readonly uri: string;
  /** Undefined for a file that is not open, and is linted because one that is depends on it. */
  readonly version?: number;
  readonly text: string;
}

export interface Verdict {
  readonly document: OpenDocument;
  readonly diagnostics: readonly FullDiagnostic[];
  /** Why it could not be checked. */
  readonly failure?: string;
  /** The text after every fix. */
  fixed?(): SourceCode | undefined;
}

export type Folder = Readonly<{ uri: string }>;

/** By absolute path. */
type Drift = ReadonlyMap<string, readonly FullDiagnostic[]>;
type Place = Pick<Target, "workspace" | "path"> & { readonly drift: Drift | undefined };

export class Session {
  private roots: readonly string[] = [];

  constructor(
    private readonly open: () => Project,
    private readonly documents: () => readonly OpenDocument[],
  ) {}

  changeRoots(added: readonly Folder[], removed: readonly Folder[] = []): void {
    const pathsOf = (folders: readonly Folder[]) => folders.flatMap(({ uri }) => pathOf(uri) ?? []);
    const kept = this.roots.filter((root) => !pathsOf(removed).includes(root));
    this.roots = [...kept, ...pathsOf(added)].sort((a, b) => b.length - a.length);
  }

  /** Undefined for a document that is not a plan, or cannot be read. */
  async navigate(uri: string): Promise<Navigator | undefined> {
    const [base, files, file] = [this.open(), this.files(), pathOf(uri)];
    if (file === undefined) return undefined;
    const contents = new Map(files.map((each) => [each.file, each.document.text]));
    const uris = new Map(files.map((each) => [each.file, each.document.uri]));
    const project = base.movedTo(this.rootOf(file, base)).over(overlay(disk, contents));
    const { workspace, path } = await project.targetOf(file);
    const document = workspace.mayClaim(path) ? workspace.document(path) : undefined;
    return document && new Navigator(workspace, document, uris);
  }

  private files() {
    return this.documents().flatMap((document) => {
      const file = pathOf(document.uri);
      // The protocol library hands on whatever a client sent.
      return file === undefined || typeof document.text !== "string" ? [] : [{ document, file }];
    });
  }

  /** @param only The URI of one document; by default, all. */
  async lint(only?: string) {
    const [base, files] = [this.open(), this.files()];
    // A plan goes by the name that its workspace has for it, which may lead through a link.
    const contents = new Map(files.map(({ file, document }) => [file, document.text]));
    const tree = () => overlay(watchedDisk(base.consulted), contents);
    const byRoot = new Map<string, Project>();
    const drifts = new Map<Project, Promise<Drift>>();
    const verdicts: Verdict[] = [];
    const related = new Map<string, Place>();
    for (const { document, file } of files) {
      if (only !== undefined && document.uri !== only) continue;
      const root = this.rootOf(file, base);
      const project = cached(byRoot, root, () => base.movedTo(root).over(tree()));
      try {
        const { workspace, path } = await project.targetOf(file);
        contents.set(workspace.absolute(path), document.text);
        const drift = workspace.mayClaim(path)
          ? await cached(drifts, project, () => driftFromHead(project, [...contents.keys()]))
          : undefined;
        verdicts.push(judge(document, { workspace, path, drift }));
        const claim = only === undefined && workspace.claim(path);
        for (const other of claim ? relatedTo(workspace, claim.kind, path) : [])
          cached(related, workspace.absolute(other), () => ({ workspace, path: other, drift }));
      } catch (error) {
        const failure = [`planlint: ${messageOf(error)}`, adviceIn(error).hint];
        verdicts.push({ document, diagnostics: [], failure: failure.join(" ").trim() });
      }
    }
    for (const [file, place] of related) {
      if (contents.has(file)) continue;
      const text = place.workspace.read(place.path) ?? "";
      verdicts.push(judge({ uri: pathToFileURL(file).href, text }, place));
    }
    return { verdicts, consulted: base.consulted };
  }

  private rootOf(file: string, { cwd, repositories }: Project): string {
    const holder = [...this.roots, cwd].find((root) => isInside(root, file));
    return holder ?? repositories.around(dirname(file))?.root ?? cwd;
  }
}

/** A rule may look at any file, such as the target of a link, and its folder is then watched. */
function watchedDisk(consulted: Set<string>): Tree {
  return {
    ...disk,
    stat(path) {
      if (!/[/\\]\.git[/\\]/.test(path)) consulted.add(dirname(path));
      return disk.stat(path);
    },
  };
}

/** What the rules for whole plans find between HEAD and the editor's texts. */
async function driftFromHead(project: Project, open: readonly string[]): Promise<Drift> {
  const { repository } = project;
  // During a merge, most of what differs from HEAD is somebody else's.
  if (!repository || repository.merging().length > 0) return new Map();
  // A commit changes no file that is watched, but for this log.
  project.consulted.add(join(repository.gitDir, "logs"));
  const range = since(repository, "HEAD");
  const own = open.filter((file) => isInside(project.cwd, file));
  const files = [...new Set([...range.files, ...own])];
  const comparison = { before: range.before, after: project.tree, files };
  const found = await judgePlans(project, comparison, { via: "range", actor: "unknown" });
  return groupBy(found, ({ path }) => resolve(project.cwd, path));
}

function judge(document: OpenDocument, { workspace, path, drift }: Place): Verdict {
  const ofChange = drift?.get(workspace.absolute(path)) ?? [];
  const claim = workspace.claim(path);
  if (!claim) return { document, diagnostics: [] };
  const linted = notInBaseline(workspace, claim.document, lint(workspace, claim));
  return {
    document,
    diagnostics: [...withoutEchoes(linted, ofChange), ...ofChange],
    fixed() {
      const fixes = ofChange.filter(({ fixable }) => fixable);
      const result = converge(workspace, claim, fixes);
      return "failure" in result ? undefined : result.document.sourceCode;
    },
  };
}

/** Undefined for a document that is not a file, such as an untitled one or a side of a diff. */
function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

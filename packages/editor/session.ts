// Lints an editor's open documents, each as if all of them were saved.
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import {
  cached,
  converge,
  disk,
  hintOf,
  isInside,
  messageOf,
  notInBaseline,
  overlay,
  Targets,
} from "../kernel/mod.ts";
import type { Finding, Project, SourceCode, Target } from "../kernel/mod.ts";

export interface OpenDocument {
  readonly uri: string;
  readonly version: number;
  readonly text: string;
}

export interface Verdict {
  readonly document: OpenDocument;
  readonly findings: readonly Finding[];
  /** Why it could not be checked. */
  readonly failure?: string;
  /** The text after every fix. */
  fixed?(): SourceCode | undefined;
}

export class Session {
  private roots: readonly string[] = [];

  constructor(
    private readonly open: () => Project,
    private readonly documents: () => readonly OpenDocument[],
  ) {}

  setRoots(uris: readonly string[]): void {
    this.roots = uris.flatMap((uri) => pathOf(uri) ?? []).sort((a, b) => b.length - a.length);
  }

  /** @param only The URI of one document; by default, all. */
  async lint(only?: string) {
    const base = this.open();
    const files = this.documents().flatMap((document) => {
      const file = pathOf(document.uri);
      // The protocol library hands on whatever a client sent.
      return file === undefined || typeof document.text !== "string" ? [] : [{ document, file }];
    });
    // A plan goes by the name that its workspace has for it, which may lead through a link.
    const contents = new Map(files.map(({ file, document }) => [file, document.text]));
    const byRoot = new Map<string, Targets>();
    const verdicts: Verdict[] = [];
    for (const { document, file } of files) {
      if (only !== undefined && document.uri !== only) continue;
      const root = this.rootOf(file, base);
      const targets = cached(
        byRoot,
        root,
        () => new Targets(base.movedTo(root), overlay(disk, contents)),
      );
      try {
        const target = await targets.ofFile(file, false);
        contents.set(target.engine.workspace.absolute(target.path), document.text);
        verdicts.push({ document, ...judge(target) });
      } catch (error) {
        const failure = [`planlint: ${messageOf(error)}`, hintOf(error)];
        verdicts.push({ document, findings: [], failure: failure.join(" ").trim() });
      }
    }
    return { verdicts, consulted: base.consulted };
  }

  private rootOf(file: string, { cwd, repositories }: Project): string {
    const holder = [...this.roots, cwd].find((root) => isInside(root, file));
    return holder ?? repositories.around(dirname(file))?.root ?? cwd;
  }
}

function judge({ engine, path }: Target): Omit<Verdict, "document"> {
  const claim = engine.workspace.mayClaim(path) ? engine.workspace.claim(path) : undefined;
  if (!claim || !("document" in claim)) return { findings: [] };
  return {
    findings: notInBaseline(engine.workspace, claim.document, engine.lint(claim)),
    fixed() {
      const result = converge(engine, claim);
      return "failure" in result ? undefined : result.document.sourceCode;
    },
  };
}

/** Undefined for a document that is no file, such as an untitled one or a side of a diff. */
function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

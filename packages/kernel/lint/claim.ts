// Decides which pack a file belongs to, and turns the file into a document.
import { messageOf, stackOf } from "../errors.ts";
import { Memo, memoize } from "../memoize.ts";
import { packOf } from "../pack/document.ts";
import type { Document, Source, Unreadable } from "../pack/document.ts";
import { SourceCode } from "../text/source-code.ts";
import { conflictsIn } from "./conflicts.ts";
import type { ActiveKind, Host } from "./host.ts";
import { fits, wants } from "./signs.ts";

/** A parser keeps objects for each line, so short lines cost far more memory than their bytes. */
const MAX_LINES = 100_000;

/** A file that a pack has claimed. With a `problem`, its text may be missing and no rule runs. */
export interface Claim {
  readonly kind: ActiveKind;
  readonly document: Document;
  readonly problem: Unreadable | undefined;
  /** The problem is only that the file is empty. */
  readonly blank?: boolean;
  /** Where the problem is a merge conflict, it is the first of these. */
  readonly conflicts?: readonly Unreadable[];
}

/**
 * Reads a file and asks the packs whose it is. Nothing is kept, so a long run stays small.
 * @param named Whether the user named this very file.
 */
export function claimOf(workspace: Host, path: string, named = false): Claim | undefined {
  const kinds = workspace.kindsMatching(path);
  const [first] = kinds;
  if (!first) return undefined;
  const open = (kind: ActiveKind, source: Source) => claimAs(kind, workspace, path, source);
  if (first.load().declaration.opaque)
    return workspace.stat(path) && open(first, new SourceCode(""));
  const source = workspace.source(path);
  if (!source) return undefined;

  try {
    const readable = source instanceof SourceCode;
    const file = { path, named, text: readable ? source.text : "" };
    // Text that cannot be read cannot be told from a plan, and must not pass in silence.
    const kind = kinds.find((each) => (readable ? wants : fits)(workspace, each, file));
    return kind && open(kind, source);
  } catch (error) {
    const message = `The pack ${first.pack} failed as it read the file: ${messageOf(error)}`;
    const hint = stackOf(error) ?? "The fault is the pack's. PLANLINT_DEBUG=1 shows where.";
    return open(first, { message, hint });
  }
}

/** For a file that no pack claims: the pack that would, if it were chosen by name. */
export function nearMiss(workspace: Host, path: string, named: boolean) {
  const text = workspace.read(path);
  if (text === undefined) return undefined;
  return workspace.kindsMatching(path).find((kind) => fits(workspace, kind, { path, named, text }))
    ?.pack;
}

/** For a claimed file: the next pack in line, which would claim it if its own pack did not. */
export function rivalOf(workspace: Host, { path, kind, sourceCode }: Document) {
  const file = { path, named: false, text: sourceCode.text };
  const others = workspace
    .kindsMatching(path)
    .filter(({ pack, fallback }) => pack !== packOf(kind) && !fallback);
  return others.find((each) => wants(workspace, each, file))?.pack;
}

/** An action, and then the check of its result, open the same text. They share one parse of it. */
const latestOf = memoize<ActiveKind, { claim?: Claim }>(() => ({}));

/** Takes a text for a document of one kind, without asking the pack. */
export function claimAs(kind: ActiveKind, workspace: Host, path: string, source: Source): Claim {
  const { config } = workspace;
  const latest = latestOf(kind);
  const { claim } = latest;
  const isSameFile = claim?.document.path === path && !claim.problem;
  if (isSameFile && source instanceof SourceCode && source.raw === claim.document.sourceCode.raw) {
    return claim;
  }
  const document: Document = Object.assign(new Memo(), {
    path,
    range: [0, 0],
    kind: kind.id,
    ...kind.load(),
    sourceCode: source instanceof SourceCode ? source : new SourceCode(""),
    settings: config.settingsOf(kind.pack),
    optionsOf: (rule) => config.rule(`${kind.pack}/${rule}`, path)?.options ?? {},
  } satisfies Document);
  return (latest.claim = { kind, document, ...problemOf(workspace, document, source) });
}

function problemOf(workspace: Host, document: Document, source: Source) {
  const { declaration, format } = document;
  if (!(source instanceof SourceCode)) return { problem: source };
  if (!/\S/.test(source.text) && !(declaration.mayBeEmpty ?? declaration.opaque)) {
    const problem = { message: "The file is empty.", hint: "Write the document, or delete it." };
    return { problem, blank: true };
  }
  if (source.text.length > MAX_LINES && source.locate(source.text.length - 1).line > MAX_LINES) {
    const message = `The file has more than ${MAX_LINES} lines.`;
    return { problem: { message, hint: "Split it." } };
  }
  const refusal = format.refuse?.(document);
  // A document that is past a limit is not parsed, not even to find its code.
  const conflicts = conflictsIn(document, refusal ? {} : format, () =>
    workspace.sidesOfMerge(document.path),
  );
  return conflicts.length > 0 ? { problem: conflicts[0], conflicts } : { problem: refusal };
}

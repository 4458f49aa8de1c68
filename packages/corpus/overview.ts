// An overview of a plan, which outlives its documents: the summaries of its documents, with lines in place of nodes.
import { posix } from "node:path";
import { dependenciesOf } from "#shared-rules";
import type { Target } from "#config";
import { isError, oneLine, shellWord } from "#kernel";
import type {
  Claim,
  Diagnostic,
  Evidence,
  Fact,
  Item,
  Node,
  REQUEST_KINDS,
  Summary,
} from "#kernel";

export interface Place {
  /** From the working directory. */
  readonly path: string;
  readonly line: number;
}

export interface NextAction {
  readonly text: string;
  /** To be run in the working directory. */
  readonly command: string | null;
}

export type PlacedRequest = NextAction & Place & { readonly kind: (typeof REQUEST_KINDS)[number] };
export type PlacedFact = Omit<Fact, "node"> & Place;
export type PlacedTask = Pick<Item, "id" | "title" | "done" | "optional" | "files"> &
  Place & { readonly evidence: Evidence | undefined };

/** What one document says of its plan. It keeps no document, so a thousand of them stay small. */
export interface DocumentOverview extends Pick<
  Summary,
  "title" | "state" | "finished" | "progress" | "isRecord" | "columns" | "decisions"
> {
  /** This and the other paths of plans start at the working directory. */
  readonly plan: string;
  readonly path: string;
  readonly supersedes: readonly string[];
  readonly supersededBy: string | undefined;
  readonly dependsOn: readonly string[];
  /** The absolute root of its workspace, from which it names files. */
  readonly root: string;
  readonly pack: string;
  readonly weight: number;
  readonly diagnostics: readonly Diagnostic[];
  /** Where its pack's commands would refuse it: how many errors they see, and the command that shows them. */
  readonly refusal: { readonly errors: number; readonly command: string | null } | undefined;
  readonly next: NextAction | undefined;
  readonly needsHuman: readonly PlacedRequest[];
  readonly facts: readonly PlacedFact[];
  readonly tasks: readonly PlacedTask[];
}

export interface Overview extends Omit<DocumentOverview, "plan" | "weight" | "title"> {
  /** The last part of its path, without extensions. */
  readonly name: string;
  readonly title: string;
  /** The paths of its documents. */
  readonly documents: readonly string[];
}

/** A document's diagnostics: all, and those that are not in the baseline. */
export type DocumentDiagnostics = Readonly<Record<"all" | "shown", readonly Diagnostic[]>>;

export function toPart(
  target: Target,
  claim: Claim,
  summary: Summary,
  found: DocumentDiagnostics,
  tasks: readonly Item[],
): DocumentOverview {
  const { workspace } = target;
  const show = (path: string) => workspace.show(path);
  const placeOf = ({ range }: Node): Place => ({
    path: target.shown,
    line: claim.document.sourceCode.locate(range[0]).line,
  });
  const enter = show(".") === "." ? "" : `cd ${shellWord(show("."))} && `;
  const stepOf = ({ text, command }: NonNullable<Summary["next"]>): NextAction => ({
    text: oneLine(text),
    command: command === undefined ? null : enter + command,
  });

  const { plan = target.path, weight = 0, next, supersedes, needsHuman = [], facts = [] } = summary;
  const { supersededBy, onErrors } = summary;
  const evidence = workspace.evidence(target.path);
  return {
    ...summary,
    plan: show(plan),
    path: target.shown,
    supersedes: [supersedes ?? []].flat().map(show),
    supersededBy: supersededBy && show(supersededBy),
    dependsOn: dependenciesOf(workspace, claim.document, summary).flatMap(
      ({ plan: needed, isRead }) =>
        needed !== undefined && (isRead || workspace.claim(needed)) ? show(needed) : [],
    ),
    root: workspace.root,
    pack: claim.kind.pack,
    weight,
    diagnostics: found.shown,
    refusal: onErrors && {
      errors: found.all.filter((each) => isError(each) && !onErrors.except.includes(each.rule))
        .length,
      command: enter + onErrors.command,
    },
    next: next && stepOf(next),
    needsHuman: needsHuman.map((request) => ({
      kind: request.kind ?? "decision",
      ...placeOf(request.node),
      ...stepOf(request),
    })),
    facts: facts.map(({ node, ...fact }) => Object.assign(fact, placeOf(node))),
    tasks: tasks.map((task) => {
      const { id, title, done, optional, files } = task;
      return { id, title, done, optional, files, ...placeOf(task), evidence: evidence.get(id) };
    }),
  };
}

/** Lists are joined. Each other value comes from the part with the highest `weight` that has one. */
export function joinParts(
  unordered: readonly DocumentOverview[],
  others: readonly Diagnostic[],
): Overview {
  const parts = unordered.toSorted((a, b) => b.weight - a.weight);
  const pick = <Key extends keyof DocumentOverview>(key: Key) =>
    parts.find((part) => part[key] !== undefined)?.[key];
  const [{ plan: path, root, pack, finished, next }] = parts as [DocumentOverview];
  const name = posix.basename(path).replace(/(?<=.)\..*/, "");
  return {
    path,
    name,
    root,
    pack,
    documents: unordered.map((part) => part.path),
    title: oneLine(pick("title") ?? "") || name,
    state: pick("state"),
    finished: pick("finished") ?? false,
    progress: pick("progress"),
    // Once the main document has ended the plan, the next step of another one no longer counts.
    next: finished ? next : pick("next"),
    supersedes: [...new Set(parts.flatMap((part) => part.supersedes))],
    isRecord: parts.some((part) => part.isRecord),
    supersededBy: pick("supersededBy"),
    dependsOn: [...new Set(parts.flatMap((part) => part.dependsOn))],
    diagnostics: [...unordered.flatMap((part) => part.diagnostics), ...others],
    refusal: pick("refusal"),
    needsHuman: parts.flatMap((part) => part.needsHuman),
    facts: unordered.flatMap((part) => part.facts),
    tasks: unordered.flatMap((part) => part.tasks),
    columns: parts.flatMap((part) => part.columns ?? []),
    decisions: parts.flatMap((part) => part.decisions ?? []),
  };
}

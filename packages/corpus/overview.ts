// An overview of a plan, which outlives its documents: the summaries of its documents, with lines in place of nodes.
import { posix } from "node:path";
import { dependenciesOf } from "#shared-rules";
import type { Target } from "#config";
import { isError, oneLine, shellWord } from "#kernel";
import type { Claim, Diagnostic, Fact, Node, REQUEST_KINDS, Summary } from "#kernel";
import { tasksIn } from "#plan";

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
export type Part = NonNullable<ReturnType<typeof toPart>>;
export type Overview = Readonly<ReturnType<typeof joinParts>>;

export interface Reading {
  /** A document's diagnostics, and those of them that are not in the baseline. */
  readonly all: readonly Diagnostic[];
  readonly shown: readonly Diagnostic[];
  readonly withTasks: boolean | undefined;
}

/**
 * What one document says of its plan. It keeps no document, so a thousand of them stay small.
 * The paths of plans start at the working directory.
 */
export function toPart(target: Target, { kind, document }: Claim, reading: Reading) {
  const { workspace } = target;
  const summary = workspace.summaryOf(document);
  if (!summary) return undefined;
  const show = (path: string) => workspace.show(path);
  const placeOf = ({ range }: Node): Place => ({
    path: target.shown,
    line: document.sourceCode.locate(range[0]).line,
  });
  const enter = show(".") === "." ? "" : `cd ${shellWord(show("."))} && `;
  const stepOf = ({ text, command }: NonNullable<Summary["next"]>): NextAction => ({
    text: oneLine(text),
    command: command === undefined ? null : enter + command,
  });

  const { plan = target.path, weight = 0, next, supersedes, needsHuman = [], facts = [] } = summary;
  const { supersededBy, onErrors } = summary;
  const tasks = reading.withTasks && summary.tasks ? tasksIn(workspace, document) : [];
  const evidence = workspace.evidence(target.path);
  const errors = reading.all.filter(isError);
  return {
    ...summary,
    plan: show(plan),
    path: target.shown,
    supersedes: [supersedes ?? []].flat().map(show),
    supersededBy: supersededBy && show(supersededBy),
    dependsOn: dependenciesOf(workspace, document, summary).flatMap(({ plan: needed, isRead }) =>
      needed !== undefined && (isRead || workspace.claim(needed)) ? show(needed) : [],
    ),
    /** The absolute root of its workspace, from which it names files. */
    root: workspace.root,
    pack: kind.pack,
    weight,
    diagnostics: reading.shown,
    /** Where its pack's commands would refuse it: how many errors they see, and the command that shows them. */
    refusal: onErrors && {
      errors: errors.filter(({ rule }) => !onErrors.except.includes(rule)).length,
      command: enter + onErrors.command,
    },
    next: next && stepOf(next),
    needsHuman: needsHuman.map((request): PlacedRequest => ({
      kind: request.kind ?? "decision",
      ...placeOf(request.node),
      ...stepOf(request),
    })),
    facts: facts.map(({ node, ...fact }): PlacedFact => Object.assign(fact, placeOf(node))),
    tasks: tasks.map((task) => {
      const { id, title, done, optional, files } = task;
      return { id, title, done, optional, files, ...placeOf(task), evidence: evidence.get(id) };
    }),
  };
}

/** Lists are joined. Each other value comes from the part with the highest `weight` that has one. */
export function joinParts(unordered: readonly Part[], others: readonly Diagnostic[]) {
  const parts = unordered.toSorted((a, b) => b.weight - a.weight);
  const pick = <Key extends keyof Part>(key: Key) =>
    parts.find((part) => part[key] !== undefined)?.[key];
  const [{ plan: path, root, pack, finished, next }] = parts as [Part];
  const name = posix.basename(path).replace(/(?<=.)\..*/, "");
  return {
    path,
    /** The last part of its path, without extensions. */
    name,
    root,
    pack,
    /** The paths of its documents. */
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

// A plan as the briefings see it: the summaries of its documents, with lines in place of nodes.
import { posix } from "node:path";
import type { Target } from "#config";
import { oneLine, shellWord } from "#kernel";
import type { Claim, Evidence, Fact, Node, Summary, Task } from "#kernel";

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

export type PlacedFact = Omit<Fact, "node"> & Place;
export type PlacedTask = Omit<Task, "node"> & Place & { readonly evidence: Evidence | undefined };

/** What one document says of its plan. It keeps no document, so a thousand of them stay small. */
export interface Part extends Pick<
  Summary,
  "title" | "state" | "finished" | "progress" | "isRecord" | "columns" | "decisions"
> {
  /** This, `path` and `supersedes` start at the working directory. */
  readonly plan: string;
  readonly path: string;
  readonly supersedes: string | undefined;
  /** The absolute root of its workspace, from which it names files. */
  readonly root: string;
  readonly pack: string;
  readonly weight: number;
  readonly errors: number;
  readonly next: NextAction | undefined;
  readonly needsHuman: readonly (NextAction & Place)[];
  readonly facts: readonly PlacedFact[];
  readonly tasks: readonly PlacedTask[];
}

export interface Plan extends Omit<Part, "plan" | "weight" | "title"> {
  /** The last part of its path, without extensions. */
  readonly name: string;
  readonly title: string;
  /** The paths of its documents. */
  readonly documents: readonly string[];
}

export function toPart(target: Target, claim: Claim, summary: Summary, errors: number): Part {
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
  const [tasks, evidence] = [summary.tasks?.() ?? [], workspace.evidence(target.path)];
  return {
    ...summary,
    plan: show(plan),
    path: target.shown,
    supersedes: supersedes && show(supersedes),
    root: workspace.root,
    pack: claim.kind.pack,
    weight,
    errors,
    next: next && stepOf(next),
    needsHuman: needsHuman.map((request) => ({ ...placeOf(request.node), ...stepOf(request) })),
    facts: facts.map(({ node, ...fact }) => ({ ...fact, ...placeOf(node) })),
    tasks: tasks.map(({ node, ...task }) => ({
      ...task,
      ...placeOf(node),
      evidence: evidence.get(task.id),
    })),
  };
}

/** Lists are joined, and of the other values the heaviest part that has one decides. */
export function joinParts(unordered: readonly Part[], otherErrors: number): Plan {
  const parts = unordered.toSorted((a, b) => b.weight - a.weight);
  const pick = <Key extends keyof Part>(key: Key) =>
    parts.find((part) => part[key] !== undefined)?.[key];
  const [{ plan: path, root, pack, finished, next }] = parts as [Part];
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
    // What a lighter document would do next is past once a heavier one has ended the plan.
    next: finished ? next : pick("next"),
    supersedes: pick("supersedes"),
    isRecord: parts.some((part) => part.isRecord),
    errors: parts.reduce((sum, part) => sum + part.errors, otherErrors),
    needsHuman: parts.flatMap((part) => part.needsHuman),
    facts: unordered.flatMap((part) => part.facts),
    tasks: unordered.flatMap((part) => part.tasks),
    columns: parts.flatMap((part) => part.columns ?? []),
    decisions: parts.flatMap((part) => part.decisions ?? []),
  };
}

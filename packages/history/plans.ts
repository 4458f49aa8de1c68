import { posix } from "node:path";
import { Project, TreeWorkspace } from "#config";
import type { Comparison } from "#git";
import { cached, compareText, groupBy, memoize, packOf } from "#kernel";
import type { Claim, Plan, PlanChange, Summary } from "#kernel";
import { declarationOf, GIVEN_UP, PlanComparison, PlanModel } from "#plan";
import type { Gain, PlanEnds } from "#plan";
import { earlierProject, findChanges } from "./changes.ts";
import { changeAt } from "./pairs.ts";
import type { Change, Version } from "./pairs.ts";

// Turns the changes to documents into changes to the plans that hold them.

/** The plan at one path, with its workspaces at both ends. */
interface Place {
  readonly past: TreeWorkspace;
  readonly present: TreeWorkspace;
  readonly path: string;
  /** Each of its documents, changed or not. */
  readonly documents: readonly Change[];
}

export interface ChangedPlan extends Place {
  readonly change: PlanChange;
}

/**
 * The plans that a comparison touches. The earlier side is read with the config that it had.
 * `gains` gives the items that are new or have new words.
 */
export async function findPlanChanges(
  project: Project,
  comparison: Comparison,
  arrived?: readonly Gain[],
) {
  const earlier = await earlierProject(project, comparison);
  const places = placesOf(await findChanges(project, comparison, { earlier }));
  const compared = new PlanComparison(places.map(endsOf), arrived);
  const plans: readonly ChangedPlan[] = compared.changes.flatMap((change, at) =>
    places[at] ? { ...places[at], change } : [],
  );
  return { plans, gains: () => compared.gains };
}

function placesOf(changes: readonly Change[]): Place[] {
  const places = new Map<string, Place | undefined>();
  const placeOf = (change: Change, { claim, workspace }: Version) => {
    if (!claim) return undefined;
    const { kind, document } = claim;
    const path = workspace.planFolder(kind.pack, document.path)?.path ?? document.path;
    return cached(places, workspace.absolute(path), () => placeAt(path, change, claim));
  };
  const sources = new Map<Place | undefined, Place | undefined>();
  for (const change of changes) {
    const source = placeOf(change, change.before);
    sources.set(placeOf(change, change.after), source);
  }
  const all = [...places.values()].flatMap((place) => place ?? []);
  return withMoves(all, sources);
}

/** Undefined where a document cannot be read or the config has let go of it. Each has its own report. */
function placeAt(path: string, change: Change, { kind, document }: Claim): Place | undefined {
  const [past, present] = [change.before.workspace, change.after.workspace];
  const listed = [past, present].flatMap(
    (workspace) => workspace.planFolder(kind.pack, document.path)?.files ?? [],
  );
  const files = [...new Set([...listed, document].map((file) => file.path))].sort(compareText);
  const isOwn = ({ claim }: Version) => claim?.kind.pack === kind.pack;
  const documents = files
    .flatMap((file) => changeAt(file, { past, present, named: false }) ?? [])
    .filter(({ before, after }) => isOwn(before) || isOwn(after));
  const isHidden = ({ claim, workspace }: Version) =>
    claim && ((claim.problem && !claim.blank) ?? !workspace.mayClaim(claim.document.path));
  if (documents.some((each) => isHidden(each.before) || isHidden(each.after))) return undefined;
  return { past, present, path, documents };
}

/**
 * Makes one of a plan that is gone and the new one that continues it.
 * @param sources For each place, the one from which a document has come to it.
 */
function withMoves(places: Place[], sources: Map<Place | undefined, Place | undefined>): Place[] {
  const lacks = (place: Place, end: "before" | "after") =>
    place.documents.every((each) => !each[end].claim);
  const gone = new Set(places.filter((place) => lacks(place, "after")));
  const joined = places.map((place) => {
    if (!lacks(place, "before")) return place;
    const renamed = sources.get(place);
    // An archive keeps the name, and puts a date before it.
    const source =
      renamed && gone.has(renamed)
        ? renamed
        : [...gone].find(({ path }) => place.path.endsWith(`-${posix.basename(path)}`));
    if (!source) return place;
    gone.delete(source);
    const byName = groupBy([...source.documents, ...place.documents], ({ before, after }) =>
      before.claim
        ? posix.relative(source.path, before.claim.document.path)
        : posix.relative(place.path, after.claim?.document.path ?? ""),
    );
    const documents = [...byName.values()].flatMap(([first, second = first]) =>
      first && second ? { before: first.before, after: second.after } : [],
    );
    return { ...place, past: source.past, documents };
  });
  return joined.filter((place) => !lacks(place, "after") || gone.has(place));
}

const unreadKeysOf = memoize((plan: PlanModel) => new Set(plan.unreadTasks.map(({ key }) => key)));

function endsOf({ past, present, path, documents }: Place): PlanEnds {
  const planAt = (end: "before" | "after", workspace: TreeWorkspace) => {
    const own = documents.flatMap((each) => each[end].claim?.document ?? []);
    const folder = own[0] && workspace.planFolder(packOf(own[0].kind), own[0].path);
    return own[0] && new PlanModel(workspace, own, folder);
  };
  const [before, after] = [planAt("before", past), planAt("after", present)];
  const successors = new Map(
    documents.map((each) => [each.before.claim?.document, each.after.claim?.document]),
  );

  return {
    before,
    after,
    isFinished: (end) => (end === "before" ? isFinished(past, before) : isFinished(present, after)),
    isExcused(item) {
      const now = successors.get(item.document);
      if (item.isTask && after && unreadKeysOf(after).has(item.key)) return true;
      // An archive may keep a document in a place where no pack reads it.
      const movedAlong = posix.join(path, posix.relative(before?.path ?? path, item.document.path));
      if (!now && present.stat(movedAlong)) return true;
      return declarationOf(item)?.isFreed?.(item, now, present) ?? false;
    },
  };
}

function isFinished(workspace: TreeWorkspace, plan: PlanModel | undefined): boolean {
  if (!plan) return false;
  const lead = leadSummary(workspace, plan);
  return lead?.finished === true || GIVEN_UP.test(lead?.state ?? "") || plan.isComplete;
}

/** The summary of the document that speaks for the plan. */
export function leadSummary(workspace: TreeWorkspace, plan: Plan | undefined): Summary | undefined {
  const summaries =
    plan?.documents.flatMap((document) => workspace.summaryOf(document) ?? []) ?? [];
  return summaries.sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0))[0];
}

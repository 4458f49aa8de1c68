import { Project } from "#config";
import type { Work } from "#git";
import {
  findPlanChanges,
  humanStepsIn,
  judgeChange,
  judgeGuard,
  reopenedSince,
  runPlanRules,
  setErrors,
  withoutEchoes,
} from "#history";
import type { ChangedPlan, Policy } from "#history";
import { groupBy, isError, listOf, quote, shorten, withoutKnown } from "#kernel";
import type { Diagnostic, FullDiagnostic, Item } from "#kernel";
import { eventsIn, hasId, isOpen } from "#plan";
import { ProjectsByRoot } from "./by-root.ts";
import { dueTicks } from "./due-ticks.ts";
import { Payload } from "./payload.ts";
import { checkoutsOf, Said, startOf, workOf } from "./session.ts";
import type { Start } from "./session.ts";

// Stop: checks all that has changed in this session, which catches what was edited through a shell.

/** What one project has to say at the end of a turn. */
interface Verdict {
  /** These send the agent back at every stop. */
  readonly errors: FullDiagnostic[];
  /** These do so once in a session. */
  readonly doubts: FullDiagnostic[];
  /** For the user. */
  readonly news: string[];
}

export interface StopAnswer {
  readonly objections: Map<Project, FullDiagnostic[]>;
  readonly news: string | undefined;
}

interface Turn {
  /** False where the agent has been sent back in this turn already. */
  readonly mayObject: boolean;
  /** The host cannot tell that, so nothing is said twice. */
  readonly mayLoop: boolean;
  readonly isSubagent: boolean;
}

export async function judgeStop(
  here: Project,
  payload: Payload,
  { mayObject, mayLoop, isSubagent }: Turn,
): Promise<StopAnswer> {
  const said = new Said(here, payload, startOf(here, payload));
  const objections = new Map<Project, FullDiagnostic[]>();
  const [news, raised]: [string[], string[]] = [[], []];
  for await (const [project, verdict] of verdictsOn(here, payload)) {
    news.push(...verdict.news);
    // A subagent need not have done what is in doubt, and the main agent would then never hear of it.
    const once = [...(mayLoop ? verdict.errors : []), ...(isSubagent ? [] : verdict.doubts)];
    const fresh =
      mayObject && (said.isKept || !mayLoop) ? once.filter((each) => !said.has(keyOf(each))) : [];
    raised.push(...fresh.map(keyOf));
    objections.set(project, [...(mayObject && !mayLoop ? verdict.errors : []), ...fresh]);
  }
  const line =
    isSubagent || news.length === 0 ? undefined : shorten(`planlint: ${news.join(" ")}`, 1000);
  const isFresh = line !== undefined && !said.has(line);
  // An agent that is sent back may change things again, so its last word is still to come.
  const isLastWord = [...objections.values()].flat().length === 0;
  said.add([...raised, ...(isFresh && isLastWord ? [line] : [])]);
  return { objections, news: isFresh ? line : undefined };
}

async function* verdictsOn(here: Project, payload: Payload): AsyncGenerator<[Project, Verdict]> {
  for (const { project: top, start } of checkoutsOf(here, payload)) {
    const work = await workOf(top, start);
    for (const [project, files] of await new ProjectsByRoot(top).group(work.files, String))
      yield [project, await judgeWork(project, { ...work, files }, start)];
  }
}

function keyOf({ path, rule, message }: Diagnostic): string {
  return `${path} ${rule} ${message}`;
}

async function judgeWork(project: Project, work: Work, start: Start | undefined): Promise<Verdict> {
  // A person may have worked here too, so the actor is not known.
  const policy: Policy = {
    via: "range",
    actor: "unknown",
    newErrors: "beyond baseline",
    isSession: start !== undefined,
    isOwn: reopenedSince(project, start?.time ?? ""),
  };
  const found = await judgeDocuments(project, work, { ...policy, planRules: false });
  const { plans } = await findPlanChanges(project, work);
  const ofPlans = plans.flatMap((plan) => runPlanRules(plan, policy, found));
  const { loosened, hidden } = await judgeGuard(project, work, policy);
  const workspace = await project.workspaceAt();
  const sendsBack = ({ rule }: Diagnostic) =>
    workspace.config.catalog.rule(rule)?.sendsBack === true;

  const all = [...withoutEchoes(found, ofPlans), ...ofPlans];
  const errors = all.filter(isError);
  const ofSets = withoutKnown(setErrors(workspace), errors);
  const known =
    ofSets.length > 0 ? [...setErrors(workspace.over(work.before)), ...(start?.errors ?? [])] : [];
  const steps = await humanStepsIn(project, work);
  return {
    errors: [...errors, ...withoutKnown(ofSets, known)],
    doubts: [
      ...all.filter((each) => !isError(each) && sendsBack(each)),
      ...withoutKnown(hidden, all.filter(sendsBack))
        .filter((each) => isError(each) || sendsBack(each))
        .map(asHidden),
      ...(start ? await dueTicks(project, work, start, plans) : []),
    ],
    news: [
      ...plans.flatMap(newsOf),
      ...new Set(
        steps.map(({ path }) => `A step that only a person may take was taken in ${path}.`),
      ),
      ...loosened.map(({ path, message }) => `${path}: ${message}`),
    ],
  };
}

/** The rules for a document know a merge only as a whole range. What they find there must also be the session's doing. */
async function judgeDocuments(
  project: Project,
  work: Work,
  policy: Policy,
): Promise<FullDiagnostic[]> {
  const own = await judgeChange(project, work, policy);
  if (!work.whole) return own;
  const gone = work.whole.files.filter((file) => !work.after.stat(file));
  const whole = await judgeChange(
    project,
    { ...work.whole, files: [...new Set([...work.files, ...gone])] },
    policy,
  );
  const { catalog } = await project.configAt();
  // How a merge was settled is the session's doing in any case.
  return whole.filter(
    ({ path, rule }) =>
      catalog.rule(rule)?.everyParent ??
      own.some((each) => each.path === path && each.rule === rule),
  );
}

function asHidden(diagnostic: FullDiagnostic): FullDiagnostic {
  const hint = `${diagnostic.hint} This was hidden during the session. If the user chose that, leave it.`;
  return { ...diagnostic, hint: hint.trim(), fixable: false };
}

/** What was ticked, dropped and removed in one plan, and what is still open. */
function newsOf({ change, present }: ChangedPlan): string[] {
  const byKind = groupBy(eventsIn(change), ({ kind, item }) => (item.isTask ? kind : undefined));
  const names = (items: readonly Item[]) => {
    const first = items
      .slice(0, 5)
      .map((item) => (hasId(item) ? item.id : quote(shorten(item.title, 40))));
    return listOf(items.length > 5 ? [...first, `${items.length - 5} more`] : first);
  };
  const events = (["done", "dropped", "removed"] as const).flatMap((kind) => {
    const items = byKind.get(kind)?.map(({ item }) => item);
    return items ? `${kind === "done" ? "ticked" : kind} ${names(items)}` : [];
  });
  if (events.length === 0) return [];
  const open = change.after?.tasks.filter(isOpen) ?? [];
  const path = present.show((change.after ?? change.before)?.path ?? "");
  return [
    `In ${path}, this session ${events.join("; ")}. ${open.length > 0 ? `Still open: ${names(open)}.` : "Nothing is open."}`,
  ];
}

import type { Project } from "#config";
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
import { groupByRoot } from "../by-root.ts";
import { dueTicks } from "./due-ticks.ts";
import type { Call, Payload } from "../payload.ts";
import { reasonFor } from "../reason.ts";
import { checkoutsOf, saidIn, workOf } from "./session.ts";
import type { Start } from "./session.ts";

// Stop: checks all that has changed in this session, which catches what was edited through a shell.

export async function answerStop({ host, payload, event, project: here }: Call) {
  const isSubagent = /^subagent/i.test(event);
  const mayObject = maySendBack(payload);
  if (isSubagent && !mayObject) return undefined;

  const said = saidIn(here, payload);
  // Where the host may loop, only the record of what was said can end that.
  const mayRaise = said.isKept || !host.mayLoop;
  const objections = new Map<Project, FullDiagnostic[]>();
  const [news, raised]: [string[], string[]] = [[], []];
  for await (const { project, ...verdict } of verdictsOn(here, payload)) {
    news.push(...verdict.news);
    if (!mayObject) continue;
    // A subagent need not have done what is in doubt, and the main agent would then never hear of it.
    const once = [...(host.mayLoop ? verdict.errors : []), ...(isSubagent ? [] : verdict.doubts)];
    const fresh = mayRaise ? once.filter((each) => !said.has(keyOf(each))) : [];
    raised.push(...fresh.map(keyOf));
    objections.set(project, [...(host.mayLoop ? [] : verdict.errors), ...fresh]);
  }
  const line = shorten(`planlint: ${news.join(" ")}`, 1000);
  const hasNews = !isSubagent && news.length > 0 && !said.has(line);
  // An agent that is sent back may change things again, so its last word is still to come.
  const isLastWord = [...objections.values()].flat().length === 0;
  said.add([...raised, ...(hasNews && isLastWord ? [line] : [])]);

  const lead = "planlint: before you stop, fix these problems, or tell the user why they stay.";
  const reason = reasonFor(lead, objections, here.cwd);
  const sentBack = reason === undefined ? undefined : host.replies.sendBack(reason, event);
  return hasNews ? { ...sentBack, ...host.replies.tell(line) } : sentBack;
}

/** False where the agent has been sent back in this turn already. */
function maySendBack(payload: Payload): boolean {
  // Cursor counts how often it has sent the agent back, and says when the user has cut the turn short.
  const isCutShort = ["aborted", "error"].includes(String(payload.any("status")));
  return payload.any("stop_hook_active") !== true && !payload.any("loop_count") && !isCutShort;
}

async function* verdictsOn(here: Project, payload: Payload) {
  for (const { project: top, start } of checkoutsOf(here, payload)) {
    const work = await workOf(top, start);
    for (const [project, files] of await groupByRoot(top, work.files, String))
      yield { project, ...(await judgeWork(project, { ...work, files }, start)) };
  }
}

function keyOf({ path, rule, message }: Diagnostic): string {
  return `${path} ${rule} ${message}`;
}

/** What one project has to say at the end of a turn. */
async function judgeWork(project: Project, work: Work, start: Start | undefined) {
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
  const stepped = new Set((await humanStepsIn(project, work)).map(({ path }) => path));
  return {
    /** These send the agent back at every stop. */
    errors: [...errors, ...withoutKnown(ofSets, known)],
    /** These do so once in a session. */
    doubts: [
      ...all.filter((each) => !isError(each) && sendsBack(each)),
      ...withoutKnown(hidden, all.filter(sendsBack))
        .filter((each) => isError(each) || sendsBack(each))
        .map(asHidden),
      ...(start ? await dueTicks(project, work, start, plans) : []),
    ],
    /** For the user. */
    news: [
      ...plans.flatMap(newsOf),
      ...[...stepped].map((path) => `A step that only a person may take was taken in ${path}.`),
      ...loosened.map(({ path, message }) => `${path}: ${message}`),
    ],
  };
}

/** The rules for a document know a merge only as a whole range. What they find there must also be the session's doing. */
async function judgeDocuments(project: Project, work: Work, policy: Policy) {
  const own = await judgeChange(project, work, policy);
  if (!work.whole) return own;
  const gone = work.whole.files.filter((file) => !work.after.stat(file));
  const files = [...new Set([...work.files, ...gone])];
  const whole = await judgeChange(project, { ...work.whole, files }, policy);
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
  // Until the work has begun, requirements come and go.
  const told = eventsIn(change).filter(({ item }) => item.isTask || change.isUnderWay);
  const byKind = groupBy(told, ({ kind }) => kind);
  const nameOf = (item: Item) =>
    (item.isTask ? "" : "requirement ") + (hasId(item) ? item.id : quote(shorten(item.title, 40)));
  const names = (items: readonly Item[]) => {
    const first = items.slice(0, 5).map(nameOf);
    return listOf(items.length > 5 ? [...first, `${items.length - 5} more`] : first);
  };
  const events = (["done", "dropped", "removed"] as const).flatMap((kind) => {
    const items = byKind.get(kind)?.map(({ item }) => item);
    return items ? `${kind === "done" ? "ticked" : kind} ${names(items)}` : [];
  });
  if (events.length === 0) return [];
  const open = change.after?.tasks.filter(isOpen) ?? [];
  const path = present.show((change.after ?? change.before)?.path ?? "");
  const left = open.length > 0 ? `Still open: ${names(open)}.` : "Nothing is open.";
  return [`In ${path}, this session ${events.join("; ")}. ${left}`];
}

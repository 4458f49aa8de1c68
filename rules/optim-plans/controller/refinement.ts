// The steps between the interview and the approval.
import { posix } from "node:path";
import { count, defineAction, listOf, sha256, UsageError } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { findingsOf, highPriorityIn } from "../artifacts/findings.ts";
import { fileName } from "../artifacts/folder.ts";
import type { ResearchStage } from "../state/levels.ts";
import { CONTROLLER, Session } from "./session.ts";

const PATH = { type: "string", required: true, path: true } as const;

export const recordResearch = defineAction({
  ...CONTROLLER,
  summary: "record a source that was read on the web",
  args: {
    stage: { type: "string", required: true, enum: ["brainstorming", "refinement"] },
    source: { type: "string", required: true, description: "its URL, which is never fetched" },
  },
  run(context) {
    const { stage, source } = context.args;
    if (!/^https?:\/\/\S+$/.test(source))
      throw new UsageError("--source is not an http or https URL.");
    const payload = { stage, source };
    return Session.settled(context).record([{ type: "research_recorded", payload }]);
  },
});

export const registerPlan = defineAction({
  ...CONTROLLER,
  summary: "register the next version of the plan",
  args: { path: { ...PATH, description: "the PLAN_vN.md" } },
  run(context) {
    const session = Session.settled(context);
    const { history, level, plan, store } = session.run;
    if (history.answered < level.questions.min) {
      const needed = count(level.questions.min, "planning question");
      throw session.refusal(
        `A ${level.name} needs answers to ${needed}, and has ${history.answered}.`,
      );
    }
    requireResearch(session, "brainstorming");
    if (history.openRound) throw session.refusal("A round is open.");

    const version = (plan?.version ?? 0) + 1;
    const { path, sourceCode } = openExpected(session, context.args.path, fileName(version));
    const payload = { path: store.recorded(path), version, sha256: sha256(sourceCode.raw) };
    return session.record([{ type: "plan_registered", payload }], { version });
  },
});

export const recordRound = defineAction({
  ...CONTROLLER,
  summary: "close a round of refinement with its comments",
  args: { path: { ...PATH, description: "the reviewer's or the criticizer's comments" } },
  run(context) {
    const session = Session.settled(context);
    const { history, level, plan, store } = session.run;
    if (!plan || !history.openRound) throw session.refusal("No round is open.");
    const { mode, since } = history.openRound;
    requireResearch(session, "refinement");

    const document = openExpected(session, context.args.path, fileName(plan.version, mode));
    const findings = findingsOf(document);
    const high = highPriorityIn(document);
    if (high > level.findings) {
      throw session.refusal(
        `The round has ${high} high-priority findings, and a ${level.name} allows ${level.findings}. Keep the most serious.`,
      );
    }

    const seconds = Math.max(0, Math.floor((context.now.getTime() - Date.parse(since)) / 1000));
    const round = {
      round: history.rounds.length + 1,
      findings: findings.length,
      high_priority: high,
      seconds,
      overrun: seconds > level.seconds,
    };
    const payload = { ...round, path: store.recorded(document.path), version: plan.version, mode };

    const warnings: string[] = [];
    if (round.overrun)
      warnings.push(
        `The pass took ${seconds} seconds, and a ${level.name} allows ${level.seconds}.`,
      );
    const unrated = findings.flatMap(({ id, title, severity }) => (severity ? [] : (id ?? title)));
    if (unrated.length > 0)
      warnings.push(`With no severity, ${listOf(unrated)} did not count as high priority.`);
    return session.record([{ type: "round_recorded", payload }], { ...round, warnings });
  },
});

function requireResearch(session: Session, stage: ResearchStage): void {
  if (session.run.lacksResearch(stage))
    throw session.refusal(`No research is recorded for ${stage}.`);
}

function openExpected(session: Session, given: string, name: string): Document {
  const { workspace, show, openSound } = session.context;
  const expected = posix.join(session.run.folder, name);
  if (workspace.realPath(given) !== workspace.realPath(expected))
    throw session.refusal(`This step takes ${show(expected)}, not ${show(given)}.`);
  return openSound(expected, "optim-plans");
}

// A reviewer's verdicts. Unlike `review`, these hold the work to the protocol's gates.
import { count, defineAction, Refusal, UsageError } from "planlint/authoring";
import type { Obstacle } from "../gates.ts";
import { awaitsReview } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { legalStep } from "../progress.ts";
import { noteHead } from "../starts.ts";
import { isAllReviewed, setFinalReview, setRejection } from "../verdicts.ts";
import { setReview } from "./moves.ts";
import { describeItem, id, itemOf, openPlan, plan } from "./open.ts";
import type { Opened } from "./open.ts";
import { saved } from "./signal.ts";

export const accept = defineAction({
  summary: "record REVIEWED, given current evidence, a clean tree and one conventional commit",
  args: { plan, id },
  run(context) {
    const { workspace, args } = context;
    const opened = openPlan(context);
    const item = dueForReview(opened, args.id);
    if (!workspace.git.repository)
      throw new UsageError(`accept needs Git, and ${workspace.root} is in no repository.`);
    const { gates, document } = opened;
    refuseOn(
      opened,
      gates.evidence(args.id) ?? gates.cleanTree(args.id) ?? gates.oneCommit(args.id),
    );

    const edits = [
      ...setReview(item, "REVIEWED"),
      ...setRejection(document.sourceCode, item),
      ...setFinalReview(document.sourceCode, opened),
    ];
    const result = { ...describeItem(item), review: "REVIEWED" };
    const outcome = saved(
      context,
      edits,
      `review:${args.id}:REVIEWED`,
      result,
      noteHead(workspace, args.plan),
    );
    return { ...outcome, text: `${item.position} is REVIEWED.\n` };
  },
});

export const reject = defineAction({
  summary: "send a DONE milestone back to the same writer, with the reason",
  args: {
    plan,
    id,
    reason: { type: "string", pattern: "\\S", required: true, description: "what to correct" },
  },
  run(context) {
    const { id: wanted, reason } = context.args;
    const opened = openPlan(context);
    const item = dueForReview(opened, wanted);
    const edits = [
      { range: item.stateWord?.range ?? item.range, text: "WIP" },
      ...setRejection(opened.document.sourceCode, item, reason),
    ];
    const executor = item.position.toLowerCase();
    const result = { ...describeItem(item), state: "WIP", executor, reason };
    const text = `${item.position} is WIP again, and goes back to ${executor}.\n`;
    return { ...saved(context, edits, `set:${wanted}:WIP`, result), text };
  },
});

const findings = (rank: string) =>
  ({
    type: "integer",
    minimum: 0,
    default: 0,
    description: `the ${rank} findings that are open`,
  }) as const;

export const finalReview = defineAction({
  summary: "record the review of the whole branch; the plan is finished with no open P0 or P1",
  args: { plan, p0: findings("P0"), p1: findings("P1") },
  run(context) {
    const { p0, p1 } = context.args;
    const opened = openPlan(context);
    const { gates, document, file } = opened;
    if (!isAllReviewed(opened))
      throw new Refusal(`${file}: not every milestone is REVIEWED`, legalStep(opened, gates));
    const finished = p0 + p1 === 0;
    if (finished) refuseOn(opened, gates.cleanTree());
    const edits = setFinalReview(document.sourceCode, opened, { p0, p1 });
    const text = finished
      ? "The plan is finished."
      : `The plan has ${count(p0 + p1, "open finding")}.`;
    return { ...saved(context, edits, "final-review", { p0, p1, finished }), text: `${text}\n` };
  },
});

function dueForReview(opened: Opened, wanted: string): OrgItem {
  const item = itemOf(opened, wanted, 1);
  if (awaitsReview(item)) return item;
  const state = item.state === "DONE" ? "REVIEWED already" : `${item.state ?? ""}, and not DONE`;
  throw new Refusal(`${opened.file}: ${wanted} is ${state}`, legalStep(opened, opened.gates));
}

function refuseOn({ file }: Opened, obstacle: Obstacle | undefined): void {
  if (obstacle) throw new Refusal(`${file}: ${obstacle.message}`, `Run: ${obstacle.command}`);
}

// A reviewer's verdicts. `review` only records one. The others hold the work to the protocol's gates.
import { count, defineAction, Refusal, UsageError } from "planlint/authoring";
import type { ActionContext } from "planlint/authoring";
import { missingEvidence, uncommittedWork, wrongCommits } from "../gates.ts";
import type { Obstacle } from "../gates.ts";
import { awaitsReview, reviewObjection } from "../model.ts";
import { noteHead } from "../starts.ts";
import { isAllReviewed, setFinalReview, setRejection, setReview } from "../verdicts.ts";
import { describeItem, id, openItem, openPlan, operand, outOfTurn, plan } from "./open.ts";
import type { Opened } from "./open.ts";
import { saved } from "./signal.ts";

export const review = defineAction({
  summary: "record that a DONE milestone was accepted, or take that back",
  args: { plan, id, status: { ...operand, enum: ["REVIEWED", "UNREVIEWED"] } },
  run(context) {
    const { id: wanted, status } = context.args;
    const { opened, item } = openItem(context, 1);
    if (status === "REVIEWED" && reviewObjection(item))
      throw outOfTurn(opened, `cannot review unfinished L1 ${wanted}`);
    const result = { ...describeItem(item), review: status };
    return saved(opened, setReview(item, status), `review:${wanted}:${status}`, { result });
  },
});

export const accept = defineAction({
  summary: "record REVIEWED, given current evidence, a clean tree and one conventional commit",
  args: { plan, id },
  run(context) {
    const { workspace, args } = context;
    const { opened, item } = dueForReview(context);
    if (!workspace.git.repository)
      throw new UsageError(`accept needs Git, and ${workspace.root} is in no repository.`);
    refuseOn(opened, missingEvidence(opened, args.id));
    refuseOn(opened, uncommittedWork(opened, args.id));
    refuseOn(opened, wrongCommits(opened, args.id));

    const cleared = [...setRejection(opened, item), ...setFinalReview(opened)];
    const edits = [...setReview(item, "REVIEWED"), ...cleared];
    return saved(opened, edits, `review:${args.id}:REVIEWED`, {
      result: { ...describeItem(item), review: "REVIEWED" },
      text: `${item.position} is REVIEWED.\n`,
      edits: noteHead(opened),
    });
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
    const { opened, item } = dueForReview(context);
    const edits = [
      { range: item.stateWord?.range ?? item.range, text: "WIP" },
      ...setRejection(opened, item, reason),
    ];
    const executor = item.position.toLowerCase();
    const result = { ...describeItem(item), state: "WIP", executor, reason };
    const text = `${item.position} is WIP again, and goes back to ${executor}.\n`;
    return saved(opened, edits, `set:${wanted}:WIP`, { result, text });
  },
});

const findings = { type: "integer", minimum: 0, default: 0 } as const;

export const finalReview = defineAction({
  summary: "record the review of the whole branch; the plan is finished with no open P0 or P1",
  args: {
    plan,
    p0: { ...findings, description: "the P0 findings that are open" },
    p1: { ...findings, description: "the P1 findings that are open" },
  },
  run(context) {
    const { p0, p1 } = context.args;
    const opened = openPlan(context);
    if (!isAllReviewed(opened)) throw outOfTurn(opened, "not every milestone is REVIEWED");
    const finished = p0 + p1 === 0;
    if (finished) refuseOn(opened, uncommittedWork(opened));
    const standing = finished ? "is finished" : `has ${count(p0 + p1, "open finding")}`;
    const outcome = { result: { p0, p1, finished }, text: `The plan ${standing}.\n` };
    return saved(opened, setFinalReview(opened, { p0, p1 }), "final-review", outcome);
  },
});

function dueForReview(context: ActionContext<{ plan: string; id: string }>) {
  const { opened, item } = openItem(context, 1);
  if (awaitsReview(item)) return { opened, item };
  const state = item.state === "DONE" ? "REVIEWED already" : `${item.state ?? ""}, and not DONE`;
  throw outOfTurn(opened, `${context.args.id} is ${state}`);
}

function refuseOn({ file }: Opened, obstacle: Obstacle | undefined): void {
  if (obstacle)
    throw new Refusal(`${file}: ${obstacle.message}`, { text: "Run:", command: obstacle.command });
}

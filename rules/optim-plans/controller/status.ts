import { defineAction } from "planlint/authoring";
import { orNull } from "../state/levels.ts";
import { Run } from "../state/run.ts";
import { Store } from "../state/store.ts";
import { replyOf } from "./session.ts";

const TORN =
  "The log's last line is torn. Every earlier event is kept, and the next step sets that line aside.";

export const status = defineAction({
  summary: "show how this worktree's run stands, and its next step",
  json: true,
  readOnly: true,
  run(context) {
    const run = Run.active(Store.require(context.workspace));
    if (!run) return replyOf(undefined, context);

    const { history, level, plan, log } = run;
    const usage = (used: number, { min, max }: typeof level.rounds) => ({
      used,
      min,
      max: orNull(max),
    });
    const warnings = log.torn ? [TORN] : [];
    const result = {
      plan_level: level.name,
      language: run.language ?? null,
      plan: plan ? { version: plan.version, path: context.show(plan.path) } : null,
      pending_question: run.open?.question ?? null,
      limits: {
        questions: usage(history.questions.length, level.questions),
        rounds: usage(history.rounds.length, level.rounds),
        findings_per_round: orNull(level.findings),
        seconds_per_pass: orNull(level.seconds),
        research: { required: level.research, recorded: [...history.research] },
      },
      warnings,
    };
    return {
      ...replyOf(run, context, result),
      notes: warnings,
      negative: run.damage !== undefined,
    };
  },
});

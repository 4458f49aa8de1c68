// What every action of the controller starts from and ends with.
import { Refusal } from "planlint/authoring";
import type { ActionContext, FileEdit, Outcome } from "planlint/authoring";
import { readLog } from "../state/events.ts";
import type { NewEvent } from "../state/events.ts";
import { timeOf, toJson, toJsonFile, whyNoObject } from "../state/json.ts";
import { nextStep, sentenceOf } from "../state/next-step.ts";
import { Run } from "../state/run.ts";
import { Store } from "../state/store.ts";

/** The declaration that all of them share. */
export const CONTROLLER = { json: true, lock: "git" } as const;

type Context = ActionContext<unknown>;

export class Session {
  constructor(
    readonly run: Run,
    private readonly context: Context,
  ) {}

  /** Refuses where this worktree has no run, or one that cannot go on. */
  static open(context: Context, { evenIfDamaged = false } = {}): Session {
    const run = Run.active(Store.require(context.workspace));
    if (!run)
      throw new Refusal("This worktree has no active run.", sentenceOf(nextStep(undefined)));
    const session = new Session(run, context);
    if (run.damage && !evenIfDamaged) throw session.refusal("The run's state is damaged.");
    return session;
  }

  /** For the steps that wait while a question is open. */
  static settled(context: Context): Session {
    const session = Session.open(context);
    if (session.run.open) throw session.refusal("A question is still open.");
    return session;
  }

  refusal(message: string): Refusal {
    return new Refusal(message, sentenceOf(nextStep(this.run, this.context.show)));
  }

  /** The `seq` of the next event. */
  get nextSeq(): number {
    return (this.run.log.events.at(-1)?.seq ?? 0) + 1;
  }

  /** Appends the events, and replies with the run as it is after them. */
  record(
    events: readonly NewEvent[],
    result: object = {},
    edits: readonly FileEdit[] = [],
  ): Outcome {
    const { store, id, text = "", log, facts } = this.run;
    const time = timeOf(this.context.now);
    const lines = events.map(
      (event, index) => `${toJson({ ...event, schema: 1, seq: this.nextSeq + index, time })}\n`,
    );
    const kept = text.slice(0, log.torn?.range[0]);
    const added = (kept === "" || kept.endsWith("\n") ? "" : "\n") + lines.join("");
    const after = new Run(store, id, kept + added, readLog(kept + added), facts);

    const path = store.runFile(id, "events.jsonl");
    const runtime = {
      status: after.status,
      status_details: {},
      last_seq: this.nextSeq + events.length - 1,
    };
    const tornFile = store.runFile(id, `torn-${this.context.random(4)}.txt`);
    return {
      result: replyOf(after, this.context, result),
      notes: log.torn
        ? [`The log's last line was cut short. It is now in ${this.context.show(tornFile)}.`]
        : [],
      edits: [
        ...(log.torn ? [{ path: tornFile, create: text.slice(kept.length) }] : []),
        store.workspace.stat(path)
          ? { path, edits: [{ range: [kept.length, text.length], text: added }] }
          : { path, create: added },
        { path: store.runFile(id, "runtime.json"), replace: toJsonFile(runtime) },
        ...edits,
      ],
    };
  }

  /** Replies, and appends nothing. */
  reply(result: object = {}): Outcome {
    return { result: replyOf(this.run, this.context, result) };
  }

  /** The saved config. One that does not parse is never written over. */
  config(): Record<string, unknown> {
    const { store } = this.run;
    const config = store.workspace.stat(store.configFile) ? store.read(store.configFile) : {};
    if (config) return config;
    throw new Refusal(
      `${this.context.show(store.configFile)} is not a JSON object.`,
      `${whyNoObject(store.workspace.read(store.configFile))} Fix it or delete it, and try again.`,
    );
  }

  saveConfig(values: object): FileEdit {
    return {
      path: this.run.store.configFile,
      replace: toJsonFile({ schema: 1, ...this.config(), ...values }),
    };
  }
}

/** An open question has its fields at the top level. */
export function replyOf(run: Run | undefined, { show }: Context, result: object = {}): object {
  const next = nextStep(run, show);
  return {
    run_id: run?.id ?? null,
    artifact_dir: run ? show(run.folder) : null,
    status: run?.status ?? "none",
    execution_approved: run?.isApproved ?? false,
    ...result,
    ...run?.open?.question,
    next_action: sentenceOf(next),
    next_step: next.step,
    next_command: next.command,
  };
}

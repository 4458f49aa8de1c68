// What every action of the controller starts from and ends with.
import { Refusal } from "planlint/authoring";
import type { ActionContext, FileEdit, Outcome } from "planlint/authoring";
import type { NewEvent } from "../state/events.ts";
import { toJson, toJsonFile, whyNoObject } from "../state/json.ts";
import { nextStep } from "../state/next-step.ts";
import { Run } from "../state/run.ts";
import { Store } from "../state/store.ts";

/** The declaration that all of them share. */
export const CONTROLLER = { json: true, lock: "git" } as const;

type Context = ActionContext<unknown>;

export class Session {
  constructor(
    readonly run: Run,
    readonly context: Context,
  ) {}

  /** Refuses where this worktree has no run, or one that cannot go on. */
  static open(context: Context, { evenIfDamaged = false } = {}): Session {
    const run = Run.active(Store.require(context.workspace));
    if (!run) throw new Refusal("This worktree has no active run.", nextStep(undefined).advice);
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
    return new Refusal(message, nextStep(this.run, this.context.show).advice);
  }

  /** Appends the events, and replies with the run as it is after them. */
  record(
    events: readonly NewEvent[],
    result: object = {},
    edits: readonly FileEdit[] = [],
  ): Outcome {
    const { store, id, text = "", log, facts } = this.run;
    const { time, random, show } = this.context;
    const lastSeq = log.events.at(-1)?.seq ?? 0;
    const lines = events.map((event, index) => lineOf(event, lastSeq + index + 1, time));
    const kept = text.slice(0, log.torn?.range[0]);
    const added = (kept === "" || kept.endsWith("\n") ? "" : "\n") + lines.join("");
    const after = new Run(store, id, kept + added, facts);

    const path = store.runFile(id, "events.jsonl");
    const runtime = { status: after.status, status_details: {}, last_seq: lastSeq + events.length };
    const tornFile = store.runFile(id, `torn-${random(4)}.txt`);
    return {
      ...replyOf(after, this.context, result),
      notes: log.torn ? [`The log's last line was cut short. It is now in ${show(tornFile)}.`] : [],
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
    const config = { schema: 1, ...this.config(), ...values };
    return { path: this.run.store.configFile, replace: toJsonFile(config) };
  }
}

/** A question also says which `seq` it has. */
function lineOf({ type, payload: given }: NewEvent, seq: number, time: string): string {
  const payload = type === "pending_question" ? { ...given, expected_seq: seq } : given;
  return `${toJson({ schema: 1, seq, time, type, payload })}\n`;
}

/** An open question has its fields at the top level. */
export function replyOf(run: Run | undefined, { show }: Context, fields: object = {}): Outcome {
  const { action, command, advice } = nextStep(run, show);
  const result = {
    run_id: run?.id ?? null,
    artifact_dir: run ? show(run.folder) : null,
    status: run?.status ?? "none",
    execution_approved: run?.isApproved ?? false,
    ...fields,
    ...run?.open?.question,
    next_action: advice.hint,
    next_step: action,
    next_command: command,
  };
  return { result, commands: advice.commands };
}

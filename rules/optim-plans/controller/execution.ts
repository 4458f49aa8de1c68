// Approval, and the end of a run. Running the executors is the agent host's job.
import { defineAction, objection, parseObject, Refusal, sha256 } from "planlint/authoring";
import type { ActionContext, Document } from "planlint/authoring";
import { statementsIn } from "planlint/markdown";
import { namedIn, planOf, summaryOf } from "../artifacts/plan.ts";
import { sectionOf } from "../artifacts/sections.ts";
import type { NewEvent } from "../state/events.ts";
import { toJson } from "../state/json.ts";
import { RUN_LIFECYCLE } from "../state/run.ts";
import { changedOutOfScope } from "../state/scope.ts";
import { pending } from "./questions.ts";
import { CONTROLLER, replyOf, Session } from "./session.ts";
import { worded } from "./wording.ts";

export const prepareExecution = defineAction({
  ...CONTROLLER,
  summary: "record the manifest, and ask a human to approve it",
  args: {
    manifest: {
      type: "string",
      path: true,
      description: "a JSON file; by default, made from the plan's items",
    },
  },
  run(context) {
    const session = Session.settled(context);
    const { run } = session;
    if (!run.plan) throw session.refusal("No plan is registered yet.");
    const { openRound, jump, baseCommit } = run.history;
    if (openRound) throw session.refusal("A round is open.");
    const transition = { from: run.status, to: "awaiting_approval", subject: run };
    const refusal = objection(RUN_LIFECYCLE, transition);
    if (refusal) throw session.refusal(`The run ${refusal}.`);

    const document = context.openSound(run.plan.path, "optim-plans");
    const { manifest: file } = context.args;
    const manifest = file === undefined ? manifestOf(document) : readManifest(context, file);
    const shown = {
      manifest,
      manifest_hash: sha256(toJson(manifest)),
      plan_path: run.store.recorded(document.path),
      plan_sha256: run.planHash ?? "",
    };
    // A manifest that widens an earlier one still answers for the work done under that.
    const base = baseCommit ?? context.workspace.git.head();
    const created = { ...shown, ...(base && { base_commit: base }) };
    const approval = worded(run.language, "execution_launch", ["approve", "stop", "other"]);
    const question = pending({ ...approval, ...shown }, context);
    const events: NewEvent[] = [{ type: "execution_manifest_created", payload: created }, question];

    // The jump approved the plan as it was when the user was asked, and no later one.
    if (jump && run.isUnchanged(jump.plan_sha256 ?? shown.plan_sha256)) {
      const { nonce } = question.payload;
      const payload = { nonce, choice: "approve", source_nonce: jump.nonce };
      events.push({ type: "answer_recorded", payload });
    }
    return session.record(events, shown);
  },
});

/** A comma inside a glob's braces does not end the path. */
function splitPaths(text: string): string[] {
  return (text.match(/(?:\{[^{}]*\}|[^,，、;])+/g) ?? [])
    .map((path) => path.trim())
    .filter(Boolean);
}

function manifestOf(document: Document): object {
  const plan = planOf(document);
  const forAll = statementsIn(sectionOf(document, "Allowed paths")?.parts)
    .flatMap(({ all }) => all)
    .flatMap(({ code, text, form }) => {
      if (code.length > 0) return code.flatMap((span) => span.trim().split("\n"));
      return form === "item" ? splitPaths(text) : [];
    });
  const items = plan.items.map((item) => ({
    id: item.id,
    summary: summaryOf(item),
    depends_on: namedIn(item.fields.dependsOn, plan),
    allowed_paths:
      item.fields.allowedPaths === undefined ? forAll : splitPaths(item.fields.allowedPaths),
  }));
  return { items };
}

function readManifest({ workspace, show }: ActionContext<unknown>, path: string): object {
  const manifest = parseObject(workspace.read(path));
  if (manifest) return manifest;
  throw new Refusal(
    `${show(path)} is not a file with a JSON object.`,
    "Fix it, or leave out --manifest.",
  );
}

export const finish = defineAction({
  ...CONTROLLER,
  summary: "end the run",
  args: {
    outcome: {
      type: "string",
      required: true,
      enum: ["integrated", "pr-opened", "kept", "discarded", "failed", "aborted"],
      description: "aborted works in any state",
    },
  },
  run(context) {
    const { outcome } = context.args;
    const session = Session.open(context, { evenIfDamaged: outcome === "aborted" });
    const { store, id, history, text } = session.run;
    if (outcome !== "aborted" && history.verdict !== "approve") {
      throw session.refusal(
        `A run that was never approved cannot be ${outcome}. It can be aborted.`,
      );
    }
    const isTaken = context.workspace.stat(store.runFile(id, "archive/active.json"));
    const name = isTaken ? `active-${context.random(4)}.json` : "active.json";
    const path = store.findActiveFile() ?? store.activeFile();
    const edits = [{ path, edits: [], moveTo: store.runFile(id, `archive/${name}`) }];
    if (text === undefined) {
      const reply = replyOf(undefined, context, { run_id: id, status: "finished", outcome });
      const notes = ["The log of the run cannot be read, so it records no end."];
      return { ...reply, edits, notes, waive: "all" };
    }

    const outside = changedOutOfScope(session.run).map(context.show);
    const ending = { outcome, ...(outside.length > 0 && { outside_allowed_paths: outside }) };
    const recorded = session.record([{ type: "run_finished", payload: ending }], ending, edits);
    const warnings = outside.map(
      (file) => `warning: ${file} changed, and the manifest does not allow it.`,
    );
    return { ...recorded, notes: [...(recorded.notes ?? []), ...warnings], waive: "all" };
  },
});

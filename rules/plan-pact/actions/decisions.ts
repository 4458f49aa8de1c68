// Each of these appends one entry, and brings the decision's row in line with the log.
import { commandLine, defineAction, oneLine, quote, Refusal, suggest } from "planlint/authoring";
import type { ActionContext, Document, Outcome } from "planlint/authoring";
import { escapeText, plainText, sectionsOf } from "planlint/markdown";
import { isSame } from "../choices.ts";
import { givesGrounds, replay } from "../history.ts";
import { entryCommand, legalStep } from "../lifecycles.ts";
import { readEntry, writeEntry } from "../log-entry.ts";
import type { Kind } from "../log-entry.ts";
import { LOG } from "../log.ts";
import { planOf, stateOf, threadOf } from "../plan.ts";
import type { Thread } from "../plan.ts";
import { dropRow } from "../register.ts";
import type { Decision, DecisionState } from "../register.ts";
import { isHuman, pactSettings } from "../settings.ts";
import { choice, file, id, signature } from "./arguments.ts";
import { addRow, appendEntry, updateRow } from "./plan-edits.ts";

type Context = ActionContext<Record<"file" | "id" | "by" | "reason", string>>;

export const decide = defineAction({
  summary: "add a decision or change it, with its row, entry and flip count",
  args: { file, id, choice, ...signature },
  run(context) {
    const document = openPlan(context);
    const to = oneLine(context.args.choice);
    if (!threadOf(document, context.args.id)?.row)
      return record(context, document, "confirmed", [to]);

    const thread = registeredIn(context, document, "OPEN");
    // Where the row was changed by hand, the entry that it lacks starts from the log's choice.
    const from = [thread.row.choice, thread.entries.at(-1)?.to].find(
      (held) => held && !isChoice(held, to),
    );
    if (from === undefined) {
      const command = entryCommand("confirm", context.show(document.path), thread.id);
      const hint = { text: "To record agreement, run:", command };
      throw new Refusal(`${thread.id} is ${quote(thread.row.choice)} already.`, hint);
    }
    return record(context, document, "changed", [from, to]);
  },
});

export const confirm = defineAction({
  summary: "log agreement with a decision as it stands",
  args: { file, id, ...signature },
  run(context) {
    const document = openPlan(context);
    const thread = registeredIn(context, document);
    if (stateOf(thread) === "DISPUTED" && isHuman(context.args.by, pactSettings(context))) {
      const hint = legalStep("DISPUTED", context.show(document.path), thread.id);
      throw new Refusal(`${thread.id} is DISPUTED, so a human's entry would settle it.`, hint);
    }
    return record(context, document, "confirmed", [thread.row.choice]);
  },
});

export const remove = defineAction({
  summary: "log a decision's removal, and drop its row",
  args: { file, id, ...signature },
  run(context) {
    const document = openPlan(context);
    return record(context, document, "removed", [
      registeredIn(context, document, "OPEN").row.choice,
    ]);
  },
});

export const resolve = defineAction({
  summary: "settle a DISPUTED decision, which locks it",
  human: true,
  args: { file, id, choice, ...signature },
  run(context) {
    const { by } = context.args;
    const document = openPlan(context);
    const { row } = registeredIn(context, document, "DISPUTED");
    if (!isHuman(by, pactSettings(context))) {
      const hint = legalStep("DISPUTED", context.show(document.path), row.id);
      throw new Refusal(`${quote(by)} is not one of this project's humans.`, hint);
    }
    const to = oneLine(context.args.choice);
    return isChoice(row.choice, to)
      ? record(context, document, "confirmed", [row.choice])
      : record(context, document, "changed", [row.choice, to]);
  },
});

export const reopen = defineAction({
  summary: "open a LOCKED decision again, on new evidence or changed requirements",
  args: { file, id, ...signature },
  run(context) {
    const document = openPlan(context);
    const { row } = registeredIn(context, document, "LOCKED");
    if (!givesGrounds(context.args.reason)) {
      const hint = legalStep("LOCKED", context.show(document.path), row.id);
      throw new Refusal('The reason says neither "new evidence" nor "changed requirements".', hint);
    }
    return record(context, document, "confirmed", [row.choice]);
  },
});

/** What a user types is text, not markup, so it is compared as it will read back from the file. */
function isChoice(held: string, typed: string): boolean {
  return isSame(held, typed) || isSame(held, plainText(escapeText(typed)));
}

function openPlan({ args, open, show }: Context): Document {
  const document = open(args.file, "plan-pact/plan");
  const { register, logTable } = planOf(document);
  if (!register.whole || logTable || !sectionsOf(document).has(LOG)) {
    const hint = {
      text: "First fix what this reports:",
      command: commandLine("check", show(args.file)),
    };
    throw new Refusal("The Decision Register or the Decision Log cannot be read.", hint);
  }
  if (threadOf(document, args.id)?.history.removal) {
    throw new Refusal(
      `${args.id} was removed, and an ID is never reused.`,
      "Decide under a new ID.",
    );
  }
  return document;
}

function registeredIn({ args, show }: Context, document: Document, required?: DecisionState) {
  const thread = threadOf(document, args.id);
  if (!thread?.row) {
    const ids = planOf(document).register.rows.map((row) => row.id);
    throw new Refusal(
      `${args.id} is not in the register.`,
      `${suggest(args.id, ids)} decide adds one.`,
    );
  }
  const state = stateOf(thread);
  if (required && state !== required) {
    const message = `${thread.id} is ${state}, not ${required}.`;
    throw new Refusal(message, legalStep(state, show(document.path), thread.id));
  }
  return thread as Thread & { readonly row: Decision };
}

function record(context: Context, document: Document, kind: Kind, choices: string[]): Outcome {
  const { args, today: date } = context;
  const thread = threadOf(document, args.id);
  const { row, entries = [], id: name = args.id } = thread ?? {};
  const editor = oneLine(args.by);
  const line = writeEntry({ date, editor, id: name, kind, choices, reason: args.reason });

  // The same replay that the rules use says what the entry does to the count and the status.
  const all = [...entries, readEntry(line, document, () => [])];
  const unlogged = Math.max(0, (row?.flips ?? 0) - (thread?.history.minimumFlips ?? 0));
  const flips = replay(all, row, pactSettings(context)).minimumFlips + unlogged;
  const { state: status } = replay(all, { flips }, pactSettings(context));

  const chosen = choices.at(-1) ?? "";
  const cells = { id: name, choice: chosen, flips: String(flips), status, editor, updated: date };
  const isRemoved = kind === "removed";
  const rowEdits = !row
    ? [addRow(document, cells)]
    : isRemoved
      ? [dropRow(document, row)]
      : updateRow(row, cells);
  const next = status === "DISPUTED" ? legalStep(status, context.show(args.file), name) : undefined;
  return {
    edits: [{ path: document.path, edits: [...rowEdits, appendEntry(document, line)] }],
    result: { path: context.show(args.file), id: name, kind, choice: chosen, flips, status },
    text: isRemoved
      ? `${name} is removed.\n`
      : `${name} is ${quote(chosen)}, and ${status}.\n${next ? `${next.text} ${next.command}\n` : ""}`,
    commands: next?.command ? [next.command] : [],
  };
}

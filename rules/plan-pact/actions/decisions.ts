// Each of these appends one entry, and brings the decision's row in line with the log.
import { defineAction, oneLine, quote, Refusal, suggest } from "planlint/authoring";
import type { ActionContext, Document, Outcome } from "planlint/authoring";
import { escapeText, plainText, sectionsOf } from "planlint/markdown";
import { isSame } from "../choices.ts";
import { givesGrounds, replay } from "../history.ts";
import { entryCommand, legalStep } from "../lifecycles.ts";
import { readEntry, writeEntry } from "../log-entry.ts";
import type { Kind } from "../log-entry.ts";
import { LOG } from "../log.ts";
import { isRegistered, planOf, stateOf, threadOf } from "../plan.ts";
import type { Registered, Thread } from "../plan.ts";
import type { DecisionState } from "../register.ts";
import { isHuman, pactSettings } from "../settings.ts";
import { choice, file, id, signature } from "./arguments.ts";
import { addRow, appendEntry, updateRow } from "./plan-edits.ts";

type Context = ActionContext<Record<"file" | "id" | "by" | "reason", string>>;

export const decide = defineAction({
  summary: "add a decision or change it, with its row, entry and flip count",
  args: { file, id, choice, ...signature },
  run(context) {
    const to = oneLine(context.args.choice);
    if (!threadOf(openPlan(context), context.args.id)?.row) return record(context, "confirmed", to);

    const { row, entries } = registeredIn(context, "OPEN");
    // Where the row was changed by hand, the entry that it lacks starts from the log's choice.
    const from = [row.choice, entries.at(-1)?.to].find((held) => held && !isChoice(held, to));
    if (from !== undefined) return record(context, "changed", from, to);
    const command = entryCommand("confirm", context.show(context.args.file), row.id);
    const hint = { text: "To record agreement, run:", command };
    throw new Refusal(`${row.id} is ${quote(row.choice)} already.`, hint);
  },
});

export const confirm = defineAction({
  summary: "log agreement with a decision as it stands",
  args: { file, id, ...signature },
  run(context) {
    const thread = registeredIn(context);
    if (stateOf(thread) === "DISPUTED" && isHuman(context.args.by, pactSettings(context)))
      throw refusal(
        context,
        thread,
        `${thread.id} is DISPUTED, so a human's entry would settle it.`,
      );
    return record(context, "confirmed", thread.row.choice);
  },
});

export const remove = defineAction({
  summary: "log a decision's removal, and drop its row",
  args: { file, id, ...signature },
  run: (context) => record(context, "removed", registeredIn(context, "OPEN").row.choice),
});

export const resolve = defineAction({
  summary: "settle a DISPUTED decision, which locks it",
  human: true,
  args: { file, id, choice, ...signature },
  run(context) {
    const { by } = context.args;
    const thread = registeredIn(context, "DISPUTED");
    if (!isHuman(by, pactSettings(context)))
      throw refusal(context, thread, `${quote(by)} is not one of this project's humans.`);
    const [from, to] = [thread.row.choice, oneLine(context.args.choice)];
    if (isChoice(from, to)) return record(context, "confirmed", from);
    return record(context, "changed", from, to);
  },
});

export const reopen = defineAction({
  summary: "open a LOCKED decision again, on new evidence or changed requirements",
  args: { file, id, ...signature },
  run(context) {
    const thread = registeredIn(context, "LOCKED");
    if (givesGrounds(context.args.reason)) return record(context, "confirmed", thread.row.choice);
    const message = 'The reason says neither "new evidence" nor "changed requirements".';
    throw refusal(context, thread, message);
  },
});

/** What a user types is text, not markup, so it is compared as it will read back from the file. */
function isChoice(held: string, typed: string): boolean {
  return isSame(held, typed) || isSame(held, plainText(escapeText(typed)));
}

function openPlan({ args, open, unreadable }: Context): Document {
  const document = open(args.file, "plan-pact/plan");
  const { register, logTable } = planOf(document);
  if (!register.whole || logTable || !sectionsOf(document).has(LOG))
    throw unreadable(args.file, "The Decision Register or the Decision Log cannot be read.");
  if (!threadOf(document, args.id)?.history.removal) return document;
  throw new Refusal(`${args.id} was removed, and an ID is never reused.`, "Decide under a new ID.");
}

function registeredIn(context: Context, required?: DecisionState): Registered {
  const [document, { id: wanted }] = [openPlan(context), context.args];
  const thread = threadOf(document, wanted);
  if (!isRegistered(thread)) {
    const ids = planOf(document).register.rows.map((row) => row.id);
    const hint = `${suggest(wanted, ids)} decide adds one.`;
    throw new Refusal(`${wanted} is not in the register.`, hint);
  }
  if (!required || stateOf(thread) === required) return thread;
  throw refusal(context, thread, `${thread.id} is ${stateOf(thread)}, not ${required}.`);
}

/** Its hint is the step that the decision's state allows. */
function refusal({ args, show }: Context, thread: Thread, message: string): Refusal {
  return new Refusal(message, legalStep(stateOf(thread), show(args.file), thread.id));
}

function record(context: Context, kind: Kind, ...choices: string[]): Outcome {
  const document = openPlan(context);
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
      ? [document.sourceCode.removeLine(row)]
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

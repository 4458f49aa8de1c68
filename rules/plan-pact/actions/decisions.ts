// Each of these appends one entry, and brings the decision's row in line with the log.
import { defineAction, oneLine, quote, Refusal, suggest } from "planlint/authoring";
import type { ActionContext, Outcome } from "planlint/authoring";
import { escapeText, plainText, sectionsOf } from "planlint/markdown";
import { isSame } from "../choices.ts";
import { givesGrounds, replay } from "../history.ts";
import { entryCommand, legalStep } from "../lifecycles.ts";
import { readEntry, writeEntry } from "../log-entry.ts";
import type { Kind } from "../log-entry.ts";
import { LOG } from "../log.ts";
import { planOf, stateOf, threadFrom, threadOf } from "../plan.ts";
import { isHuman } from "../settings.ts";
import { file, text } from "./open.ts";
import { appendEntry, setRow } from "./plan-edits.ts";

const choice = { ...text, positional: true, description: "the choice, in a few words" } as const;
const id = {
  ...choice,
  pattern: "^[\\p{L}\\p{N}][^\\s\\p{Cc}:：]*$",
  description: "the decision's ID: one word, such as DB-1",
} as const;
const by = {
  ...text,
  pattern: "^[^:：\\p{L}\\p{N}]*[\\p{L}\\p{N}][^:：]*$",
  description: "who signs the entry: a name with no colon",
} as const;
const reason = { ...text, description: "why" } as const;

export const decide = defineAction({
  summary: "add a decision or change it, with its row, entry and flip count",
  args: { file, id, choice, by, reason },
  run(context) {
    const [decision, to] = [openDecision(context), oneLine(context.args.choice)];
    if (!decision.row) return record(decision, "confirmed", to);

    const current = currentChoice(decision, "OPEN");
    // Where the row was changed by hand, the entry that it lacks starts from the log's choice.
    const from = [current, decision.entries.at(-1)?.to].find((held) => held && !isChoice(held, to));
    if (from !== undefined) return record(decision, "changed", from, to);
    const command = entryCommand("confirm", decision.path, decision.id);
    const hint = { text: "To record agreement, run:", command };
    throw new Refusal(`${decision.id} is ${quote(current)} already.`, hint);
  },
});

export const confirm = defineAction({
  summary: "log agreement with a decision as it stands",
  args: { file, id, by, reason },
  run(context) {
    const decision = openDecision(context);
    const current = currentChoice(decision);
    if (decision.state === "DISPUTED" && isHuman(context.args.by, context))
      throw refusal(decision, `${decision.id} is DISPUTED, so a human's entry would settle it.`);
    return record(decision, "confirmed", current);
  },
});

export const remove = defineAction({
  summary: "log a decision's removal, and drop its row",
  args: { file, id, by, reason },
  run(context) {
    const decision = openDecision(context);
    return record(decision, "removed", currentChoice(decision, "OPEN"));
  },
});

export const resolve = defineAction({
  summary: "settle a DISPUTED decision, which locks it",
  human: true,
  args: { file, id, choice, by, reason },
  run(context) {
    const decision = openDecision(context);
    const [from, to] = [currentChoice(decision, "DISPUTED"), oneLine(context.args.choice)];
    if (!isHuman(context.args.by, context))
      throw refusal(decision, `${quote(context.args.by)} is not one of this project's humans.`);
    if (isChoice(from, to)) return record(decision, "confirmed", from);
    return record(decision, "changed", from, to);
  },
});

export const reopen = defineAction({
  summary: "open a LOCKED decision again, on new evidence or changed requirements",
  args: { file, id, by, reason },
  run(context) {
    const decision = openDecision(context);
    const current = currentChoice(decision, "LOCKED");
    if (givesGrounds(context.args.reason)) return record(decision, "confirmed", current);
    throw refusal(decision, 'The reason says neither "new evidence" nor "changed requirements".');
  },
});

/** What a user types is text, not markup, so it is compared as it will read back from the file. */
function isChoice(held: string, typed: string): boolean {
  return isSame(held, typed) || isSame(held, plainText(escapeText(typed)));
}

type Opened = ReturnType<typeof openDecision>;

/** The decision that a command names, which may be new to the plan. */
function openDecision(context: ActionContext<Record<"file" | "id" | "by" | "reason", string>>) {
  const { args, open, show, unreadable } = context;
  const document = open(args.file, "plan-pact/plan");
  const { register, logTable } = planOf(document);
  if (!register.whole || logTable || !sectionsOf(document).has(LOG))
    throw unreadable(args.file, "The Decision Register or the Decision Log cannot be read.");
  const thread = threadOf(document, args.id) ?? threadFrom(document, args.id);
  if (!thread.history.removal)
    return { ...thread, state: stateOf(thread), context, document, path: show(args.file) };
  throw new Refusal(`${args.id} was removed, and an ID is never reused.`, "Decide under a new ID.");
}

/** The choice in its row. It refuses a decision that has no row, or is not in the `required` state. */
function currentChoice(decision: Opened, required = decision.state): string {
  const { row, state, context, document } = decision;
  if (row && state === required) return row.choice;
  if (row) throw refusal(decision, `${row.id} is ${state}, not ${required}.`);
  const ids = planOf(document).register.rows.map((other) => other.id);
  const hint = `${suggest(context.args.id, ids)} decide adds one.`;
  throw new Refusal(`${context.args.id} is not in the register.`, hint);
}

/** Its hint is the step that the decision's state allows. */
function refusal(decision: Opened, message: string): Refusal {
  return new Refusal(message, legalStep(decision.state, decision.path, decision.id));
}

function record(decision: Opened, kind: Kind, ...choices: string[]): Outcome {
  const { id: name, row, entries, history, context, document, path } = decision;
  const { args, today: date } = context;
  const editor = oneLine(args.by);
  const line = writeEntry({ date, editor, id: name, kind, choices, reason: args.reason });

  // The same replay that the rules use says what the entry does to the count and the status.
  const all = [...entries, readEntry(line, document, () => [])];
  const counted = row?.flips ?? 0;
  const unlogged = Math.max(0, counted - history.minimumFlips);
  const flips = replay(all, counted, document).minimumFlips + unlogged;
  const { state: status } = replay(all, flips, document);

  const chosen = choices.at(-1) ?? "";
  const cells = { id: name, choice: chosen, flips: String(flips), status, editor, updated: date };
  const isRemoved = kind === "removed";
  const rowEdits = setRow(document, row, isRemoved ? undefined : cells);
  const next = status === "DISPUTED" ? legalStep(status, path, name) : undefined;
  return {
    edits: [{ path: document.path, edits: [...rowEdits, appendEntry(document, line)] }],
    result: { path, id: name, kind, choice: chosen, flips, status },
    text: isRemoved
      ? `${name} is removed.\n`
      : `${name} is ${quote(chosen)}, and ${status}.\n${next ? `${next.text} ${next.command}\n` : ""}`,
    commands: next ? [next.command] : [],
  };
}

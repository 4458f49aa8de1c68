import { defineAction, objection, Refusal, UsageError } from "planlint/authoring";
import type { Outcome } from "planlint/authoring";
import { IGNORED_BY_ACTIONS, isReviewed, ITEM_LIFECYCLE, otherWip, STATES } from "../model.ts";
import type { OrgItem, State } from "../model.ts";
import { noteHead } from "../starts.ts";
import { setFinalReview, setReview } from "../verdicts.ts";
import { describeItem, id, openItem, openPlan, operand, outOfTurn, plan } from "./open.ts";
import type { Opened } from "./open.ts";
import { saved } from "./signal.ts";

const WAIVED_BY_FORCE = [...IGNORED_BY_ACTIONS, "org-plan/transition", "planlint/evidence"];

export const set = defineAction({
  summary: "move an item from TODO to WIP, or from WIP to DONE",
  args: {
    plan,
    id,
    state: { ...operand, enum: STATES },
    force: { type: "boolean", description: "allow any move that leaves a valid plan" },
  },
  run(context) {
    const { state, force } = context.args;
    const { opened, item } = openItem(context);
    if (!force) assertLegal(opened, item, state);
    const outcome = move(opened, item, state, "set");
    if (!force) return outcome;
    const notes = [`force: overriding ${item.state ?? ""} -> ${state}`, ...(outcome.notes ?? [])];
    return { ...outcome, notes, waive: WAIVED_BY_FORCE };
  },
});

export const l2 = defineAction({
  summary: "move a step, or with no state, print the steps that have a line matching a pattern",
  args: {
    plan,
    id: { ...id, description: "a step's ID, or an extended regular expression" },
    state: { type: "string", positional: true, enum: ["WIP", "DONE"] },
  },
  run(context) {
    const { id: wanted, state } = context.args;
    if (state === undefined) return search(openPlan(context), wanted);
    const { opened, item } = openItem(context, 2);
    assertLegal(opened, item, state);
    return move(opened, item, state, "l2");
  },
});

function assertLegal(opened: Opened, item: OrgItem, to: State): void {
  const from = item.state ?? "TODO";
  const rival = otherWip(item, opened);
  const crowding =
    to === "WIP" && rival ? `cannot start while ${rival.id ?? ""} is WIP` : undefined;
  const reason = objection(ITEM_LIFECYCLE, { from, to, subject: item }) ?? crowding;
  if (!reason) return;
  throw outOfTurn(opened, `invalid transition ${from} -> ${to}: ${item.id ?? ""} ${reason}`);
}

function move(opened: Opened, item: OrgItem, state: State, command: string): Outcome {
  if (!item.stateWord) throw new UsageError(`${item.id ?? ""} has no state to change.`);
  const isReopened = state === "WIP" && isReviewed(item);
  const reset = isReopened ? [...setReview(item, "UNREVIEWED"), ...setFinalReview(opened)] : [];
  const edits = [{ range: item.stateWord.range, text: state }, ...reset];
  const starts = item.level === 1 && state === "WIP" && (item.state === "TODO" || isReopened);
  const noted = starts ? noteHead(opened, item.id) : [];
  const result = { ...describeItem(item), state };
  return saved(opened, edits, `${command}:${item.id ?? ""}:${state}`, { result, edits: noted });
}

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alnum: "A-Za-z0-9",
  alpha: "A-Za-z",
  blank: " \\t",
  digit: "0-9",
  lower: "a-z",
  punct: "!-/:-@\\[-`{-~",
  space: "\\s",
  upper: "A-Z",
  xdigit: "0-9A-Fa-f",
};

function search({ items, document, file }: Opened, source: string): Outcome {
  let pattern: RegExp;
  try {
    const classes = source.replace(
      /\[:(\w+):\]/g,
      (whole, name: string) => POSIX_CLASSES[name] ?? whole,
    );
    pattern = new RegExp(classes.replace(/\\[<>]/g, "\\b"));
  } catch {
    throw new Refusal(`${file}: invalid regular expression`);
  }
  const found = items
    .filter((item) => item.level === 2)
    .map((item) => ({
      ...describeItem(item),
      text: document.sourceCode.getText(item.block).trimEnd(),
    }))
    .filter(({ text }) => text.split("\n").some((line) => pattern.test(line)));
  if (found.length === 0) throw new Refusal(`${file}: no matching L2 blocks`);
  return { result: { items: found }, text: found.map(({ text }) => `${text}\n`).join("") };
}

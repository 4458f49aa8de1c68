// Replays one decision's entries. Every rule and action about disputes reads this one result.
import type { Document } from "planlint/authoring";
import { keyOf } from "./choices.ts";
import type { LogEntry } from "./log-entry.ts";
import type { DecisionState } from "./register.ts";
import { isHuman } from "./settings.ts";

export const DISPUTE_FLIPS = 2;

/** An entry, with what it does to the choice, and the state that it found. */
type ReplayedEntry = ReturnType<typeof movesOf>[number] & { readonly before: DecisionState };

export interface History {
  readonly replayed: readonly ReplayedEntry[];
  /** The flips that the log shows. */
  readonly flips: number;
  /** The same without a human's rulings for an earlier choice, which a register need not count. */
  readonly minimumFlips: number;
  readonly state: DecisionState;
  readonly removal: LogEntry | undefined;
  /** Changes to a frozen decision that no human has settled since. */
  readonly breaches: readonly ReplayedEntry[];
}

const GROUNDS = "(?:new evidence|changed requirements?)";
const DENIED_GROUNDS = new RegExp(
  String.raw`(?:\b(?:no|not|without|neither|lack of)|n['’]t) (?:(?:any|real|really) )?${GROUNDS}(?: n?or ${GROUNDS})?`,
  "gi",
);

export function givesGrounds(reason: string): boolean {
  return new RegExp(String.raw`\b${GROUNDS}`, "i").test(reason.replace(DENIED_GROUNDS, ""));
}

/** @param counted The flips that the register counts. */
export function replay(entries: readonly LogEntry[], counted: number, plan: Document): History {
  const moves = movesOf(entries);
  const flips = moves.filter((move) => move.isFlip).length;
  const isUnseen = flips < DISPUTE_FLIPS && counted >= DISPUTE_FLIPS;
  const unseenDisputeAt = isUnseen ? guessDispute(moves, plan) : -1;

  const replayed: ReplayedEntry[] = [];
  let breaches: ReplayedEntry[] = [];
  let state: DecisionState = "OPEN";
  let flipsSoFar = 0;
  let minimumFlips = 0;
  for (const [index, { entry, choiceBefore, isChange, isFlip }] of moves.entries()) {
    if (index === unseenDisputeAt) [state, flipsSoFar] = ["DISPUTED", DISPUTE_FLIPS];
    if (isFlip) flipsSoFar++;
    const before: DecisionState = state;
    const byHuman = before !== "OPEN" && isHuman(entry.editor, plan);
    if (byHuman) breaches = [];
    else if (isFlip) minimumFlips++;

    if (before === "DISPUTED" && byHuman) state = "LOCKED";
    if (before === "LOCKED" && givesGrounds(entry.reason)) state = "OPEN";
    const isBreach = isChange && state !== "OPEN" && state === before;
    if (state === "OPEN" && isFlip && flipsSoFar >= DISPUTE_FLIPS) state = "DISPUTED";

    const result = { entry, choiceBefore, isChange, isFlip, before };
    replayed.push(result);
    if (isBreach) breaches.push(result);
  }
  if (unseenDisputeAt === moves.length) state = "DISPUTED";

  const removal = entries.find((entry) => entry.kind === "removed");
  return { replayed, flips, minimumFlips, state, removal, breaches };
}

function movesOf(entries: readonly LogEntry[]) {
  const held = new Set<string | undefined>();
  let choice: string | undefined;
  // The keys of that choice, and of the one that the last change left.
  let current: string | undefined;
  let left: string | undefined;
  return entries.map((entry) => {
    const [{ kind }, choiceBefore] = [entry, choice];
    const [from, to] = [entry.from && keyOf(entry.from), entry.to && keyOf(entry.to)];
    // Two branches may each have made the same change. After their merge, that is one change.
    const isRepeat = from !== undefined && from === left && to === current;
    const differs = to !== undefined && !isRepeat && to !== (from ?? current);
    if (differs) left = from;
    const returns = differs && held.has(to);
    held.add(from).add(to);
    [choice, current] = [entry.to ?? choice, to ?? current];

    // A confirmation in other words is a paraphrase. Only one of an earlier choice is a change.
    const isChange = kind === "removed" || (kind === "confirmed" ? returns : differs);
    return { entry, choiceBefore, isChange, isFlip: returns && kind !== "confirmed" };
  });
}

/**
 * Logs paraphrase, so the register may count flips that the log does not show. The dispute is
 * then placed as late as it can be: at the first human entry after enough changes, or at the end.
 */
function guessDispute(moves: ReturnType<typeof movesOf>, plan: Document): number {
  const changes = moves.flatMap(({ isChange }, index) => (isChange ? [index] : []));
  const earliest = changes[DISPUTE_FLIPS] ?? changes.findLast((index) => index < moves.length - 1);
  const ruling = moves.findIndex(
    ({ entry }, index) => index > (earliest ?? -1) && isHuman(entry.editor, plan),
  );
  return ruling === -1 ? moves.length : ruling;
}

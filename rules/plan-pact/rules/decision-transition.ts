import { defineRule, objection } from "planlint/authoring";
import type { ChangeContext, Document, Problem } from "planlint/authoring";
import { isSame } from "../choices.ts";
import { DISPUTE, RULING, withRegister } from "../examples.ts";
import { replay } from "../history.ts";
import { DECISION_LIFECYCLE, legalStep } from "../lifecycles.ts";
import type { LogEntry } from "../log-entry.ts";
import { freshEntries, keysIn, planOf, stateOf, threadOf } from "../plan.ts";
import type { Thread } from "../plan.ts";
import { isHuman } from "../settings.ts";

const before = withRegister("DB-1 | SQLite | 2 | DISPUTED | codex", ...DISPUTE);

/** One decision on both sides of a change. */
interface Pair extends Pick<ChangeContext, "via" | "actor"> {
  readonly document: Document;
  /** Its path, as the user would type it. */
  readonly file: string;
  readonly was: Thread | undefined;
  readonly now: Thread | undefined;
  readonly fresh: ReadonlySet<LogEntry>;
}

export const decisionTransition = defineRule({
  summary:
    "A decision's status changes only as the log justifies, and a frozen row stays as it is.",
  why: "Otherwise an agent could end a dispute by editing one cell, or by signing a human's name.",
  documents: "plan-pact/plan",
  examples: {
    invalid: { before, text: before.replace("DISPUTED", "OPEN") },
    reports: [
      "5:23-5:27 error: DB-1 cannot become OPEN unless an entry after the lock cites new evidence or changed requirements.",
    ],
    valid: { before, text: withRegister("DB-1 | SQLite | 2 | LOCKED | ana", ...DISPUTE, RULING) },
  },
  everyParent: true,
  checkChange({ before: old, after: document, via, actor, workspace, report }) {
    if (!document) return;
    const file = workspace.show(document.path);
    const fresh = freshEntries(old, document);
    for (const id of keysIn(old, document)) {
      const [was, now] = [old && threadOf(old, id), threadOf(document, id)];
      const pair = { document, was, now, fresh, via, actor, file };
      const problem = entryProblem(pair) ?? statusProblem(pair) ?? frozenRowProblem(pair);
      const state = was ? stateOf(was) : "OPEN";
      const name = (now ?? was)?.id ?? id;
      if (problem) report({ hint: legalStep(state, file, name), ...problem });
    }
  },
});

function entryProblem({ document, now, fresh, via, actor, file }: Pair): Problem | undefined {
  const { replayed = [], breaches = [] } = now?.history ?? {};
  for (const added of replayed) {
    const { entry: node } = added;
    if (!fresh.has(node) || added.before === "OPEN") continue;
    const hint = legalStep(added.before, file, node.id);
    if (actor === "agent" && isHuman(node.editor, document)) {
      const message = `${node.id} is ${added.before}, and an agent may not sign for the human ${node.editor}.`;
      return { node, message, hint };
    }
    // Once it is saved, dispute-freeze reports this. An edit has to be stopped before that.
    if (via === "edit" && breaches.includes(added)) {
      return { node, message: `${node.id} is ${added.before}, so it may not be changed.`, hint };
    }
  }
  return undefined;
}

function statusProblem({ document, was, now, actor }: Pair): Problem | undefined {
  const from = was?.row?.status ?? "OPEN";
  const to = now?.row?.status;
  if (!now?.row || !to || to === from) return undefined;

  // The count never resets, so lowering it does not undo a dispute.
  const flips = Math.max(now.row.flips ?? 0, from === "OPEN" ? 0 : (was?.row?.flips ?? 0));
  const subject = replay(now.entries, flips, document);
  const catchesUp = was?.history.state === to;
  const step = { from, to, subject, actor: catchesUp ? "unknown" : actor, via: "range" } as const;
  const reason = objection(DECISION_LIFECYCLE, step);
  return reason ? { node: now.row.cells.status, message: `${now.id} ${reason}.` } : undefined;
}

/** An OPEN row may change ahead of its entry. A frozen one may only follow the log. */
function frozenRowProblem({ document, was, now, via }: Pair): Problem | undefined {
  if (via !== "edit" || !was?.row || stateOf(was) === "OPEN" || now?.history.state === "OPEN")
    return undefined;
  if (!planOf(document).register.whole) return undefined;
  const choice = now?.row?.choice;
  const follows =
    choice === undefined ? now?.history.removal : isSame(choice, now?.entries.at(-1)?.to);
  if (follows || isSame(choice, was.row.choice)) return undefined;
  const message = `${was.id} is ${stateOf(was)}, so its row may not be changed.`;
  return { node: now?.row?.cells.choice, message };
}

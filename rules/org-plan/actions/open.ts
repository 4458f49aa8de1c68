// What every command does first: read the plan, and insist that its content is valid.
import { defineAction, pathArgument, Refusal, suggest } from "planlint/authoring";
import type { ActionContext, Outcome } from "planlint/authoring";
import { IGNORED_BY_ACTIONS } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { planFile } from "../plan-file.ts";
import type { PlanFile } from "../plan-file.ts";
import { legalStep } from "../progress.ts";

export const operand = { type: "string", positional: true, required: true } as const;
export const plan = pathArgument("the Org file");
export const id = { ...operand, description: "an item's ID" } as const;

export interface Opened extends PlanFile {
  readonly context: ActionContext<{ readonly plan: string }>;
}

export function openPlan(context: Opened["context"]): Opened {
  const { args, workspace, open, lint, show } = context;
  const file = show(args.plan);
  if (!workspace.stat(args.plan)) throw new Refusal(`${file}: unreadable plan`);
  const document = open(args.plan, "org-plan");
  const errors = lint(document, IGNORED_BY_ACTIONS)
    .filter(({ severity, rule }) => severity === "error" && rule.startsWith("org-plan/"))
    .toSorted((a, b) => a.line - b.line)
    .map(({ line, message, hint }) => `${file}: line ${line}: ${message} ${hint}`);
  if (errors.length > 0) throw new Refusal(errors.join("\n"));
  return { ...planFile(workspace, document, file), context };
}

/** A command that takes only the plan, and only reads it. */
export function query(summary: string, answer: (opened: Opened) => Outcome) {
  const run = (context: Opened["context"]) => answer(openPlan(context));
  return defineAction({ summary, readOnly: true, args: { plan }, run });
}

/** {@link openPlan}, with the item that the command names. */
export function openItem(context: ActionContext<{ plan: string; id: string }>, level?: 1 | 2) {
  const [opened, wanted] = [openPlan(context), context.args.id];
  const { items, file } = opened;
  const item = items.find((candidate) => candidate.id === wanted);
  if (!item) {
    const ids = items.flatMap((other) => other.id ?? []);
    throw new Refusal(`${file}: unknown ID ${wanted}`, suggest(wanted, ids));
  }
  if (level && item.level !== level) throw new Refusal(`${file}: ID ${wanted} is not an L${level}`);
  return { opened, item };
}

/** Refuses a step that is not due, and names the one that is. */
export function outOfTurn(opened: Opened, message: string): Refusal {
  return new Refusal(`${opened.file}: ${message}`, legalStep(opened));
}

export function describeItem({ id: name, level, position, state, title }: OrgItem) {
  return { id: name, level, position, state, title };
}

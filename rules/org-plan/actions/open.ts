// What every command does first: read the plan, and insist that its content is valid.
import { pathArgument, Refusal, suggest } from "planlint/authoring";
import type { ActionContext, Document } from "planlint/authoring";
import { Gates } from "../gates.ts";
import { IGNORED_BY_ACTIONS } from "../model.ts";
import type { OrgItem, OrgPlan } from "../model.ts";
import { orgOf } from "../parser.ts";

export const plan = pathArgument("the Org file");
export const id = {
  type: "string",
  positional: true,
  required: true,
  description: "an item's ID",
} as const;

export type Context = ActionContext<{ readonly plan: string }>;

export interface Opened extends OrgPlan {
  readonly document: Document;
  /** As the user would type it. */
  readonly file: string;
  readonly gates: Gates;
}

export function openPlan({ args, workspace, open, lint, show }: Context): Opened {
  const file = show(args.plan);
  if (!workspace.stat(args.plan)) throw new Refusal(`${file}: unreadable plan`);
  const document = open(args.plan, "org-plan");
  const errors = lint(document, IGNORED_BY_ACTIONS).filter(
    ({ severity, rule }) => severity === "error" && rule.startsWith("org-plan/"),
  );
  if (errors.length > 0) {
    const lines = errors
      .toSorted((a, b) => a.line - b.line)
      .map(({ line, message, hint }) => `${file}: line ${line}: ${message} ${hint}`);
    throw new Refusal(lines.join("\n"));
  }
  return { ...orgOf(document), document, file, gates: new Gates(workspace, document, file) };
}

export function itemOf({ items, file }: Opened, wanted: string, level?: 1 | 2): OrgItem {
  const item = items.find((candidate) => candidate.id === wanted);
  if (!item)
    throw new Refusal(
      `${file}: unknown ID ${wanted}`,
      suggest(
        wanted,
        items.flatMap((i) => i.id ?? []),
      ),
    );
  if (level && item.level !== level) throw new Refusal(`${file}: ID ${wanted} is not an L${level}`);
  return item;
}

export function describeItem({ id: name, level, position, state, title }: OrgItem) {
  return { id: name, level, position, state, title };
}

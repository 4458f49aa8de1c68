// The lifecycle of a field. `set-status` and `status-transition` both ask it here.
import { commandLine, packOf } from "#kernel";
import type { Document, DocumentKind, Guard, Settings } from "#kernel";
import { objection, statesOf } from "#plan";
import type { Transition } from "#plan";
import { validate } from "#schema";
import { unmetIn } from "./content-guards.ts";
import type { PlanItems } from "./content-guards.ts";
import { fieldsOf } from "./fields.ts";

export type StatusLifecycle = NonNullable<DocumentKind["lifecycle"]>;

export function setStatusCommand(kind: string, path: string, state: string): string {
  return commandLine(packOf(kind), "set-status", path, state);
}

/** Undefined where the field holds no state. A slip of case is the frontmatter rule's to report. */
export function stateOf(document: Document, lifecycle = document.declaration.lifecycle) {
  if (!lifecycle) return undefined;
  const value = fieldsOf(document)?.data[lifecycle.field];
  const states = statesOf(lifecycle);
  const typed = typeof value === "string" ? value.toLowerCase() : undefined;
  return (
    states.find((state) => state === value) ?? states.find((state) => state.toLowerCase() === typed)
  );
}

/** A sentence that says why a document may not take a step. Its subject is the fields after the step. */
export function statusObjection(document: Document, step: Transition<Settings>, plan: PlanItems) {
  const { lifecycle } = document.declaration;
  if (!lifecycle) return undefined;
  const guards = Object.entries(lifecycle.guards ?? {}).map(([key, guard]) => {
    // Over a range, the guard of the state itself has its own rule.
    const isAsked = key === step.to ? step.via !== "range" : key.endsWith(`-> ${step.to}`);
    const [unmet] = isAsked ? unmetIn(document, guard, plan) : [];
    const requires = unmet?.requires ?? requiredBySchema(guard, step.subject);
    return [
      key,
      requires === undefined ? guard : { ...guard, requires, holds: () => false },
    ] as const;
  });
  const reason = objection({ ...lifecycle, guards: Object.fromEntries(guards) }, step);
  return reason && `The ${lifecycle.field} ${reason}.`;
}

/** Undefined where the fields follow the guard's schema. */
function requiredBySchema({ schema, requires }: Guard<Settings>, fields: Settings) {
  const [violation] = schema ? validate(schema, fields) : [];
  return violation && (requires ?? `this is fixed: ${violation.message.slice(0, -1)}`);
}

// The lifecycle of a frontmatter field. `set-status` and `status-transition` both ask it here.
import { objection, statesOf, validate } from "../kernel/mod.ts";
import type { Document, DocumentKind, Guard, Settings, Step } from "../kernel/mod.ts";
import { markdownOf } from "./document.ts";

type StatusLifecycle = NonNullable<DocumentKind["lifecycle"]>;

/** Undefined where the field is missing or holds no state of the lifecycle. */
export function stateOf(document: Document, lifecycle: StatusLifecycle): string | undefined {
  const value = markdownOf(document).frontmatter?.data[lifecycle.field];
  return statesOf(lifecycle).find((state) => state === value);
}

/** A sentence that says why a step is illegal. Its subject is the frontmatter after the step. */
export function statusObjection(
  lifecycle: StatusLifecycle,
  step: Step<Settings>,
): string | undefined {
  const guards = Object.entries(lifecycle.guards ?? {}).map(([key, guard]) => {
    return [key, withSchema(guard, step.subject)] as const;
  });
  const reason = objection({ ...lifecycle, guards: Object.fromEntries(guards) }, step);
  return reason && `The ${lifecycle.field} ${reason}.`;
}

function withSchema(guard: Guard<Settings>, data: Settings): Guard<Settings> {
  const [violation] = guard.schema ? validate(guard.schema, data) : [];
  if (!violation) return guard;
  const requires = guard.requires ?? `this is mended: ${violation.message.slice(0, -1)}`;
  return { ...guard, requires, holds: () => false };
}

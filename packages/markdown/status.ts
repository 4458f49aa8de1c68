// The lifecycle of a field. `set-status` and `status-transition` both ask it here.
import { objection, packOf, shellWord, statesOf, validate } from "#kernel";
import type { Document, DocumentKind, Guard, Settings, Transition } from "#kernel";
import { fieldsOf } from "./fields.ts";

type StatusLifecycle = NonNullable<DocumentKind["lifecycle"]>;

export function setStatusCommand(kind: string, path: string, state: string): string {
  return `planlint ${packOf(kind)} set-status ${shellWord(path)} ${shellWord(state)}`;
}

/** Undefined where the field holds no state. A slip of case is the frontmatter rule's to report. */
export function stateOf(document: Document, lifecycle: StatusLifecycle): string | undefined {
  const value = fieldsOf(document)?.data[lifecycle.field];
  const states = statesOf(lifecycle);
  const typed = typeof value === "string" ? value.toLowerCase() : undefined;
  return (
    states.find((state) => state === value) ?? states.find((state) => state.toLowerCase() === typed)
  );
}

/** A sentence that says why a step is illegal. Its subject is the fields after the step. */
export function statusObjection(
  lifecycle: StatusLifecycle,
  step: Transition<Settings>,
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
  const requires = guard.requires ?? `this is fixed: ${violation.message.slice(0, -1)}`;
  return { ...guard, requires, holds: () => false };
}

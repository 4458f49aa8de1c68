// The lifecycle of a field. `set-status` and `status-transition` both ask it here.
import { commandLine, packOf } from "#kernel";
import type { ChangeContext, Document, DocumentKind, Guard, Problem, Settings } from "#kernel";
import { objection, reachable, statesOf } from "#plan";
import type { Transition } from "#plan";
import { validate } from "#schema";
import type { Unmet } from "./content-guards.ts";
import { fieldsOf } from "./fields.ts";

export type StatusLifecycle = NonNullable<DocumentKind["lifecycle"]>;

export function setStatusCommand(kind: string, path: string, state: string): string {
  return commandLine(packOf(kind), "set-status", path, state);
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

/**
 * A sentence that says why a step is illegal. Its subject is the fields after the step.
 * @param unmet Asks a guard about the document's content.
 */
export function statusObjection(
  lifecycle: StatusLifecycle,
  step: Transition<Settings>,
  unmet?: (guard: Guard<Settings>) => readonly Unmet[],
): string | undefined {
  const guards = Object.entries(lifecycle.guards ?? {}).map(([key, guard]) => {
    // Over a range, the guard of the state itself has its own rule.
    const isAsked = key === step.to ? step.via !== "range" : key.endsWith(`-> ${step.to}`);
    const [first] = (isAsked && unmet?.(guard)) || [];
    return [
      key,
      first
        ? { ...guard, requires: first.requires, holds: () => false }
        : withSchema(guard, step.subject),
    ] as const;
  });
  const reason = objection({ ...lifecycle, guards: Object.fromEntries(guards) }, step);
  return reason && `The ${lifecycle.field} ${reason}.`;
}

/** For a legal step: the problem where it leaves a `committed` state that no commit has. */
export function uncommittedProblem(
  lifecycle: StatusLifecycle,
  { from, to, via }: Transition<Settings>,
  committed: ChangeContext["committed"],
): Problem | undefined {
  const required = lifecycle.committed ?? [];
  const blocking = (seen: readonly (string | undefined)[]) => {
    const mayLeave = (state: string) => !required.includes(state) || seen.includes(state);
    if (via !== "range") return mayLeave(from) ? undefined : from;
    const reached = reachable(lifecycle, from, mayLeave);
    if (reached.includes(to)) return undefined;
    return reached.find((state) => !mayLeave(state) && reachable(lifecycle, state).includes(to));
  };
  // Git is asked only where its answer can matter.
  if (blocking([]) === undefined) return undefined;
  const versions = committed();
  const state = blocking(versions?.map((version) => stateOf(version, lifecycle)) ?? []);
  if (state === undefined) return undefined;
  const { field } = lifecycle;
  if (!versions) {
    const message = `The ${field} ${state} must be committed before it is left, which cannot be checked outside Git.`;
    return { message, severity: "warn" };
  }
  return {
    message: `The ${field} cannot become ${to} until a commit has it as ${state}.`,
    hint: `Commit the document with the ${field} ${state}, and then take the next step.`,
  };
}

function withSchema(guard: Guard<Settings>, data: Settings): Guard<Settings> {
  const [violation] = guard.schema ? validate(guard.schema, data) : [];
  if (!violation) return guard;
  const requires = guard.requires ?? `this is fixed: ${violation.message.slice(0, -1)}`;
  return { ...guard, requires, holds: () => false };
}

// The lifecycle of a field, and the command `set-status`. The rule `status-transition` asks it too.
import { commandLine, defineAction, packOf, pathArgument, Refusal, UsageError } from "#kernel";
import type { Action, Document, DocumentKind, Guard, Settings } from "#kernel";
import { legalSteps, objection, planOf, statesOf } from "#plan";
import type { Protocol, Transition } from "#plan";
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

/** The action that moves a document of any of these kinds along its lifecycle. */
export function setStatus({ pack, kinds }: Protocol): Action {
  const lifecycles = Object.values(kinds).flatMap(({ lifecycle }) => lifecycle ?? []);
  const states = [...new Set(lifecycles.flatMap(statesOf))];
  const human = lifecycles
    .flatMap(({ guards = {} }) => Object.entries(guards))
    .flatMap(([key, guard]) => (guard.human ? [key.replace(/^.* -> /, "")] : []));

  return defineAction({
    summary: "move a document to another status",
    args: {
      file: pathArgument("the document"),
      status: {
        type: "string",
        enum: states,
        positional: true,
        required: true,
        human,
        description: "its new status",
      },
      force: { type: "boolean", description: "take a step that the lifecycle does not allow" },
    },
    run({ args: { file, status: to, force }, open, show, actor, workspace }) {
      const document = open(file, pack);
      const { lifecycle } = document.declaration;
      const frontmatter = fieldsOf(document);
      if (!lifecycle) throw new UsageError(`A ${document.kind} document has no status.`);
      if (!frontmatter || frontmatter.error) {
        const cause = frontmatter?.error?.message ?? "The document has no frontmatter.";
        throw new Refusal(`${show(file)}: ${cause}`, frontmatter?.error?.hint);
      }

      const known = stateOf(document);
      const from = known ?? lifecycle.initial;
      const subject = { ...frontmatter.data, [lifecycle.field]: to };
      const isFirst = to === from && frontmatter.data[lifecycle.field] !== to;
      const plan = planOf(workspace, document);
      const reason = !isFirst && statusObjection(document, { from, to, subject, actor }, plan);
      if (reason && !force) throw new Refusal(reason, legalSteps(lifecycle, from));
      return {
        edits: [{ path: file, edits: [frontmatter.set(lifecycle.field, to)] }],
        waive: force ? [`${pack}/status-transition`, `${pack}/state-guards`] : [],
        result: { path: show(file), from: known ?? null, to },
        text: `${show(file)} is ${to}.\n`,
      };
    },
  });
}

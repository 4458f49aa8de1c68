import { defineAction, pathArgument, Refusal, UsageError } from "#kernel";
import type { Action } from "#kernel";
import { legalSteps, planOf, statesOf } from "#plan";
import type { Protocol } from "#plan";
import { fieldsOf } from "./fields.ts";
import { stateOf, statusObjection } from "./status.ts";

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

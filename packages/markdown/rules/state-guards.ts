import { defineRule } from "#kernel";
import { planOf } from "#plan";
import { unmetIn } from "../content-guards.ts";
import { stateOf } from "../status.ts";

/** Holds a document to the guards on content of the state that it is in. */
export const stateGuardsRule = defineRule({
  summary:
    "A document meets the guards of its state: sections that are filled in or empty, and items that are done.",
  why: "Others act on a state. An accepted design with an open question, or an implemented plan with an open step, misleads them.",
  create({ document, workspace, report }) {
    const { lifecycle } = document.declaration;
    const state = stateOf(document);
    const guard = state === undefined ? undefined : lifecycle?.guards?.[state];
    if (!lifecycle || !guard) return;
    for (const { range, found, hint } of unmetIn(document, guard, planOf(workspace, document)))
      report({ range, message: `The ${lifecycle.field} is ${state ?? ""}, but ${found}.`, hint });
  },
});

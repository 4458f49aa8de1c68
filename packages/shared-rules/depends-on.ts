import { defineRule, memoizeBy, quote } from "#kernel";
import type { Document, Workspace } from "#kernel";
import { dependenciesOf, documentsAt } from "./dependencies.ts";

const [path, other] = ["plans/2026-03-02-search.plan.md", "plans/2026-03-01-index.plan.md"];
const needing = (plan: string) => `---\ndepends_on: [${plan}]\n---\n\n# A plan\n`;

export const dependsOn = defineRule({
  severity: "warn",
  summary: "Each path in a plan's `depends_on` leads to a plan, and never back to this one.",
  why: "`status` shows what a plan waits on. A plan that is lost hides that, and plans in a cycle wait for ever.",
  examples: {
    invalid: [
      {
        path,
        text: needing(other),
        reports: [`2:14-2:44 warning: It depends on "${other}", which does not exist.`],
      },
      {
        path,
        text: needing(path),
        reports: [`2:14-2:45 warning: Plans depend on each other: ${path} → ${path}.`],
      },
    ],
    valid: [{ path, text: needing(`${other}, PAY-12`), files: { [other]: "# The index\n" } }],
  },
  create({ document, workspace, report }) {
    const summary = mayDepend(document) ? workspace.summaryOf(document) : undefined;
    if (!summary) return;
    const own = summary.plan ?? document.path;
    for (const { range, text, plan } of dependenciesOf(workspace, document, summary)) {
      if (plan === undefined) {
        const hint = "Give its path from this plan's folder, or from the root.";
        report({ range, message: `It depends on ${quote(text)}, which does not exist.`, hint });
        continue;
      }
      const cycle = wayBack(workspace, plan, own);
      // A cycle is reported once, in the plan whose path sorts first.
      if (!cycle?.every((step) => own <= step)) continue;
      const message = `Plans depend on each other: ${[own, ...cycle].join(" → ")}.`;
      report({ range, message, hint: "Take one of these dependencies out." });
    }
  },
});

/** This spares most documents their summary. */
function mayDepend({ sourceCode }: Document): boolean {
  return /depends[_ -]?on[\s"'*_]{0,4}[:：|<(\n—–-]/i.test(sourceCode.text);
}

const needsOf = memoizeBy((workspace: Workspace, plan: string) =>
  documentsAt(workspace, plan).flatMap((document) => {
    const summary = mayDepend(document) ? workspace.summaryOf(document) : undefined;
    return summary
      ? dependenciesOf(workspace, document, summary).flatMap((each) => each.plan ?? [])
      : [];
  }),
);

/** The shortest chain of dependencies from one plan to another, with both ends. */
function wayBack(workspace: Workspace, from: string, to: string): string[] | undefined {
  const cameFrom = new Map<string, string | undefined>([[from, undefined]]);
  for (const plan of cameFrom.keys()) {
    if (plan === to) break;
    for (const next of needsOf(workspace, plan)) if (!cameFrom.has(next)) cameFrom.set(next, plan);
  }
  if (!cameFrom.has(to)) return undefined;
  const way = [to];
  for (let step = cameFrom.get(to); step !== undefined; step = cameFrom.get(step)) way.push(step);
  return way.reverse();
}

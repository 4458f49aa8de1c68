import { commandLine, defineRule, objection, pairItems } from "planlint/authoring";
import type { ChangeContext, Problem } from "planlint/authoring";
import { milestone } from "../examples.ts";
import { GAUGES, measurementFault } from "../measurements.ts";
import {
  awaitsReview,
  describe,
  isReviewed,
  ITEM_LIFECYCLE,
  otherWip,
  propertiesOf,
  reviewObjection,
  valueOf,
} from "../model.ts";
import type { OrgItem } from "../model.ts";
import { orgOf } from "../parser.ts";
import { planFile } from "../plan-file.ts";
import { legalStep } from "../progress.ts";

type Via = ChangeContext["via"];

export const transition = defineRule({
  summary: "Items go from TODO to WIP to DONE, and then to review. Start measurements stay fixed.",
  why: "Each state stands for evidence: tests that ran, a reviewer who accepted. A skipped state claims evidence that nobody gathered. In hooks, nothing starts while another item of its level is WIP, and no milestone while another awaits review.",
  documents: "org-plan",
  examples: {
    invalid: {
      before: milestone("DONE", ":ID: index", ":REVIEW_STATUS: REVIEWED"),
      text: milestone("WIP", ":ID: index", ":REVIEW_STATUS: REVIEWED"),
    },
    reports: [
      '1:1-1:31 error: The milestone "Index the catalogue" is reopened, so it must be UNREVIEWED again.',
    ],
    valid: { before: milestone("TODO", ":ID: index"), text: milestone("WIP", ":ID: index") },
  },
  checkChange({ before, after, via, workspace, report }) {
    if (!before || !after) return;
    const [old, plan] = [orgOf(before), orgOf(after)];
    // A fix may give an item its first ID, or a new one where two shared it.
    const pairs = pairItems(old.items, plan.items, { sure: true });
    const byId = new Map(old.items.toReversed().map((item) => [item.id ?? item.position, item]));
    const unreviewed = plan.milestones.find(awaitsReview);
    const file = workspace.show(after.path);
    // The next step may cost a call to Git, so it is worked out only for a problem.
    const hint = () => legalStep(planFile(workspace, before, file));

    for (const item of plan.items) {
      const was = pairs.get(item) ?? byId.get(item.id ?? "");
      if (!was) continue;
      // Of two that are WIP, one has to go back.
      if (was.state === "WIP" && item.state === "TODO" && otherWip(was, old)) continue;
      const reason = stateObjection(was, item, via) ?? earlyReview(was, item, via);
      const starts = via === "edit" && was.state === "TODO" && item.state === "WIP";
      const rival = starts && otherWip(item, plan);
      if (reason) {
        const command = commandLine("org-plan", "set", file, item.id ?? "ID", "STATE", "--force");
        const force = { text: "To correct a mistake, run:", command };
        report({ node: item, message: `The ${describe(item)} ${reason}.`, hint: [hint(), force] });
      } else if (rival) {
        const message = `The ${describe(item)} cannot start while the ${describe(rival)} is WIP.`;
        report({ node: item, message, hint: hint() });
      } else if (starts && item.level === 1 && unreviewed) {
        const message = `The ${describe(item)} cannot start while the ${describe(unreviewed)} awaits review.`;
        report({ node: item, message, hint: legalStep(planFile(workspace, after, file)) });
      }
      movedStarts(was, item).forEach(report);
    }
  },
});

function stateObjection({ state: from }: OrgItem, item: OrgItem, via: Via): string | undefined {
  const { state: to, level } = item;
  if (!from || !to || from === to) return undefined;
  if (level === 1 && from === "DONE" && to === "WIP") {
    return isReviewed(item) ? "is reopened, so it must be UNREVIEWED again" : undefined;
  }
  return objection(ITEM_LIFECYCLE, { from, to, subject: item, via });
}

function earlyReview(was: OrgItem, item: OrgItem, via: Via): string | undefined {
  if (item.level !== 1 || !isReviewed(item) || isReviewed(was)) return undefined;
  // In one step, the milestone must have been DONE already, or there was nothing to review.
  return reviewObjection(via === "range" || was.state === "DONE" ? item : was);
}

function movedStarts(was: OrgItem, item: OrgItem): Problem[] {
  return Object.values(GAUGES).flatMap(([key]) => {
    const value = valueOf(was, key);
    if (!value || measurementFault(key, value) || value === valueOf(item, key)) return [];
    const text = `Put ${value} back. Later readings are recorded with:`;
    return {
      node: propertiesOf(item, key)[0] ?? item,
      message: `The :${key}: of the ${describe(item)} was changed.`,
      hint: { text, command: "planlint org-plan measure checkpoint" },
    };
  });
}

import { defineRule, quote } from "#kernel";
import type { Document, Lifecycle, Node, PartEntry } from "#kernel";
import { planOf, reachable, reader } from "#plan";
import type { Protocol } from "#plan";
import { firstOutOfPlace, wordingOf } from "../logs.ts";

export function frozen(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWith((kind) => kind.frozen),
    summary: "Frozen text does not change while the plan is in a state that freezes it.",
    why: "Others agreed to that text and build on it. Rewrapping it or ticking a box does not count as a change.",
    everyParent: true,
    checkChange({ before, after, merged, previous, workspace, via, report }) {
      const { states = [], sections = [undefined] } = before?.declaration.frozen ?? {};
      if (!before) return;
      const past = planOf(previous, before);
      const from = past.stateOf(before);
      if (from === undefined || !states.includes(from)) return;
      const to = (after && planOf(workspace, after).stateOf(after)) ?? from;
      if (!states.includes(to)) return;

      const lifecycle = past.leadOf(before)?.declaration.lifecycle;
      const editableState =
        lifecycle &&
        reachable(lifecycle, from).find(
          (state) => !states.includes(state) && leadsTo(lifecycle, state, to),
        );
      // A range may hold the steps to a state in which the change was legal, and back.
      const severity = editableState && via === "range" ? "warn" : undefined;
      const hint = editableState
        ? `Put it back, or first move the plan to ${editableState}.`
        : "Put it back. A different text needs a new plan.";
      if (!after)
        return report({
          message: `The document was deleted while the plan is ${from}.`,
          hint,
          severity,
        });
      for (const title of sections) {
        const node = firstChangeIn(before, after, title);
        const what = title === undefined ? "The text" : `The section ${quote(title)}`;
        if (!node) continue;
        // Where each side of a merge has frozen a text of its own, one of the two has to go.
        const isOtherSide = (version: Document) =>
          states.includes(reader.state(version)?.state ?? "") &&
          !firstChangeIn(version, after, title);
        const isChoice = before !== merged[0] && merged.some(isOtherSide);
        const message = `${what} changed while the plan is ${from}.`;
        report({ node, message, hint, severity: isChoice ? "warn" : severity });
      }
    },
  });
}

function leadsTo(lifecycle: Lifecycle, from: string, to: string): boolean {
  return reachable(lifecycle, from).includes(to);
}

/** Where a section, or the whole text, first differs by more than its layout and its ticks. */
export function firstChangeIn(before: Document, after: Document, title?: string): Node | undefined {
  const [old, now] = [frozenEntries(before, title), frozenEntries(after, title)];
  const moved = firstOutOfPlace(old, now, { wordingOf });
  return moved ? (moved.found ?? reader.part(after, title) ?? after) : now[old.length];
}

/** The same for two versions in which {@link firstChangeIn} finds no change. */
export function frozenWordingOf(document: Document): string {
  return JSON.stringify(frozenEntries(document).map(wordingOf));
}

/** The state may still move on, and a log may still grow. */
function frozenEntries(document: Document, title?: string): PartEntry[] {
  const logs = (document.declaration.appendOnly ?? []).map((log) => reader.part(document, log));
  const inLogs = new Set(logs.flatMap((log) => log?.entries.map(({ range }) => range[0]) ?? []));
  const [at = -1] = reader.state(document)?.range ?? [];
  const entries = reader.part(document, title)?.entries ?? [];
  return entries.filter(
    ({ range: [start, end] }) => !inLogs.has(start) && !(start <= at && at < end),
  );
}

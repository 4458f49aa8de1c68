import { count, defineRule, quote } from "#kernel";
import type { ChangeContext, Document, PartEntry, Problem } from "#kernel";
import { logOf, reader } from "#plan";
import { appendOnlyProblem } from "../logs.ts";

export const appendOnly = defineRule({
  summary: "The entries of a log stay as they are and in their order. New ones go at the end.",
  why: "A log is the record of what happened. Rewrapping an entry or ticking its box does not count as a change.",
  everyParent: true,
  checkChange(context) {
    for (const title of context.before?.declaration.appendOnly ?? []) {
      const problem = problemIn(title, context);
      if (problem) context.report(problem);
    }
  },
});

function problemIn(title: string, versions: ChangeContext<unknown>): Problem | undefined {
  const { before, after, merged } = versions;
  const entriesIn = (document: Document) => logOf(document, title);
  const old = before ? entriesIn(before) : [];
  const heading = after && reader.part(after, title);
  if (after && !heading && old.length > 0) {
    const message = `The section ${quote(title)} is gone, and with it ${count(old.length, "log entry", "log entries")}.`;
    return { message, hint: "Put it back." };
  }

  const problemAmong = (read: typeof entriesIn) =>
    appendOnlyProblem(versions, {
      title,
      entriesOf: (document) =>
        before && document === after ? asItWas(read(before), read(after)) : read(document),
      wordingOf: ({ wording }) => wording,
      headingOf: () => heading,
    });
  const problem = problemAmong(entriesIn);
  // Both sides of a merge may have added lines to one paragraph.
  const linesIn = (document: Document) =>
    entriesIn(document).flatMap((each) => each.lines?.() ?? each);
  if (!problem || (merged.length > 0 && !problemAmong(linesIn))) return undefined;
  const hint = "Keep the earlier entries as they were, and add a new one at the end.";
  return { ...problem, hint: after ? hint : "Put it back." };
}

/** A line that is added right below the last paragraph becomes part of it, and changes nothing in it. */
function asItWas(old: readonly PartEntry[], now: readonly PartEntry[]): readonly PartEntry[] {
  const [last, grown] = [old.at(-1), now[old.length - 1]];
  return last?.lines && grown?.wording.startsWith(last.wording)
    ? now.with(old.length - 1, { ...grown, wording: last.wording })
    : now;
}

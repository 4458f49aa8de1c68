import { count, defineRule, quote } from "#kernel";
import type { Part, PartEntry, Problem } from "#kernel";
import { entriesOf, reader } from "#plan";
import type { Protocol } from "#plan";
import { logChanges, splitIntoLines, wordingOf } from "../logs.ts";

const HINT = "Keep the earlier entries as they were, and add a new one at the end.";

export function appendOnly(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWith((kind) => kind.appendOnly),
    summary: "The entries of a log stay as they are and in their order. New ones go at the end.",
    why: "A log is the record of what happened. Rewrapping an entry or ticking its box does not count as a change.",
    everyParent: true,
    checkChange({ before, after, merged, report }) {
      for (const title of before?.declaration.appendOnly ?? []) {
        const old = entriesOf(before && reader.part(before, title));
        if (old.length === 0) continue;
        const part = after && reader.part(after, title);
        if (part) {
          const others = merged.map((version) => entriesOf(reader.part(version, title)));
          const problems = problemsOf(title, part, [old, entriesOf(part), ...others]);
          // Both sides of a merge may have added lines to one paragraph.
          const byLine = [old, entriesOf(part), ...others].map(splitIntoLines);
          if (merged.length === 0 || problemsOf(title, part, byLine).length > 0)
            problems.forEach(report);
          continue;
        }
        const what = after ? `The section ${quote(title)} is gone` : "The document was deleted";
        const message = `${what}, and with it ${count(old.length, "log entry", "log entries")}.`;
        report({ message, hint: "Put it back." });
      }
    },
  });
}

function problemsOf(
  title: string,
  part: Part,
  [old = [], entries = [], ...merged]: readonly (readonly PartEntry[])[],
): Problem[] {
  const now = [...entries];
  const [last, grown] = [old.at(-1), now[old.length - 1]];
  if (last?.lines && grown?.wording.startsWith(last.wording))
    now[old.length - 1] = { ...grown, wording: last.wording };

  const { lost, fresh, moved } = logChanges(old, now, { wordingOf, merged });
  const [first] = lost;
  if (first) {
    const what = lost.length > 1 ? `and ${lost.length - 1} more were` : "was";
    const message = `In ${quote(title)}, the entry ${quote(first.text)} ${what} changed or removed.`;
    return [{ node: fresh[0] ?? part, message, hint: HINT }];
  }
  const { found } = moved ?? {};
  if (!found) return [];
  const message = `In ${quote(title)}, the entry ${quote(found.text)} is out of its place.`;
  return [{ node: found, message, hint: HINT }];
}

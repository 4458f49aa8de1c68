import { count, defineRule, quote, saysNone } from "#kernel";
import type { Problem } from "#kernel";
import { wordingOf } from "../item.ts";
import type { Entry, Part } from "../item.ts";
import { firstOutOfPlace, newEntries } from "../logs.ts";
import type { Protocol } from "../protocol.ts";

const HINT = "Keep the earlier entries as they were, and add a new one at the end.";

export function appendOnly(protocol: Protocol) {
  const { reader } = protocol;
  return defineRule({
    documents: protocol.kindsWith((kind) => kind.appendOnly),
    summary: "The entries of a log stay as they are and in their order. New ones go at the end.",
    why: "A log is the record of what happened. Rewrapping an entry or ticking its box is no change.",
    checkChange({ before, after, report }) {
      for (const title of before?.declaration.appendOnly ?? []) {
        const old = entriesOf(before && reader.part(before, title));
        if (old.length === 0) continue;
        const part = after && reader.part(after, title);
        if (part) {
          problemsOf(title, old, part).forEach(report);
          continue;
        }
        const what = after ? `The section ${quote(title)} is gone` : "The document was deleted";
        const message = `${what}, and with it ${count(old.length, "log entry", "log entries")}.`;
        report({ message, hint: "Put it back." });
      }
    },
  });
}

/** "None yet" stands in for the entries, and is not one. */
function entriesOf(part: Part | undefined): readonly Entry[] {
  const entries = part?.entries.filter(({ range }) => range[0] !== part.footerAt) ?? [];
  const isEdge = (index: number) => index === 0 || index === entries.length - 1;
  return entries.filter(({ text }, index) => !isEdge(index) || !saysNone(text, ["entry"]));
}

function problemsOf(title: string, old: readonly Entry[], part: Part): Problem[] {
  const now = [...entriesOf(part)];
  const [last, grown] = [old.at(-1), now[old.length - 1]];
  if (last?.growsByLines && grown?.wording.startsWith(last.wording))
    now[old.length - 1] = { ...grown, wording: last.wording };

  const [lost, fresh] = [newEntries(now, old, wordingOf), newEntries(old, now, wordingOf)];
  const [first] = lost;
  if (first) {
    const what = lost.length > 1 ? `and ${lost.length - 1} more were` : "was";
    const message = `In ${quote(title)}, the entry ${quote(first.text)} ${what} changed or removed.`;
    return [{ node: fresh[0] ?? part, message, hint: HINT }];
  }
  const { found } = firstOutOfPlace(old, now, { wordingOf }) ?? {};
  if (!found) return [];
  const message = `In ${quote(title)}, the entry ${quote(found.text)} is out of its place.`;
  return [{ node: found, message, hint: HINT }];
}

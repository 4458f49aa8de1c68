// Git sees a rename only once it is staged, so planlint pairs deleted and new documents itself.
import { posix } from "node:path";
import { groupBy, memoize, packOf } from "#kernel";
import type { Document } from "#kernel";

const SIMILAR = 0.6;
/** For a file that went into a subfolder or out of one, as to an archive. */
const SIMILAR_WHEN_MOVED = 0.1;
/** Past this many candidate pairs, only documents that kept their name are followed. */
const MAX_PAIRS = 40_000;

/** For each new document that continues a deleted one, that one. */
export function pairRenames(deleted: readonly Document[], added: readonly Document[]) {
  const nameOf = ({ path }: Document) => posix.basename(path);
  const byName = groupBy(deleted, nameOf);
  const isFew = deleted.length * added.length <= MAX_PAIRS;

  const scored = added.flatMap((after) =>
    (isFew ? deleted : (byName.get(nameOf(after)) ?? [])).flatMap((before) => {
      const margin =
        similarity(before, after) -
        (isMoved(before.path, after.path) ? SIMILAR_WHEN_MOVED : SIMILAR);
      return margin >= 0 ? [{ before, after, margin }] : [];
    }),
  );

  const pairs = new Map<Document, Document>();
  const taken = new Set<Document>();
  for (const { before, after } of scored.sort((a, b) => b.margin - a.margin)) {
    if (pairs.has(after) || taken.has(before)) continue;
    pairs.set(after, before);
    taken.add(before);
  }
  return pairs;
}

/** A name alone says little, where every plan of a protocol has the same one. */
export function isMoved(from: string, to: string): boolean {
  const [a, b] = [posix.dirname(from), posix.dirname(to)];
  const isNested = a.startsWith(`${b}/`) || b.startsWith(`${a}/`);
  const name = posix.basename(from);
  return name === posix.basename(to) && (isNested || /\d{4}/.test(name));
}

const linesOf = memoize(
  ({ sourceCode }: Document) => new Set(sourceCode.text.split("\n").map((line) => line.trim())),
);

/** The share of the old text that lives on, since a plan may grow a lot in one range. */
function similarity(before: Document, after: Document): number {
  if (packOf(before.kind) !== packOf(after.kind)) return 0;
  let [kept, total] = [0, 1];
  for (const line of linesOf(before)) {
    total += line.length;
    if (linesOf(after).has(line)) kept += line.length;
  }
  return kept / total;
}

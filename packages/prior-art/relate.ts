// Ranks how each fact bears on the new work: a shared path is evidence, and shared words are a guess.
import type { Overview, PlacedFact } from "#corpus";
import { cached, listOf, relativePath } from "#kernel";
import { overlapInList, overlapInText } from "./paths.ts";
import { sharedTerms } from "./terms.ts";

/** A fact of a plan or, as kind `rule`, a passage of a guide. */
export interface Entry extends Omit<PlacedFact, "kind"> {
  readonly kind: PlacedFact["kind"] | "rule";
  readonly plan: Pick<Overview, "name" | "root">;
}

export interface Relation {
  readonly match: "path" | "subject" | "vocabulary";
  /** Why, in a few words. */
  readonly reason: string;
  /** Orders relations of one `match`. */
  readonly score: number;
}

/** @param files Absolute. */
export function relate(entries: readonly Entry[], subject: string, files: readonly string[]) {
  const terms = sharedTerms(subject, entries);
  const namesByRoot = new Map<string, string[]>();
  const relations = new Map<Entry, Relation>();
  for (const entry of entries) {
    const { root } = entry.plan;
    const names = cached(namesByRoot, root, () =>
      files.map((file) => relativePath(root, file)).filter(Boolean),
    );
    const overlap = entry.files
      ? overlapInList(entry.files, names)
      : overlapInText(`${entry.title}\n${entry.text ?? ""}`, names);
    const shared = terms.get(entry);
    // Between two facts that are otherwise level, the one that shares more words wins.
    const wording = shared ? shared.words.length + shared.score / (1 + shared.score) : 0;

    if (overlap) {
      const score = overlap.closeness * 100 + wording;
      relations.set(entry, { match: "path", reason: `names ${overlap.named}`, score });
    } else if (shared) {
      const { match, words } = shared;
      const where = match === "subject" ? "its heading" : "its text";
      const reason = `${where} shares ${listOf(words.map((word) => `"${word}"`))}`;
      relations.set(entry, { match, reason, score: wording });
    }
  }
  return relations;
}

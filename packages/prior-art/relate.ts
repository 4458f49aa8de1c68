// Ranks how each fact bears on the new work: a shared path is evidence, and shared words are a guess.
import type { Overview } from "#corpus";
import { cached, listOf, relativePath } from "#kernel";
import { closeness, overlapInList, overlapInText } from "./paths.ts";
import { sharedTerms } from "./terms.ts";
import type { Searchable } from "./terms.ts";

export interface Relation {
  readonly match: "path" | "subject" | "vocabulary";
  /** Why, in a few words. */
  readonly reason: string;
  /** Orders relations of one `match`. */
  readonly score: number;
}

export interface Relatable extends Searchable {
  readonly files?: readonly string[] | undefined;
  readonly plan: Pick<Overview, "root">;
}

/** @param files Absolute. */
export function relate<Entry extends Relatable>(
  entries: readonly Entry[],
  subject: string,
  files: readonly string[],
): Map<Entry, Relation> {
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
      const score = closeness(overlap) * 100 + wording;
      relations.set(entry, { match: "path", reason: `names ${overlap.named}`, score });
    } else if (shared) {
      const where = shared.match === "subject" ? "its heading" : "its text";
      const words = listOf(shared.words.map((word) => `"${word}"`));
      relations.set(entry, {
        match: shared.match,
        reason: `${where} shares ${words}`,
        score: wording,
      });
    }
  }
  return relations;
}

const RANKS = { path: 0, subject: 1, vocabulary: 2 };

export function byStrength(a: Relation, b: Relation): number {
  return RANKS[a.match] - RANKS[b.match] || b.score - a.score;
}

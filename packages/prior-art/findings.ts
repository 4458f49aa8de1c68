// The seven findings: which facts each one draws on, and how it words them.
import { oneLine, shorten } from "#kernel";
import type { Entry, Relation } from "./relate.ts";

interface Selector {
  /** The number of the finding that the entry belongs to. */
  readonly finding: number;
  /** Is given how the entry bears on the new work, and how the scope of its plan does. By default, the first. */
  readonly select?: (own?: Relation, scope?: Relation) => Relation | undefined;
  /** Goes before the entry's title. */
  readonly lead: string;
}

export const TITLES = [
  "Decisions already settled here",
  "Questions never answered",
  "Plan against reality in the same area",
  "Live work on the same files",
  "What this plan may supersede",
  "Rules already binding",
  "Prototypes already drawn",
] as const;

const HELD: Relation = { match: "path", reason: "any of its cards may be claimed", score: 0 };

const ownPath = (own?: Relation) => (own?.match === "path" ? own : undefined);

/** A plan on the same subject hands on its questions and lessons, whatever words they use. */
function ownOrInherited(own?: Relation, scope?: Relation): Relation | undefined {
  if (own || scope?.match !== "subject") return own;
  return { match: "vocabulary", reason: "its plan has a related title", score: 0 };
}

const SELECTORS: Readonly<Record<Entry["kind"], Selector>> = {
  settled: { finding: 1, lead: "Settled" },
  deferred: { finding: 1, lead: "Deferred" },
  question: { finding: 2, lead: "Open", select: ownOrInherited },
  deviation: { finding: 3, lead: "Recorded", select: ownOrInherited },
  work: { finding: 4, lead: "In flight", select: ownPath },
  holder: { finding: 4, lead: "Held", select: () => HELD },
  scope: { finding: 5, lead: "Candidate" },
  supersession: {
    finding: 5,
    lead: "Declared",
    select: (_, scope) => scope && { ...scope, reason: "its plan is a candidate" },
  },
  rule: { finding: 6, lead: "A standing rule" },
  prototype: { finding: 7, lead: "Drawn" },
};

const TEXT_LENGTH = 200;

/** A rule is cited and never quoted, so that no plan holds a copy that could go stale. */
export function wordingOf({ kind, label, title }: Entry): string {
  const { lead } = SELECTORS[kind];
  if (kind === "rule") return lead;
  const text = shorten(oneLine(title), TEXT_LENGTH);
  return `${label && !text.startsWith(label) ? `${lead}, ${label}` : lead}: ${text}`;
}

const RANKS = { path: 0, subject: 1, vocabulary: 2 };

/** The entries that belong in the brief, each with its finding. The strongest come first. */
export function choose(entries: readonly Entry[], relations: ReadonlyMap<Entry, Relation>) {
  const scopes = new Map<Entry["plan"], Relation>();
  for (const [{ kind, plan }, relation] of relations)
    if (kind === "scope") scopes.set(plan, relation);
  const chosen = entries.flatMap((entry) => {
    const { finding, select = (own) => own } = SELECTORS[entry.kind];
    const relation = select(relations.get(entry), scopes.get(entry.plan));
    return relation ? { entry, finding, ...relation } : [];
  });
  return chosen.sort((a, b) => RANKS[a.match] - RANKS[b.match] || b.score - a.score);
}

// The seven findings: which facts each one draws on, and how it words them.
import { oneLine, shorten } from "#kernel";
import type { Entry, Relation } from "./relate.ts";

/** How an entry bears on the new work, and how the scope of its plan does. */
interface Bearing {
  readonly own: Relation | undefined;
  readonly scope: Relation | undefined;
}

interface Selector {
  /** The number of the finding that the entry belongs to. */
  readonly finding: number;
  select(bearing: Bearing): Relation | undefined;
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

const own = (bearing: Bearing) => bearing.own;
const ownPath = ({ own }: Bearing) => (own?.match === "path" ? own : undefined);

/** A plan on the same subject hands on its questions and lessons, whatever words they use. */
function ownOrInherited({ own, scope }: Bearing): Relation | undefined {
  if (own || scope?.match !== "subject") return own;
  return { match: "vocabulary", reason: "its plan has a related title", score: 0 };
}

export const SELECTORS: Readonly<Record<Entry["kind"], Selector>> = {
  settled: { finding: 1, lead: "Settled", select: own },
  deferred: { finding: 1, lead: "Deferred", select: own },
  question: { finding: 2, lead: "Open", select: ownOrInherited },
  deviation: { finding: 3, lead: "Recorded", select: ownOrInherited },
  work: { finding: 4, lead: "In flight", select: ownPath },
  holder: {
    finding: 4,
    lead: "Held",
    select: () => ({ match: "path", reason: "any of its cards may be claimed", score: 0 }),
  },
  scope: { finding: 5, lead: "Candidate", select: own },
  supersession: {
    finding: 5,
    lead: "Declared",
    select: ({ scope }) => scope && { ...scope, reason: "its plan is a candidate" },
  },
  rule: { finding: 6, lead: "A standing rule", select: own },
  prototype: { finding: 7, lead: "Drawn", select: own },
};

const TEXT_LENGTH = 200;

/** A rule is cited and never quoted, so that no plan holds a copy that could go stale. */
export function wordingOf({ kind, label, title }: Entry): string {
  const { lead } = SELECTORS[kind];
  if (kind === "rule") return lead;
  const text = shorten(oneLine(title), TEXT_LENGTH);
  return `${label && !text.startsWith(label) ? `${lead}, ${label}` : lead}: ${text}`;
}

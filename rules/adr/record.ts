// What one record says of itself: its title and its status.
import { memoize } from "planlint/authoring";
import type { Document, Line, Node } from "planlint/authoring";
import { labelled, markdownOf, plainText } from "planlint/markdown";

const STATUS_LABELS = [
  "Status",
  "State",
  "Estado",
  "Estatus",
  "Statut",
  "Stato",
  "Статус",
  "状态",
  "狀態",
  "ステータス",
  "状態",
  "상태",
];
export const STATES = ["proposed", "accepted", "rejected", "deprecated", "superseded"] as const;

export interface Status extends Line {
  /** The label as the record has it. Undefined in frontmatter. */
  readonly label: string | undefined;
  /** Its first word, and where that stands. */
  readonly word: Line;
  /** Undefined for any other word, which is allowed. */
  readonly state: (typeof STATES)[number] | undefined;
}

export function titleOf(document: Document) {
  return markdownOf(document).sections.find(({ depth }) => depth === 1);
}

export const statusOf = memoize((document: Document): Status | undefined => {
  const { frontmatter } = markdownOf(document);
  const key = Object.keys(frontmatter?.data ?? {}).find((name) => /^status$/i.test(name));
  if (frontmatter && key && frontmatter.data[key])
    return statusAt(document, frontmatter.locate(key), undefined);
  for (const label of STATUS_LABELS) {
    const value = labelled(document, label);
    if (value?.text) return statusAt(document, value, label);
  }
  return undefined;
});

function statusAt({ sourceCode }: Document, { range }: Node, label: string | undefined): Status {
  const raw = sourceCode.text.slice(...range);
  // A struck word is the status that the record had before.
  const live = raw.replace(/~~[^~]*~~|:\w+:/g, (gone) => " ".repeat(gone.length));
  const { 0: word = "", index = 0 } = /\p{L}+/u.exec(live) ?? { index: 0 };
  const state = STATES.find(
    (known) => known === word.toLowerCase().replace("superceded", "superseded"),
  );
  const start = range[0] + index;
  return {
    range,
    text: plainText(raw),
    label,
    state,
    word: { text: word, range: [start, start + word.length] },
  };
}

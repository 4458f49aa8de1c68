import { quote } from "#kernel";
import type { ChangeContext, Document, Hint, Node, PartEntry } from "#kernel";
import { reader } from "#plan";
import { firstOutOfPlace } from "./logs.ts";

// Compares two versions of a text that may not change.

/** A part of a document that has changed, at the place of its first change. */
export interface ChangedPart extends Node {
  /** How a message starts to speak of it, such as "The plan". */
  readonly name: string;
}

/** Why a text may not change, and which text. */
export interface Freeze {
  /** In words that follow "changed", such as "while the plan is accepted". */
  readonly when: string;
  readonly hint: Hint;
  readonly severity?: "warn" | undefined;
  /** The titles of the frozen sections. By default, the whole text is frozen. */
  readonly sections?: readonly string[] | undefined;
  /** Compares two versions, where a protocol has a way of its own. */
  readonly changesIn?: ((before: Document, after: Document) => readonly ChangedPart[]) | undefined;
  /** Whether a version from one side of a merge is frozen too. By default it is. */
  readonly isFrozen?: (version: Document) => boolean;
}

/** Reports what a change has done to a document that was frozen before it. */
export function checkFrozen(
  { before, after, merged, report }: Pick<ChangeContext, "before" | "after" | "merged" | "report">,
  { when, hint, severity, sections, changesIn = changedSections(sections), isFrozen }: Freeze,
): void {
  if (!before) return;
  if (!after) return report({ message: `The document was deleted ${when}.`, hint, severity });
  for (const node of changesIn(before, after)) {
    // Where each side of a merge has frozen a text of its own, one of the two has to go.
    const isOtherSide = (version: Document) =>
      isFrozen?.(version) !== false &&
      changesIn(version, after).every(({ name }) => name !== node.name);
    const isChoice = before !== merged[0] && merged.some(isOtherSide);
    const message = `${node.name} changed ${when}.`;
    report({ node, message, hint, severity: isChoice ? "warn" : severity });
  }
}

function changedSections(titles: readonly (string | undefined)[] = [undefined]) {
  return (before: Document, after: Document) =>
    titles.flatMap((title): ChangedPart | [] => {
      const name = title === undefined ? "The text" : `The section ${quote(title)}`;
      const node = firstChangeIn(before, after, title);
      return node ? { name, range: node.range } : [];
    });
}

function wordingOf({ wording }: PartEntry): string {
  return wording;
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

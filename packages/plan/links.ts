// What an item cites, and what it needs.
import { compilePattern, escapePattern, memoize } from "#kernel";
import type { Document, Item, ItemKind, Mention, Passage } from "#kernel";
import { syntaxOf } from "./ids.ts";
import type { IdSyntax } from "./ids.ts";
import { protocolOf } from "./protocol.ts";
import type { Link } from "./protocol.ts";

/** What may stand between two IDs of one list: a separator, and a remark in brackets. */
const IN_A_RUN = /^(?:\s|[,，、&+/[\]]|and\b|tasks?\b|req(?:uirement)?s?\b|\([^()]*\))*$/i;
const BEFORE_A_RUN = /^(?:[\s:：=([]|both\b|tasks?\b|req(?:uirement)?s?\b)*$/i;
/** As in "task 2 has the line Depends: 1", which speaks of a dependency and declares none. */
const QUOTED =
  /\b(?:the|an?|its|their|own|line|label|field|annotation|says?|has|have|lists?|with|via|by)$/i;
const DENIED = /(?:\b(?:not|never|no longer|nothing|none|no)|[不无無被]|не)$/i;
/** As in "depends on T1, T2 can start", where a new clause begins. */
const VERB = /^ (?:can|may|is|should|will|runs)\b/;
const UNIT = /^ (?!and\b|to\b|through\b|[a-z]{1,2} +\d)[a-zA-Z]|^ ?(?:[%秒分个件초분]|小时|時間)/;
const EVERYTHING =
  /^[\s:：]{0,9}(?:all\b|every|tod[oa]s\b|tou(?:s|tes)\b|alle\b|все|所有|全|すべて|모든|전체)/i;
const LONGEST_RUN = 10_000;

export function declarationOf({ document, kind }: Item): ItemKind | undefined {
  return document.declaration.items?.[kind];
}

const afterOf = memoize(({ after }: Link) =>
  after === undefined ? undefined : compilePattern(after, "g"),
);

/** The citations of one kind of item in some passages, and whether one of them says "all". */
export function citedIn({ kinds }: Document, link: Link, passages: readonly Passage[]) {
  const [syntax, after] = [syntaxOf(protocolOf(kinds).itemKind(link.to) ?? {}), afterOf(link)];
  let everything = false;
  const mentions = passages.flatMap((passage) => {
    if (!after) return syntax.mentionsIn(passage);
    return [...passage.text.matchAll(after)].flatMap(({ 0: found, index }) => {
      const start = index + found.length;
      everything ||= EVERYTHING.test(passage.text.slice(start, start + 20));
      return runAt(passage, start, syntax);
    });
  });
  return { mentions, everything };
}

const labelOf = memoize(({ label }: NonNullable<ItemKind["needs"]>) => {
  const words = [label].flat().map((text) => escapePattern(text.replace(/[\s:：]$/, "")));
  return compilePattern(`(?<![a-z])(?:${words.join("|")})(?!(?<=[a-z])[a-z])`, "gi");
});

/** The run of IDs straight after each `needs` label of an item. */
export const needsOf = memoize((item: Item): Mention[] => {
  const declaration = declarationOf(item);
  if (!declaration?.needs) return [];
  const label = labelOf(declaration.needs);
  const syntax = syntaxOf(declaration.needs.id ? declaration.needs : declaration);
  return item.passages.flatMap((passage, at) => {
    if ((passage.label ?? "").search(label) !== -1) return runAt(passage, 0, syntax);
    return [...passage.text.matchAll(label)].flatMap(({ 0: found, index }) => {
      const before = passage.text.slice(Math.max(0, index - 40), index).trimEnd();
      // In "T9 depends on T3", the one that depends may be another item.
      const subject = syntax.mentionsIn({ text: before, range: [0, before.length] }).at(-1);
      const isOthers = subject?.range[1] === before.length && subject.key !== item.key;
      if (isOthers || DENIED.test(before) || QUOTED.test(before)) return [];
      const isAlone = /^[\s:：]*$/.test(passage.text.slice(index + found.length));
      if (isAlone) return listedIn(item.passages.slice(at + 1), syntax);
      const run = runAt(passage, index + found.length, syntax);
      // In T6, "everything that depends on T6" is about other items.
      return /\b(?:that|which)$/i.test(before) ? run.filter(({ key }) => key !== item.key) : run;
    });
  });
});

/** Below a label that stands alone, the entries that start with an ID. */
function listedIn(passages: readonly Passage[], syntax: IdSyntax): Mention[] {
  const end = passages.findIndex((passage) => runAt(passage, 0, syntax).length === 0);
  const listed = end === -1 ? passages : passages.slice(0, end);
  return listed.flatMap((passage) => runAt(passage, 0, syntax));
}

function runAt({ text, range: [offset, end] }: Passage, start: number, syntax: IdSyntax) {
  const rest = text.slice(start, start + LONGEST_RUN);
  const run: Mention[] = [];
  for (const mention of syntax.mentionsIn({ text: rest, range: [offset + start, end] })) {
    const last = run.at(-1);
    const gap = text.slice(last ? last.range[1] - offset : start, mention.range[0] - offset);
    // An ID in a remark, as in "T1 (and not T2)", is not part of the run and does not end it.
    if (last && /^\s*\([^()]*$/.test(gap)) continue;
    if (mention.from === undefined && !(last ? IN_A_RUN : BEFORE_A_RUN).test(gap)) break;
    const following = text.slice(mention.range[1] - offset, mention.range[1] - offset + 9);
    // In "8 GB" and "2 services", the number is an amount.
    const isAmount = /^[\d.]+$/.test(mention.id) && UNIT.test(following);
    if (isAmount || (last && VERB.test(following))) break;
    run.push(mention);
  }
  return run;
}

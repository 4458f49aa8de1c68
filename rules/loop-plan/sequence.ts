// The order in which §4 runs the loops of a sprint.
import type { Statement } from "planlint/markdown";
import type { Contract } from "./loops.ts";
import { LOOP_COLUMN, mentionsIn, mentionsInCell, spellOut } from "./mentions.ts";
import type { Mention } from "./mentions.ts";

/** `first` ends before `then` starts. */
type Pair = readonly [first: Mention, then: Mention];

const BACKWARD = /\b(?:after|depend\w*|requires?|needs?|waits?|follows?|blocked by|once)\b|←|<-/i;
const FORWARD = /\b(?:before|then|precedes?|(?:un)?blocks|followed by)\b|→|⇒|[-=]>/i;
const JOINED = /^[\s,]*(?:(?:and|&|\+)\s*)?$/;
const TWO_LETTERS =
  /(?<![\w-]|\bLoops? )([A-H])((?: (?:starts|runs|goes|begins)(?: only)?)? (?:once|after|before|depends on|waits for) )([A-H])\b(?!-)/g;

export function sequenceOf(statements: readonly Statement[], contract: Contract) {
  const read = statements.flatMap((node) => {
    if (node.form === "row") return { node, ...ofRow(node, contract) };
    return node.text
      .split(/[.;](?:\s|$)|\n/)
      .map((text) => ({ node, ...ofClause(text, contract) }));
  });
  const edges = read.flatMap(({ node, pairs }) =>
    pairs.flatMap(([{ loop: first }, { loop: then }]) =>
      first && then && first !== then ? [{ first, then, node }] : [],
    ),
  );
  const mentions = read.flatMap(({ node, ...own }) =>
    own.mentions.map((each) => ({ ...each, node })),
  );
  return { mentions, edges };
}

/** Only neighbours are related, since who "depends on" whom further off is a matter of grammar. */
function ofClause(typed: string, contract: Contract) {
  // "B starts once A is done" becomes "Loop B starts once Loop A is done".
  const text = spellOut(typed.replace(TWO_LETTERS, "Loop $1$2Loop $3"));
  const mentions = mentionsIn(text, contract);
  const gaps = mentions.map(({ index, text: { length } }, at) =>
    text.slice(index + length, mentions[at + 1]?.index ?? index),
  );
  const pairs: Pair[] = [];
  let dependant: Mention | undefined;
  for (const [at, left] of mentions.entries()) {
    const [right, gap = "", nextGap = ""] = [mentions[at + 1], gaps[at], gaps[at + 1]];
    if (!right) break;
    const [backward, forward] = [BACKWARD.test(gap), FORWARD.test(gap)];
    const isUnclear =
      backward === forward || /\b(?:no|not|never|but)\b|n't|^[\s,]*and\b(?! then)/i.test(gap);
    if (JOINED.test(gap) && dependant && !BACKWARD.test(nextGap) && !FORWARD.test(nextGap))
      pairs.push([right, dependant]);
    else if (isUnclear) dependant = undefined;
    else {
      pairs.push(backward ? [right, left] : [left, right]);
      dependant = backward ? left : undefined;
    }
  }
  return { mentions, pairs };
}

function ofRow({ cells, text }: Statement, contract: Contract) {
  const under = (title: RegExp) =>
    cells.flatMap(({ column, cell }) =>
      title.test(column) ? mentionsInCell(cell.text, contract) : [],
    );
  const [subject] = under(/^(?:loops?|id|name|leaf)\b/i);
  const earlier = under(/depend|after|requires|needs|waits|blocked by|prereq/i);
  const later = under(/before|blocks|^next/i);
  if (!subject || earlier.length + later.length === 0) {
    const clause = ofClause(text, contract);
    return { ...clause, mentions: [...under(LOOP_COLUMN), ...clause.mentions] };
  }
  const pairs = [
    ...earlier.map((other): Pair => [other, subject]),
    ...later.map((other): Pair => [subject, other]),
  ];
  return { mentions: [subject, ...earlier, ...later], pairs };
}

// The findings of a reviewer's or a criticizer's comments.
import { idKey, memoize, saysNone } from "planlint/authoring";
import type { Document, Node } from "planlint/authoring";
import { markdownOf, statementsOf } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { fieldsOf } from "./fields.ts";
import type { Fields } from "./fields.ts";
import { leadingId } from "./ids.ts";

declare global {
  interface PlanlintNodes {
    ReviewFinding: ReviewFinding;
  }
}

export interface ReviewFinding extends Node {
  readonly id: string | undefined;
  readonly title: string;
  readonly severity: "high" | "other" | undefined;
  readonly disposition: string | undefined;
}

const HIGH = "critical|blocker|blocking|high|major|P[01]|严重|嚴重|高";
const ANY = `${HIGH}|medium|moderate|low|minor|nit|info|P[2-4]|中|低`;
const IS_HIGH = new RegExp(`^(?:${HIGH})$`, "i");
const TAGGED = new RegExp(
  `(?:^|[(（[【|—–:：]|- ) ?(${ANY})(?:[- ]?(?:priority|severity)|优先级)? ?(?:[)）\\]】|—–:：,，]|- |$)`,
  "i",
);
const OPENING = new RegExp(`^\\W*(${ANY})(?![a-z])`, "i");
/** A heading such as "High priority", and not "High-level summary". */
const GROUP_TITLE = new RegExp(
  `^[^\\p{L}\\p{N}]*(${ANY})(?![a-z]| level|-(?!priority|severity|risk|impact)[a-z]|(?![优優严嚴风風危等级級问問])\\p{Script=Han})`,
  "iu",
);
const TALLY_PARTS = new RegExp(
  `(?<![a-z])(?:${ANY})(?:[- ]?(?:priority|severity)|优先级)?(?![a-z])|(?:findings|issues|count|total):|\\d`,
  "gi",
);

export const findingsOf = memoize((document: Document): ReviewFinding[] => {
  const merged = new Map<string | ReviewFinding, ReviewFinding>();
  const statements = bodyOf(document);
  const proper = findingsIn(statements, undefined, false);
  for (const finding of proper.length > 0 ? proper : findingsIn(statements, undefined, true)) {
    // A table or a list at the end often repeats the findings, to give their dispositions.
    const key = finding.id === undefined ? finding : idKey(finding.id);
    const first = merged.get(key) ?? finding;
    merged.set(key, {
      ...first,
      severity: first.severity ?? finding.severity,
      disposition: first.disposition ?? finding.disposition,
    });
  }
  return [...merged.values()];
});

export function highPriorityIn(document: Document): number {
  return findingsOf(document).filter(({ severity }) => severity === "high").length;
}

export function isAccepted({ disposition = "" }: ReviewFinding): boolean {
  return /^\W*(?:(?:partially|partly) )?(?:accept|adopt)(?:ed|ing|s)?\b|^[^不未拒无無]{0,4}(?:接受|采纳|採納)/i.test(
    disposition,
  );
}

/** All that a file says, less its title if it has one. */
function bodyOf(document: Document): Statement[] {
  const depth = markdownOf(document).sections[0]?.depth;
  const first = statementsOf(document).find(({ form }) => form === "heading");
  return statementsOf(document).flatMap((each) =>
    each === first && isTitle(each, depth) ? each.children : each,
  );
}

/** A title may look like a finding, as "V1 review" does. */
function isTitle(heading: Statement, depth: number | undefined): boolean {
  if (leadingId(heading) === undefined) return depth === 1;
  if (TAGGED.test(heading.text)) return false;
  return holdsEntries(heading) || (depth === 1 && Object.keys(fieldsOf(heading)).length === 0);
}

function holdsEntries({ all }: Statement): boolean {
  return all.slice(1).some((inner) => inner.form === "heading" || leadingId(inner));
}

/** As in "High: none" and "High: 2, low: 1", which are not findings. */
function isTally(text: string): boolean {
  return saysNone(text.replace(TALLY_PARTS, ""), ["finding", "issue"]);
}

/**
 * @param inherited What a heading such as "High priority" says of all below it.
 * @param loosely Whether a severity is enough, with no ID.
 */
function findingsIn(
  statements: readonly Statement[],
  inherited: string | undefined,
  loosely: boolean,
): ReviewFinding[] {
  return statements.flatMap((statement): ReviewFinding[] => {
    const { form, text, range, children } = statement;
    const id = leadingId(statement);
    const fields = fieldsOf(statement);
    const isGroup = holdsEntries(statement);
    const lacksOnlyId =
      form === "heading" && !isGroup && (fields.disposition ?? fields.affects) !== undefined;
    const word =
      OPENING.exec(fields.severity ?? "")?.[1] ??
      TAGGED.exec(text.replace(id ?? "", ""))?.[1] ??
      inherited;
    const isEntry =
      form === "item" || form === "row" || (form === "heading" && !GROUP_TITLE.test(text));
    const isGraded = loosely && isEntry && !isGroup && word !== undefined && !isTally(text);
    if (id === undefined && !lacksOnlyId && !isGraded) {
      const ofGroup = form === "heading" ? GROUP_TITLE.exec(text)?.[1] : undefined;
      return findingsIn(children, ofGroup ?? inherited, loosely);
    }
    const severity = word === undefined ? undefined : IS_HIGH.test(word) ? "high" : "other";
    return [{ range, id, title: text, severity, disposition: dispositionOf(text, fields) }];
  });
}

function dispositionOf(text: string, { disposition }: Fields): string | undefined {
  if (disposition === undefined)
    return /(?:[:：—–→|]|\. )\s*((?:accepted|rejected|deferred)\b.*)/i.exec(text)?.[1];
  return disposition.replace(/^\W*(?:todo|tbd|pending)\b.*/i, "") || undefined;
}

// The findings of a reviewer's or a criticizer's comments.
import { memoize } from "planlint";
import type { Document, Node } from "planlint";
import { markdownOf, statementsIn } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { fieldsOf } from "./fields.ts";
import { idKey, leadingId } from "./ids.ts";

declare global {
  interface PlanlintNodes {
    ReviewFinding: Finding;
  }
}

export interface Finding extends Node {
  readonly id: string | undefined;
  readonly title: string;
  readonly severity: "high" | "other" | undefined;
  readonly disposition: string | undefined;
}

const HIGH = "critical|blocker|blocking|high|major|P[01]|严重|嚴重|高";
const ANY = `${HIGH}|medium|moderate|low|minor|nit|info|P[2-4]|中|低`;
const TAGGED = new RegExp(
  `(?:^|[(（[【|—–:：]|- ) ?(${ANY})(?:[- ]?(?:priority|severity)|优先级)? ?(?:[)）\\]】|—–:：,，]|- |$)`,
  "i",
);
const OPENING = new RegExp(`^\\W*(${ANY})(?![a-z])`, "i");

/** As in "High: none", which is a tally and no finding. */
const NOTHING = /(?:^|[:：|] ?)(?:(?:none|no (?:findings|issues)|n\/a)\b|无|\d+\W*$)/i;

export const findingsOf = memoize((document: Document): Finding[] => {
  const merged = new Map<string | Finding, Finding>();
  const statements = statementsIn(markdownOf(document).sections);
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

export function isAccepted({ disposition = "" }: Finding): boolean {
  return /^\W*(?:(?:partially|partly) )?(?:accept|adopt)|^[^不未拒]{0,4}(?:接受|采纳|採納)/i.test(
    disposition,
  );
}

/**
 * @param inherited What a heading such as "High priority" says of all below it.
 * @param loosely Whether a severity is enough, with no ID.
 */
function findingsIn(
  statements: readonly Statement[],
  inherited: string | undefined,
  loosely: boolean,
): Finding[] {
  return statements.flatMap((statement): Finding[] => {
    const { form, text, range, children, all } = statement;
    const id = leadingId(statement);
    const fields = fieldsOf(statement);
    const isGroup = all.slice(1).some((inner) => inner.form === "heading" || leadingId(inner));
    const lacksOnlyId =
      form === "heading" && !isGroup && (fields.disposition ?? fields.affects) !== undefined;
    const word =
      OPENING.exec(fields.severity ?? "")?.[1] ??
      TAGGED.exec(text.replace(id ?? "", ""))?.[1] ??
      inherited;
    const isEntry =
      form === "item" || form === "row" || (form === "heading" && !OPENING.test(text));
    const isGraded = loosely && isEntry && !isGroup && word !== undefined && !NOTHING.test(text);
    if (id === undefined && !lacksOnlyId && !isGraded) {
      return findingsIn(
        children,
        (form === "heading" ? OPENING.exec(text)?.[1] : undefined) ?? inherited,
        loosely,
      );
    }

    const severity = word && (new RegExp(`^(?:${HIGH})$`, "i").test(word) ? "high" : "other");
    const verdict = /(?:[:：—–→|]|\. )\s*((?:accepted|rejected|deferred)\b.*)/i.exec(text)?.[1];
    const disposition = fields.disposition?.replace(/^\W*(?:todo|tbd|pending)\b.*/i, "") ?? verdict;
    return [
      {
        range,
        id,
        title: text,
        severity: severity === "" ? undefined : severity,
        disposition: disposition === "" ? undefined : disposition,
      },
    ];
  });
}

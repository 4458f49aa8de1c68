import { memoizeBy } from "planlint/authoring";
import type { Document, RuleContext } from "planlint/authoring";
import { sectionsOf, statementsIn } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { SECTIONS } from "./headings.ts";
import { isEnglish } from "./language.ts";

export type SectionNumber = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;

type PlanSection = NonNullable<ReturnType<typeof sectionAt>>;

/**
 * Undefined for a missing section, which `required-sections` alone reports. `all` has its statements
 * at every depth, and `text` has their words, a statement to a line. `wordSeverity` is that of a
 * problem that rests on those words: a warning unless they are English.
 */
export const sectionAt = memoizeBy((document: Document, number: SectionNumber) => {
  const found = sectionsOf(document).get(SECTIONS[number - 1]?.title ?? "");
  if (!found) return undefined;
  const statements = statementsIn(found.parts);
  const all = statements.flatMap((statement) => statement.all);
  const prose = all.flatMap(({ form, raw }) => (form === "code" ? [] : raw)).join("\n");
  const text = all.map((statement) => statement.text).join("\n");
  const wordSeverity = isEnglish(document, prose) ? undefined : "warn";
  return { statements, all, text, wordSeverity, ...found } as const;
});

/** The `create` of a rule about one section. It has nothing to say where that section is missing. */
export function inSection<Options>(
  number: SectionNumber,
  check: (section: PlanSection, context: RuleContext<Options>) => void,
) {
  return (context: RuleContext<Options>) => {
    const section = sectionAt(context.document, number);
    if (section) check(section, context);
  };
}

export function statementsAt(document: Document, number: SectionNumber): readonly Statement[] {
  return sectionAt(document, number)?.statements ?? [];
}

/** The same at every depth. */
export function allAt(document: Document, number: SectionNumber): readonly Statement[] {
  return sectionAt(document, number)?.all ?? [];
}

/** Each statement, and the paragraph that introduces its list or table, as `Out of scope:` does. */
export function withLeads(siblings: readonly Statement[]) {
  let lead = "";
  return siblings.map((statement, index) => {
    const previous = siblings[index - 1];
    if (statement.form === "paragraph" || statement.form === "heading") lead = "";
    else if (previous?.form === "paragraph") lead = leadOf(previous);
    else if (previous?.group !== statement.group) lead = "";
    return { statement, lead };
  });
}

/** `Out of scope: ranking.` is complete, and introduces nothing. */
function leadOf({ lines, text }: Statement): string {
  const last = lines.at(-1)?.text ?? text;
  if (/[:：]$/.test(last)) return last.slice(last.lastIndexOf(".") + 1).trim();
  return /[.:：]/.test(last.replace(/^([^(]*)\(.*\)/, "$1")) ? "" : last;
}

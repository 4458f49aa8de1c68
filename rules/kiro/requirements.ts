// Criterion 2 of requirement 3 is cited as 3.2, which usually stands nowhere in the file.
import { memoize, repeatsIn } from "planlint/authoring";
import type { Document, FoundItem, Line } from "planlint/authoring";
import { statementsOf } from "planlint/markdown";
import type { Statement } from "planlint/markdown";

/** "Requirement 3", "需求 3", "REQ-3" or "3. Title". */
const HEADING = /^(\D{0,24}?)(\d{1,3}(?:\.\d{1,3})?[a-z]?)(?![\w%])/;
const SAYS_REQUIREMENT = /^\W*(?:req|需求|要件|要求|요구|exigen|anforder|требов)/i;
/** A criterion that has its whole number in front. */
const NUMBERED = /^\W{0,3}(?:[A-Z]{1,3}[- ]?)?(\d{1,3}(?:\.\d{1,3}){1,2}[a-z]?)(?![\w%])/;

export const requirementsOf = memoize((document: Document) => {
  const all = statementsOf(document).flatMap((statement) => statement.all);
  const headings = all.flatMap((heading) => {
    const [, word = "", id] =
      (heading.form === "heading" && HEADING.exec(withDigits(heading.text))) || [];
    return id === undefined ? [] : { heading, id, isNamed: SAYS_REQUIREMENT.test(word) };
  });
  // Beside "Requirement 1", a heading such as "2. Glossary" is not a requirement that a task must cite.
  const hasNamed = headings.some(({ isNamed }) => isNamed);
  const lists = headings.map(({ heading, id, isNamed }) => {
    const optional = !isNamed && (hasNamed || !hasCriteria(heading));
    const whole = { range: heading.range, id, title: titleOf(heading), optional };
    return { whole, ...criteriaIn(document, id, heading) };
  });

  const written = all.flatMap(({ form, range, text, lines }) =>
    (form === "paragraph" ? lines : [{ range, text }]).flatMap((line) => {
      const id = form === "code" ? undefined : NUMBERED.exec(line.text)?.[1];
      return id === undefined ? [] : criterion(line, id);
    }),
  );
  const bold = all.flatMap(({ form, text, range }) => {
    const [, word = "", id] = (form === "paragraph" && HEADING.exec(text)) || [];
    return id !== undefined && SAYS_REQUIREMENT.test(word) ? criterion({ range, text }, id) : [];
  });
  const wholes = lists.map(({ whole }) => whole);
  wholes.sort((a, b) => Number(a.optional) - Number(b.optional));
  const repeated = repeatsIn(wholes, ({ id, title, optional }) =>
    optional ? undefined : `${id} ${HEADING.exec(withDigits(title))?.[1] ?? ""}`,
  );
  return {
    items: [...wholes, ...bold, ...written, ...lists.flatMap(({ criteria }) => criteria)],
    /** The requirements that have the number of an earlier one, and so for the criteria of one list. */
    repeats: [...repeated, ...lists.flatMap(({ repeats }) => repeats)],
  };
});

/** A heading that is only a number says nothing, so its user story is added. */
function titleOf({ text, children: [story] }: Statement): string {
  const isBare = HEADING.exec(withDigits(text))?.[0] === withDigits(text);
  return isBare && story?.form === "paragraph"
    ? `${text}: ${story.text.replace(/^[^:：]{1,20}[:：]\s*/, "")}`
    : text;
}

/** `需求十二` becomes `需求12`. */
function withDigits(title: string): string {
  const digitOf = (sign = "") => (sign === "" ? 0 : "一二三四五六七八九".indexOf(sign) + 1);
  return title.replace(
    /(?<=^(?:需求|要件|要求) ?)(?=[一二三四五六七八九十])(?:([二三四五六七八九]?)(十))?([一二三四五六七八九]?)/,
    (_, tens: string | undefined, ten: string | undefined, ones: string) =>
      String((ten ? 10 * Math.max(digitOf(tens), 1) : 0) + digitOf(ones)),
  );
}

function hasCriteria({ all }: Statement): boolean {
  return all.some(
    ({ form, text }) => form === "item" && (NUMBERED.test(text) || /\bSHALL\b/i.test(text)),
  );
}

/** By their own numbers and by their places, since people count either way when the two differ. */
function criteriaIn({ sourceCode }: Document, id: string, heading: Statement) {
  const itemsBelow = ({ children }: Statement): Statement[] =>
    children.flatMap((child) =>
      child.form === "heading" ? itemsBelow(child) : child.form === "item" ? child : [],
    );
  const items = itemsBelow(heading).filter(({ text }) => !NUMBERED.test(text));
  const numbered = items.flatMap((item) => {
    const number = /^\d+/.exec(sourceCode.getText(item))?.[0];
    return number === undefined ? [] : { item, number };
  });
  const byNumber = ({ item, number }: (typeof numbered)[number]) =>
    criterion(item, `${id}.${number}`, id);
  const counted = numbered.length > 0 ? numbered.map(({ item }) => item) : items;
  const byPlace = counted.map((item, index) => criterion(item, `${id}.${index + 1}`, id));
  // Markdown numbers a list of "1." items by itself.
  const repeats = repeatsIn(numbered, ({ item, number }) =>
    number === "1" ? undefined : `${item.group.range[0]} ${number}`,
  );
  return { criteria: [...numbered.map(byNumber), ...byPlace], repeats: repeats.map(byNumber) };
}

function criterion({ range, text }: Line, id: string, parent?: string): FoundItem {
  return { range, id, title: text, optional: true, parent };
}

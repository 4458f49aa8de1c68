// One version of a plan, as the IDs that it defines.
import { cached, idKey, memoize, saysNone } from "planlint/authoring";
import type { Document, FoundItem, Node } from "planlint/authoring";
import { markdownOf, statementsIn, statementsOf, withoutId } from "planlint/markdown";
import type { Section, Statement } from "planlint/markdown";
import { fieldsOf } from "./fields.ts";
import type { Fields } from "./fields.ts";
import { citedIds, leadingId, prefixOf } from "./ids.ts";
import { sectionOf, sectionsIn } from "./sections.ts";

declare global {
  interface PlanlintNodes {
    Definition: Definition;
  }
}

export interface Definition extends Node {
  readonly id: string;
  /** The title of the section that holds it, in English where it is a known one. */
  readonly section: string;
  readonly statement: Statement;
  readonly fields: Fields;
}

export type Plan = ReturnType<typeof planOf>;
type Entry = Statement & { readonly id: string | undefined; readonly fields: Fields };

const ITEMS = "Implementation items";
/** In any other section, `- I1: …` may be a remark about an item that is defined elsewhere. */
const ALWAYS_DEFINING = [
  "Goals",
  "Non-goals",
  "Requirements",
  "Constraints",
  "Repo evidence",
  "Resolved decisions",
  ITEMS,
];

export const planOf = memoize((document: Document) => {
  const preamble = statementsOf(document).filter(({ form }) => form !== "heading");
  const inAreas = [...areasOf(document)].flatMap(([title, parts]) =>
    title === "Revision ledger" ? [] : openingWithIds(statementsIn(parts), title),
  );
  const candidates = [...inAreas, ...openingWithIds(preamble, "")];
  const sectionByPrefix = new Map<string, string>();
  const isSure = ({ section }: Definition) => ALWAYS_DEFINING.includes(section);
  for (const { id, section } of [...candidates.filter(isSure), ...candidates])
    cached(sectionByPrefix, prefixOf(id), () => section);
  // A heading that takes up a row of a table gives its details, and defines nothing anew.
  const inRows = new Set(
    candidates.filter(({ statement }) => statement.form === "row").map(({ id }) => idKey(id)),
  );
  const definitions = candidates
    .filter(({ id, statement }) => statement.form !== "heading" || !inRows.has(idKey(id)))
    .filter((each) => isSure(each) || sectionByPrefix.get(prefixOf(each.id)) === each.section)
    .sort((a, b) => a.range[0] - b.range[0]);

  const byKey = new Map(definitions.toReversed().map((each) => [idKey(each.id), each]));
  const items = definitions.filter(({ section }) => section === ITEMS);
  const rows = items.filter(({ statement }) => statement.form === "row");
  /** One table of items stands in for most sections. */
  const isShortForm = rows.some(({ fields }) => fields.acceptance !== undefined);
  const checklist = entriesIn(statementsIn(sectionOf(document, "Verifier Checklist")?.parts));
  return { definitions, byKey, items, isShortForm, checklist };
});

/** The known sections, and then each run of others under its topmost heading. */
function areasOf(document: Document): Map<string, readonly Section[]> {
  const areas = new Map([...sectionsIn(document)].map(([title, { parts }]) => [title, [...parts]]));
  const taken = new Set([...areas.values()].flat());
  for (const section of markdownOf(document).sections.filter((other) => !taken.has(other))) {
    let top = section;
    while (top.parent && top.parent.depth > 1) top = top.parent;
    const name = `${top.title} ${top.range[0]}`;
    cached(areas, name, () => []).push(section);
  }
  return areas;
}

/** Below a definition, only its own parts, such as `I1.1`, are definitions too. */
function openingWithIds(
  statements: readonly Statement[],
  title: string,
  parent = "",
): Definition[] {
  return statements.flatMap((statement) => {
    const id = leadingId(statement);
    if (id === undefined || !id.startsWith(parent) || id === parent) {
      const isOtherItem = statement.form === "item" && id !== undefined;
      return isOtherItem ? [] : openingWithIds(statement.children, title, parent);
    }
    const fields = fieldsOf(statement);
    const isItemRow =
      statement.form === "row" &&
      fields.dependsOn !== undefined &&
      (fields.summary ?? fields.acceptance) !== undefined;
    const section = isItemRow ? ITEMS : title;
    const own = { id, statement, fields, range: statement.range, section };
    return [own, ...openingWithIds(statement.children, title, id)];
  });
}

function entriesIn(statements: readonly Statement[]): Entry[] {
  return statements.flatMap((statement) => {
    const id = leadingId(statement);
    const isEntry =
      statement.form === "row" || statement.checkbox !== undefined || id !== undefined;
    return isEntry
      ? { ...statement, id, fields: fieldsOf(statement) }
      : entriesIn(statement.children);
  });
}

/** Wider than `saysNone`, since "No dependency on I2" names no dependency either. */
const DENIAL = /^[^\p{L}\p{N}]*(?:(?:none|no|nothing|n\/a)(?![\w-])|无|無)/iu;
const EXCEPT =
  /\b(?:[Ee]xcept(?: for)?|other than|apart from|besides|beyond|but(?= [A-Z]+-?\d)) |除了?/;

/** What follows "except" in "none except I1" or "all except I1". */
export function exceptionsIn(text: string): string {
  return text.split(EXCEPT)[1] ?? "";
}

/** The IDs that a field names. Amid other words, only those with a prefix that the plan uses. */
export function namedIn(field: string | undefined, plan: Plan): string[] {
  const [sentence = ""] = (field ?? "").split(/\.\s|[。;；]/);
  const text = DENIAL.test(sentence) ? exceptionsIn(sentence) : sentence;
  if (saysNone(text)) return [];
  const ids = citedIds(text);
  const isBareList = !/[a-z]{2}|\p{Script=Han}/u.test(text.replace(/\b(?:and|to|through)\b/g, ""));
  const words = hasFreeIds(plan) ? text.split(/[,，、]| and /).map((word) => word.trim()) : [];
  if (words.length > 0 && words.every((word) => /^\w[\w.-]*$/.test(word))) {
    return words.flatMap((word) =>
      plan.byKey.has(idKey(word)) || citedIds(word).length === 0 ? word : citedIds(word),
    );
  }
  return isBareList ? ids : ids.filter((id) => prefixesOf(plan).has(prefixOf(id)));
}

const hasFreeIds = memoize(({ items }: Plan) => items.some(({ id }) => citedIds(id).length === 0));
const prefixesOf = memoize((plan: Plan) => new Set(plan.definitions.map(({ id }) => prefixOf(id))));

/** The entries of the verifier's checklist that can be ticked. */
export function tasksOf(document: Document): FoundItem[] {
  const entries = planOf(document).checklist.filter(({ checkbox }) => checkbox);
  return entries.map(({ range, text, checkbox, id }, index) => ({
    range,
    id: id ?? `box-${index + 1}`,
    title: withoutId(text, id),
    done: checkbox?.checked,
  }));
}

/** A definition's own words. */
export function summaryOf({ id, statement, fields }: Definition): string {
  const summary = statement.form === "row" ? fields.summary : undefined;
  // The ID may stand in brackets, as in "[R1] The index".
  return summary ?? withoutId(statement.text.replace(/^\[/, ""), id);
}

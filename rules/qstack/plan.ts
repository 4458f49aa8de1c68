import { memoize } from "planlint/authoring";
import type { Document, Node } from "planlint/authoring";
import { closest, descendants, htmlOf, textOf } from "./html.ts";
import type { Element } from "./html.ts";

declare global {
  interface PlanlintNodes {
    Sheet: Sheet;
  }
}

export interface Sheet extends Node {
  /** From 1. */
  readonly number: number;
  readonly id: string | undefined;
  readonly title: string | undefined;
  readonly status: string | undefined;
}

const SHEET_ATTRIBUTES = ["id", "data-title", "data-status"];
const CITATION = /(?<![^\s("'])([\p{L}\p{N}_.@][^\s:()"']{0,200}):(\d+)(?:[-–](\d+))?(?![\w:/])/gu;

export const planOf = memoize((document: Document) => {
  const { elements } = htmlOf(document);
  const withClass = (name: string) => elements.filter(({ classes }) => classes.includes(name));
  const fieldList = withClass("fields").find(({ tag }) => tag === "dl");

  const sheets = new Map<Element | undefined, Sheet>();
  for (const element of withClass("sheet").filter(({ tag }) => tag === "section")) {
    const { range, attributes } = element;
    const [id, title, status] = SHEET_ATTRIBUTES.map((name) => attributes.get(name));
    sheets.set(element, { range, number: sheets.size + 1, id, title, status });
  }

  const counts = new Map<Sheet, number>();
  const clauses = withClass("clause").flatMap((element) => {
    const sheet = sheets.get(closest(element, (ancestor) => sheets.has(ancestor)));
    if (!sheet) return [];
    const position = (counts.get(sheet) ?? 0) + 1;
    counts.set(sheet, position);
    const id = bareRef(element.attributes.get("data-ref") ?? `${sheet.number}.${position}`);
    return { range: element.range, element, id };
  });
  const decisions = elements.flatMap((element) => {
    const id = element.attributes.get("data-decision-id");
    return id === undefined ? [] : { range: element.range, element, id };
  });

  return {
    title: ["h1", "title"].map((name) => elements.find(({ tag }) => tag === name)).find(Boolean),
    abstract: withClass("title-block-abstract")[0],
    fieldList,
    fields: readFields(fieldList),
    sheets: [...sheets.values()],
    /** Their IDs are such as `7.4`. */
    clauses,
    decisions,
    /** Their IDs are such as `R3`. */
    references: withClass("ref").map(readReference),
  };
});

export function bareRef(ref: string): string {
  return ref.replace(/^\s*§\s*/, "");
}

/** An element's own status, or the one that it inherits. */
export function statusOf(element: Element): string | undefined {
  const holder = closest(element, ({ attributes }) => attributes.has("data-status"));
  return holder?.attributes.get("data-status")?.toLowerCase();
}

/** The `dd` of each `dt`, by the term in lower case. */
function readFields(list: Element | undefined): Map<string, Element> {
  const entries = list ? descendants(list).filter(({ tag }) => tag === "dt" || tag === "dd") : [];
  const fields = new Map<string, Element>();
  for (const [index, term] of entries.entries()) {
    const value = entries[index + 1];
    if (term.tag !== "dt" || value?.tag !== "dd") continue;
    const name = textOf(term).replace(/ ?[:：]$/, "");
    fields.set(name.toLowerCase(), value);
  }
  return fields;
}

function readReference(element: Element) {
  const text = textOf(element);
  const citations = [...text.matchAll(CITATION)].map(([, path = "", first, last]) => {
    return { path, lastLine: Number(last ?? first) };
  });
  return { range: element.range, id: /^\[?(R\d+)\b/.exec(text)?.[1], text, citations };
}

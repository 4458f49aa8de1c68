import { memoize } from "planlint/authoring";
import type { Document, Node } from "planlint/authoring";
import { closest, descendants, htmlOf, textOf } from "./html.ts";
import type { Element } from "./html.ts";

declare global {
  interface PlanlintNodes {
    Sheet: Sheet;
  }
}

export const STATUSES = ["locked", "open", "deferred", "gate", "ref"] as const;
export const TITLE_FIELDS = [
  "Document",
  "Revision",
  "Status",
  "Owner",
  "Issued",
  "Supersedes",
] as const;

export interface Sheet extends Node {
  /** From 1. */
  readonly number: number;
  readonly id: string | undefined;
  readonly title: string | undefined;
  readonly status: string | undefined;
}

export interface Clause {
  readonly element: Element;
  /** Such as `7.4`. */
  readonly ref: string;
}

export interface Reference {
  readonly element: Element;
  /** Such as `R3`. */
  readonly number: string | undefined;
  readonly citations: readonly { readonly path: string; readonly lastLine: number }[];
}

export interface Plan {
  readonly title: Element | undefined;
  readonly abstract: Element | undefined;
  readonly fieldList: Element | undefined;
  /** The `dd` of each `dt`, by the term in lower case. */
  readonly fields: ReadonlyMap<string, Element>;
  readonly sheets: readonly Sheet[];
  readonly clauses: readonly Clause[];
  readonly decisions: readonly Element[];
  readonly references: readonly Reference[];
}

const CITATION = /(?<![^\s("'])([\p{L}\p{N}_.@][^\s:()"']{0,200}):(\d+)(?:[-–](\d+))?(?![\w:/])/gu;

export const planOf = memoize((document: Document): Plan => {
  const { elements } = htmlOf(document);
  const withClass = (name: string) => elements.filter(({ classes }) => classes.includes(name));
  const fieldList = withClass("fields").find(({ tag }) => tag === "dl");

  const sheets = new Map<Element | undefined, Sheet>();
  for (const element of withClass("sheet").filter(({ tag }) => tag === "section")) {
    const [id, title, status] = ["id", "data-title", "data-status"].map((name) =>
      element.attributes.get(name),
    );
    sheets.set(element, { range: element.range, number: sheets.size + 1, id, title, status });
  }

  const counts = new Map<Sheet, number>();
  const clauses = withClass("clause").flatMap((element) => {
    const sheet = sheets.get(closest(element, (ancestor) => sheets.has(ancestor)));
    if (!sheet) return [];
    const position = (counts.get(sheet) ?? 0) + 1;
    counts.set(sheet, position);
    const ref = bareRef(element.attributes.get("data-ref") ?? `${sheet.number}.${position}`);
    return [{ element, ref }];
  });

  return {
    title: ["h1", "title"].map((name) => elements.find(({ tag }) => tag === name)).find(Boolean),
    abstract: withClass("title-block-abstract")[0],
    fieldList,
    fields: readFields(fieldList),
    sheets: [...sheets.values()],
    clauses,
    decisions: elements.filter(({ attributes }) => attributes.has("data-decision-id")),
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

function readReference(element: Element): Reference {
  const text = textOf(element);
  const citations = [...text.matchAll(CITATION)].map(([, path = "", first, last]) => {
    return { path, lastLine: Number(last ?? first) };
  });
  return { element, number: /^\[?(R\d+)\b/.exec(text)?.[1], citations };
}

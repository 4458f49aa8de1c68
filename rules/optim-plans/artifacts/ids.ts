// IDs have no fixed syntax, and prose is full of lookalikes, so only their place makes them IDs.
import { IdSyntax } from "planlint/authoring";
import { cellUnder } from "planlint/markdown";
import type { Statement } from "planlint/markdown";

const ID = String.raw`[A-Z]{1,10}(?:-[A-Z]{1,10})?[-_]?\d{1,5}(?:\.\d{1,3})*[a-z]?(?![A-Za-z\d])`;
const STANDARD = /^(?:UTF|SHA|ISO|RFC|HTTP|CVE|PEP|MD|AES|TLS|ES|X|ARM|IE|GPT)[-_]?\d/;
const DEFINING = new RegExp(
  String.raw`^[^\p{L}\p{N}]{0,4}(${ID})\]?(?: ?[(（][^()（）]*[)）])?(?: ?[:：|｜—–]| - |[.)、] ?(?!\d)|$)`,
  "u",
);
const EMPHASIZED = new RegExp(String.raw`^(?:\*\*|__|\[)(${ID})(?![,/–~-]| and )`);
const SYNTAX = new IdSyntax(ID);

/** The ID that a statement opens with, as in `**R1**: …`, `REQ-001: …` or an `ID` column. */
export function leadingId(statement: Statement): string | undefined {
  const { form, text, raw } = statement;
  if (form === "code") return undefined;
  const cell = cellUnder(statement, /^(?:id|#|编号|編號)$/i);
  if (form === "row" && cell === undefined) return undefined;
  const id =
    DEFINING.exec(cell ?? text)?.[1] ??
    EMPHASIZED.exec(raw)?.[1] ??
    (form === "heading" ? new RegExp(`^${ID}`).exec(text)?.[0] : undefined);
  if (id !== undefined) return STANDARD.test(id) ? undefined : id;
  // In a table of items, any one word will do.
  const isItemRow = cellUnder(statement, /^(?:depends on|依赖|依賴)$/i) !== undefined;
  return isItemRow && /^\w[\w.-]*$/.test(cell ?? "") ? cell : undefined;
}

/** The IDs in a text, with ranges such as `I1–I3` spelt out. */
export function citedIds(text: string): string[] {
  return SYNTAX.idsIn(text).filter((id) => !STANDARD.test(id));
}

export function prefixOf(id: string): string {
  return id.replace(/[-_]?\d.*/, "");
}

// The sign-off in §8, and the record that ties it to what was signed.
import { createHash } from "node:crypto";
import type { Document, Lifecycle, Node } from "planlint";
import type { Statement } from "planlint/markdown";
import { sectionAt, withLeads } from "./sections.ts";

export const APPROVAL_LIFECYCLE: Lifecycle = {
  initial: "draft",
  transitions: { draft: ["approved"], approved: ["draft"] },
  guards: { approved: { human: true, requires: "the plan has no error" } },
};

export type Box = Statement & { readonly checkbox: NonNullable<Statement["checkbox"]> };

/** The boxes of §8, less those of a list of open questions or of steps that follow approval. */
export function signOffOf(document: Document): Box[] {
  const boxesIn = (siblings: readonly Statement[], outer: string): [Box, string][] =>
    withLeads(siblings).flatMap(({ statement, lead }) => {
      const { checkbox, children, text } = statement;
      const title = lead || outer;
      const own: [Box, string][] = checkbox ? [[{ ...statement, checkbox }, title]] : [];
      return [...own, ...boxesIn(children, checkbox ? title : text)];
    });
  const boxes = boxesIn(sectionAt(document, 8)?.statements ?? [], "");
  const titled = boxes.filter(
    ([, title]) => /sign[- ]?off|approv/i.test(title) && !/\b(?:after|once)\b/i.test(title),
  );
  const chosen =
    titled.length > 0
      ? titled
      : boxes.filter(([, title]) => !/^\W*open questions?\W*$/i.test(title));
  return chosen.map(([box]) => box);
}

export function stateOf(document: Document): "draft" | "approved" {
  const boxes = signOffOf(document);
  return boxes.length > 0 && boxes.every(({ checkbox }) => checkbox.checked) ? "approved" : "draft";
}

/** §2 to §4 as they read. Rewrapping a line, padding a table or ticking a box changes nothing. */
export function signedText(document: Document): string {
  const parts = ([2, 3, 4] as const).map((number) =>
    sectionAt(document, number)?.all.map(({ text, cells }) =>
      [text, ...cells.map(({ column }) => column)].join(" "),
    ),
  );
  return JSON.stringify(parts.map((lines) => lines?.join(" ").replace(/\s+/g, " ").trim()));
}

export function hashOf(document: Document): string {
  return createHash("sha256").update(signedText(document)).digest("hex").slice(0, 16);
}

export interface ApprovalRecord extends Node {
  readonly hash: string;
}

export function recordLine(by: string, date: string, hash: string): string {
  return `Approved by ${by} on ${date}. <!-- loop-plan-approval: ${hash} -->`;
}

export function recordOf({ sourceCode }: Document): ApprovalRecord | undefined {
  const match = /^(?:Approved by .*)?<!-- loop-plan-approval: (\w+) -->/m.exec(sourceCode.text);
  if (!match) return undefined;
  return { hash: match[1] ?? "", range: [match.index, match.index + match[0].length] };
}

/** Whether §2 to §4 have changed since `approve` recorded them. */
export function isStale(document: Document): boolean {
  const record = recordOf(document);
  return record !== undefined && record.hash !== hashOf(document);
}

// The sign-off checklist in §8.
import { commandLine, pathArgument } from "planlint/authoring";
import type { Document, Hint, Lifecycle } from "planlint/authoring";
import type { Statement } from "planlint/markdown";
import { statementsAt, withLeads } from "./sections.ts";

export const APPROVAL_LIFECYCLE: Lifecycle = {
  initial: "draft",
  transitions: { draft: ["approved"], approved: ["draft"] },
  guards: { approved: { human: true, requires: "the plan has no error" } },
};

type Box = Statement & { readonly checkbox: NonNullable<Statement["checkbox"]> };

/** The boxes of §8, less those of a list of open questions or of steps that follow approval. */
export function signOffOf(document: Document): Box[] {
  const boxesIn = (siblings: readonly Statement[], outer: string): [Box, string][] =>
    withLeads(siblings).flatMap(({ statement, lead }) => {
      const { checkbox, children, text } = statement;
      const title = lead || outer;
      const own: [Box, string][] = checkbox ? [[{ ...statement, checkbox }, title]] : [];
      return [...own, ...boxesIn(children, checkbox ? title : text)];
    });
  const boxes = boxesIn(statementsAt(document, 8), "");
  const titled = boxes.filter(
    ([, title]) => /sign[- ]?off|approv/i.test(title) && !/\b(?:after|once)\b/i.test(title),
  );
  const others = boxes.filter(([, title]) => !/^\W*open questions?\W*$/i.test(title));
  return (titled.length > 0 ? titled : others).map(([box]) => box);
}

export function stateOf(document: Document): "draft" | "approved" {
  const boxes = signOffOf(document);
  return boxes.length > 0 && boxes.every(({ checkbox }) => checkbox.checked) ? "approved" : "draft";
}

export function approveCommand(file: string): string {
  return commandLine("loop-plan", "approve", file, "--by", "NAME");
}

export function howToApprove(file: string): Hint {
  return { text: "A human approves it with:", command: approveCommand(file) };
}

export function handoffCommand(file: string): string {
  return commandLine("loop-plan", "handoff", file, "--out", "DIR");
}

export const FILE = pathArgument("the LOOP_PLAN.md");

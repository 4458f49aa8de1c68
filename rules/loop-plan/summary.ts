import { commandLine, saysNone } from "planlint/authoring";
import type { Document, Fact, Summary } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { approveCommand, handoffCommand, signOffOf, stateOf } from "./approval.ts";
import { OUT_OF_SCOPE } from "./criteria.ts";
import { criteriaOf } from "./loops.ts";
import { notesOn } from "./notes.ts";
import { sectionAt, statementsAt } from "./sections.ts";
import { stalePart } from "./signature.ts";

export function summarize(document: Document): Summary {
  const heading = markdownOf(document).sections.find(({ depth }) => depth === 1);
  const title = heading?.title ?? document.path;
  const state = stateOf(document);
  const isApproved = state === "approved" && !stalePart(document);
  const gates = commandLine("loop-plan", "gates", document.path);
  const signOff = {
    kind: "sign-off" as const,
    node: signOffOf(document)[0] ?? sectionAt(document, 8)?.heading ?? document,
    text: state === "draft" ? "The loop awaits sign-off." : "The loop changed after its sign-off.",
    command: approveCommand(document.path),
  };
  const handoff = { text: "Hand it to the loop's runner.", command: handoffCommand(document.path) };

  const agreed = (isApproved ? criteriaOf(document) : []).map((node): Fact => {
    const text = node.commands.map((command) => command.text).join(" ");
    return { kind: "settled", node, label: node.id, title: node.text, text };
  });
  const noted = (kind: Fact["kind"], number: 2 | 8, topic: RegExp) =>
    notesOn(topic, statementsAt(document, number))
      .filter(({ text }) => !saysNone(text, ["question"]))
      .map((node): Fact => ({ kind, node, title: node.text }));
  const scope = [sectionAt(document, 1)?.text, sectionAt(document, 2)?.text].join("\n");
  return {
    title,
    state,
    next: isApproved ? handoff : signOff,
    needsHuman: isApproved ? [] : [signOff],
    onErrors: { command: gates, except: ["loop-plan/approval-void"] },
    facts: [
      { kind: "scope", node: heading ?? document, title, text: scope },
      ...agreed,
      ...noted("deferred", 2, new RegExp(`${OUT_OF_SCOPE.source}|(?:must|do) not touch`, "i")),
      ...noted("question", 8, /open questions?/i),
    ],
  };
}

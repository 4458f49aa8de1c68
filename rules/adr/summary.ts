import { commandLine } from "planlint/authoring";
import type { Document, Summary, Workspace } from "planlint/authoring";
import { basicSummary, statusOf } from "planlint/markdown";
import { stateOf, successorOf } from "./record.ts";
import { supersessions } from "./supersessions.ts";

/** "Proposed" and "draft", also in the languages in which a status label is read. */
const UNDECIDED =
  /^(?:propos|propuest|draft|pending|borrador|rascunho|brouillon|bozza|entwurf|vorgeschlagen|предлож|черновик|提议|提議|提案|草案|草稿|제안)/;

export function summarize(document: Document, workspace: Workspace): Summary {
  const { title, facts = [] } = basicSummary(document);
  const links = supersessions.summaryOf(workspace, document);
  const state = successorOf(document) ? "superseded" : stateOf(document);
  const isOpen = UNDECIDED.test(state ?? "");
  const stands = !isOpen && !["rejected", "deprecated", "superseded"].includes(state ?? "");

  const decide = {
    node: statusOf(document) ?? document,
    text: "Accept it or reject it.",
    command: commandLine("adr", "set-status", document.path, "accepted"),
  };
  const wasAccepted = !isOpen && state !== "rejected";
  return {
    title,
    state,
    finished: !isOpen,
    next: isOpen ? decide : undefined,
    needsHuman: isOpen ? [decide] : [],
    supersedes: wasAccepted ? links.supersedes : [],
    supersededBy: links.supersededBy,
    facts: [...facts.filter(({ kind }) => stands || kind !== "settled"), ...links.facts],
  };
}

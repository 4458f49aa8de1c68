import { shellWord } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { basicSummary, statusOf } from "planlint/markdown";
import { stateOf, successorOf } from "./record.ts";
import { supersessionsOf, targetsOf } from "./supersessions.ts";

/** "Proposed" and "draft", also in the languages in which a status label is read. */
const UNDECIDED =
  /^(?:propos|propuest|draft|pending|borrador|rascunho|brouillon|bozza|entwurf|vorgeschlagen|предлож|черновик|提议|提議|提案|草案|草稿|제안)/;

export function summarize(document: Document, workspace: Workspace): Summary {
  const { title, facts = [] } = basicSummary(document);
  const links = supersessionsOf(document);
  const successor = successorOf(document);
  const state = successor ? "superseded" : stateOf(document);
  const isOpen = UNDECIDED.test(state ?? "");
  const stands = !isOpen && !["rejected", "deprecated", "superseded"].includes(state ?? "");

  const decide = {
    node: statusOf(document) ?? document,
    text: "Accept it or reject it.",
    command: `planlint adr set-status ${shellWord(document.path)} accepted`,
  };
  const wasAccepted = !isOpen && state !== "rejected";
  const replaced = links.filter(({ supersedes, isWhole }) => wasAccepted && supersedes && isWhole);
  const linkFacts = links.map((node): Fact => {
    const words = `${node.supersedes ? "supersedes" : "superseded by"} ${node.path ?? `ADR ${node.number ?? ""}`}`;
    return { kind: "supersession", node, title: words };
  });
  return {
    title,
    state,
    finished: !isOpen,
    next: isOpen ? decide : undefined,
    needsHuman: isOpen ? [decide] : [],
    supersedes: replaced.flatMap((link) => targetsOf(workspace, document, link).slice(0, 1)),
    supersededBy: successor && targetsOf(workspace, document, successor)[0],
    facts: [...facts.filter(({ kind }) => stands || kind !== "settled"), ...linkFacts],
  };
}

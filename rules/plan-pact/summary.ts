import { commandLine } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { markdownOf, sectionsOf, statementsIn } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { fieldOf, isFinished, statusOf } from "./frontmatter.ts";
import { legalStep } from "./lifecycles.ts";
import { placeOf, supersessions, uncommittedWork } from "./links.ts";
import { openQuestions, pointsOf } from "./open-questions.ts";
import { disputesIn, registered, stateOf } from "./plan.ts";

/** The sections that say what a plan or a record is about. */
const SCOPE = [
  "Problem Summary",
  "Goals",
  "Decision / Approach",
  "Implementation Plan",
  "Context",
  "Decision",
];

export function summarize(document: Document, workspace: Workspace): Summary {
  const status = statusOf(document);
  const disputes = status === "superseded" ? [] : disputesOf(document);
  const isArchived = placeOf(workspace, document).name === "archive";
  const next = isArchived ? undefined : nextStep(workspace, document);
  const links = supersessions.summaryOf(workspace, document);

  return {
    ...links,
    title: fieldOf(document, "title"),
    state: status,
    finished: isFinished(status),
    next: disputes[0] ?? next,
    needsHuman: status === "blocked" ? [...disputes, { ...next, ...blockage(document) }] : disputes,
    facts: [...factsOf(document, links.facts), ...(isArchived ? [] : liveWork(document))],
    decisions: registered(document).map((thread) => ({
      id: thread.id,
      choice: thread.row.choice,
      state: stateOf(thread),
      entries: thread.entries.map(({ date, editor, kind = "", from, to, reason, fault, text }) => {
        // An entry in free form has no parts to show, so its words stand in for them.
        if (fault) return { date, by: editor, text: text.replace(/^\d.*?: /, "") };
        const choices = [from ?? [], to ?? []].flat().join(" → ");
        return { date, by: editor, text: `${kind} ${choices}: ${reason}` };
      }),
    })),
  };
}

function disputesOf(document: Document) {
  return disputesIn(document).map(({ id, row, entries }) => {
    const choices = new Set(entries.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()));
    const text = `${id} is disputed: ${[...choices].join(" or ") || row.choice}?`;
    const step = legalStep("DISPUTED", document.path, id, text);
    return { ...step, kind: "dispute", node: row } as const;
  });
}

function blockage(document: Document) {
  const [question] = openQuestions(document);
  const node = markdownOf(document).frontmatter?.locate("status") ?? document;
  const text = `The plan is blocked.${question ? ` Open question: ${question.title}` : ""}`;
  return { kind: "blocked", node, text } as const;
}

function nextStep(workspace: Workspace, document: Document): Summary["next"] {
  const status = statusOf(document);
  const activate = commandLine("plan-pact", "set-status", document.path, "active");
  if (status === "draft") return { text: "Agree on it.", command: activate };
  if (status === "blocked") return { text: "Clear what blocks it.", command: activate };
  const isCommitted = uncommittedWork(workspace, document).length === 0;
  const archive = isCommitted ? commandLine("plan-pact", "archive", document.path) : undefined;
  const afterCommit = { text: "Commit the work, then archive it.", command: archive };
  if (isFinished(status))
    return isCommitted ? { text: "Archive it.", command: archive } : afterCommit;
  if (status === undefined || document.kind !== "plan-pact/plan") return undefined;
  const { tasks } = workspace.planOf(document);
  const isDone = tasks.length > 0 && tasks.every(({ done, optional }) => done || optional);
  return isDone ? afterCommit : { text: "Carry it out, then archive it.", command: archive };
}

/** A step with no box counts too, since nothing says that it is done until the plan is complete. */
function liveWork(document: Document): Fact[] {
  const status = statusOf(document);
  if (status !== "active" && status !== "blocked") return [];
  const { authors } = markdownOf(document).frontmatter?.data ?? {};
  const owner = Array.isArray(authors) ? authors.join(", ") : undefined;
  const unticked = (node: Statement): Fact[] => {
    if (node.checkbox?.checked) return [];
    const task: Fact = { kind: "work", node, title: node.text, text: node.raw, owner };
    return [task, ...node.children.flatMap(unticked)];
  };
  return statementsIn(sectionsOf(document).get("Implementation Plan")?.parts).flatMap(unticked);
}

function factsOf(document: Document, links: readonly Fact[]): Fact[] {
  if (document.kind === "plan-pact/critique") return [];
  const { sourceCode } = document;
  const { frontmatter } = markdownOf(document);
  const status = statusOf(document);
  const title = fieldOf(document, "title") ?? document.path;
  const textOf = (...titles: string[]) =>
    titles
      .flatMap((name) => sectionsOf(document).get(name)?.parts ?? [])
      .map(({ body }) => sourceCode.text.slice(...body))
      .join("\n");

  const node = frontmatter?.locate("title") ?? document;
  const scope: Fact = { kind: "scope", node, title, text: textOf(...SCOPE) };
  // What a superseded document decided no longer binds anyone.
  if (status === "superseded") return [scope, ...links];

  // An OPEN row is still being negotiated, until the plan has been carried out.
  const decisions = registered(document).flatMap((thread): Fact[] => {
    const state = stateOf(thread);
    if (state === "OPEN" && status !== "complete") return [];
    const { id: label, row, entries } = thread;
    const kind = state === "DISPUTED" ? "question" : "settled";
    const text = `${title}. ${entries.map((entry) => entry.text).join(" ")}`;
    return [{ kind, node: row, label, title: `${row.choice} (${state})`, text }];
  });
  const [point] = status === "draft" ? [] : pointsOf(document, "Decision");
  if (point) decisions.push({ kind: "settled", node: point, title, text: textOf("Decision") });
  return [scope, ...links, ...decisions, ...openQuestions(document)];
}

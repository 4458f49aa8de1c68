import { progressOf, shellWord } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { markdownOf, sectionsOf, statementsIn, tasksOf } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { commandFor } from "./commands.ts";
import { fieldOf, isFinished, statusOf } from "./frontmatter.ts";
import { linkTarget, placeOf } from "./links.ts";
import { openQuestions, pointsOf } from "./open-questions.ts";
import { registered, stateOf } from "./plan.ts";

export function summarize(document: Document, workspace: Workspace): Summary {
  const status = statusOf(document);
  const threads = registered(document);
  const criteria = statementsIn(sectionsOf(document).get("Acceptance Criteria")?.parts)
    .flatMap(({ all }) => all)
    .flatMap(({ checkbox }) => checkbox ?? []);
  const progress = progressOf(criteria);
  const needsHuman = threads
    .filter((thread) => stateOf(thread) === "DISPUTED" && status !== "superseded")
    .map(({ id, row, entries }) => {
      const choices = new Set(entries.flatMap(({ from, to }) => [from ?? [], to ?? []].flat()));
      const text = `${id} is disputed: ${[...choices].join(" or ") || row.choice}?`;
      return { node: row, text, command: commandFor("DISPUTED", document.path, id) };
    });
  const isArchived = placeOf(workspace, document)?.name === "archive";

  return {
    title: fieldOf(document, "title"),
    state: status,
    finished: isFinished(status),
    progress,
    tasks: () => tasksOf(document),
    next: needsHuman[0] ?? (isArchived ? undefined : nextStep(document, progress)),
    needsHuman,
    facts: [...factsOf(document), ...(isArchived ? [] : liveWork(document))],
    supersedes: linkTarget(workspace, document, "supersedes"),
    decisions: threads.map((thread) => ({
      id: thread.id,
      choice: thread.row.choice,
      state: stateOf(thread),
      entries: thread.entries.map(({ date, editor, kind = "", from, to, reason }) => {
        const choices = [from ?? [], to ?? []].flat().join(" → ");
        return { date, by: editor, text: `${kind} ${choices}: ${reason}` };
      }),
    })),
  };
}

function nextStep(document: Document, progress: Summary["progress"]): Summary["next"] {
  const status = statusOf(document);
  const command = (action: string) =>
    `planlint plan-pact ${action.replace("FILE", () => shellWord(document.path))}`;
  if (status === "draft")
    return { text: "Agree on it.", command: command("set-status FILE active") };
  if (status === "blocked")
    return { text: "Clear what blocks it.", command: command("set-status FILE active") };
  if (isFinished(status)) return { text: "Archive it.", command: command("archive FILE") };
  if (status === undefined || document.kind !== "plan-pact/plan") return undefined;
  const text =
    progress && progress.done === progress.total
      ? "Commit the work, then archive it."
      : "Carry it out, then archive it.";
  return { text, command: command("archive FILE") };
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

function factsOf(document: Document): Fact[] {
  const { sourceCode } = document;
  const { frontmatter } = markdownOf(document);
  const status = statusOf(document);
  const title = fieldOf(document, "title") ?? document.path;
  const textOf = (...titles: string[]) =>
    titles
      .flatMap((name) => sectionsOf(document).get(name)?.parts ?? [])
      .map(({ body }) => sourceCode.text.slice(...body))
      .join("\n");

  const links = (["supersedes", "superseded_by"] as const).flatMap((key): Fact[] => {
    const target = fieldOf(document, key);
    const node = frontmatter?.locate(key) ?? document;
    return target
      ? [{ kind: "supersession", node, title: `${key.replace("_", " ")} ${target}` }]
      : [];
  });
  const text = textOf(
    "Problem Summary",
    "Goals",
    "Decision / Approach",
    "Implementation Plan",
    "Context",
    "Decision",
  );
  const scope: Fact = {
    kind: "scope",
    node: frontmatter?.locate("title") ?? document,
    title,
    text,
  };
  if (document.kind === "plan-pact/critique") return [];
  // What a superseded document decided no longer binds anyone.
  if (status === "superseded") return [scope, ...links];

  // An OPEN row is still being negotiated, until the plan has been carried out.
  const decisions = registered(document).flatMap((thread): Fact[] => {
    const state = stateOf(thread);
    if (state === "OPEN" && status !== "complete") return [];
    const { id: label, row: node, entries } = thread;
    const kind = state === "DISPUTED" ? "question" : "settled";
    const reasons = entries.map((entry) => entry.text).join(" ");
    return [
      { kind, node, label, title: `${node.choice} (${state})`, text: `${title}. ${reasons}` },
    ];
  });
  const points = status === "draft" ? [] : pointsOf(document, "Decision").slice(0, 1);
  const recorded = points.map((node): Fact => ({
    kind: "settled",
    node,
    title,
    text: textOf("Decision"),
  }));
  const questions = openQuestions(document).map((node): Fact => ({
    kind: "question",
    node,
    title: node.text,
  }));
  return [scope, ...links, ...decisions, ...recorded, ...questions];
}

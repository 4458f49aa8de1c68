import { posix } from "node:path";
import { commandLine, folderOf } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import {
  factsAmong,
  markdownOf,
  plainText,
  statementsIn,
  statusOf,
  titleKey,
} from "planlint/markdown";
import type { Section } from "planlint/markdown";
import { dateIn, partsStarting } from "../records.ts";

/** The keys of titles such as "Choices still open", and not of "Open file dialog". */
const OPEN_TITLE = /^open(?:$|question|choice|decision|point|issue|item)|(?:still|left)open/;
const COMPLETE = /^\W*completed?(?:$| ?[^\w ]| on | \d)/i;

function factsIn(sections: readonly Section[], kind: Fact["kind"]): Fact[] {
  const prose = statementsIn(sections).filter(({ form }) => form !== "code");
  return factsAmong(prose, kind).map((fact) => {
    return { ...fact, text: fact.node.all.map(({ text }) => text).join(" ") };
  });
}

/** Only the head of a record is read, since a status further down is that of one task. */
function isComplete(document: Document): boolean {
  const status = statusOf(document);
  const [endOfHead = Infinity] = markdownOf(document).sections[1]?.range ?? [];
  return status !== undefined && status.range[0] < endOfHead && COMPLETE.test(status.text);
}

export function outcomeStep(workspace: Workspace, plan: string): NonNullable<Summary["next"]> {
  if (workspace.stat(`${plan}/outcome.md`)) return { text: "Finish the outcome." };
  const command = commandLine("new", "qstack/outcome", posix.basename(plan));
  return { text: "Write the outcome.", command };
}

export function summarizeExecution(document: Document, workspace: Workspace): Summary {
  const plan = folderOf(document);
  const { command } = outcomeStep(workspace, plan);
  return {
    plan,
    weight: 2,
    state: isComplete(document) ? "executed" : "in progress",
    next: { text: "Once the work is done, write the outcome.", command },
    isRecord: true,
    facts: [
      ...factsIn(partsStarting(document, "Design decisions"), "settled"),
      ...factsIn(partsStarting(document, "Deviations"), "deviation"),
      ...factsIn(partsStarting(document, "Open questions"), "question"),
    ],
  };
}

export function summarizeOutcome(document: Document): Summary {
  const status = markdownOf(document).frontmatter?.data.status;
  return {
    plan: folderOf(document),
    weight: 4,
    state: typeof status === "string" ? status : undefined,
    finished: status === "shipped" || status === "abandoned",
    isRecord: true,
    facts: [
      ...factsIn(partsStarting(document, "Where it diverged"), "deviation"),
      ...factsIn(partsStarting(document, "What surprised us"), "deviation"),
      ...factsIn(partsStarting(document, "Open follow-ups"), "question"),
    ],
  };
}

export function summarizePrototype(document: Document): Summary {
  const { sections } = markdownOf(document);
  const [heading] = sections;
  const choices = sections.filter(({ title }) => OPEN_TITLE.test(titleKey(title)));
  const [open] = factsIn(choices, "question");
  const title = [
    heading?.title ?? folderOf(document),
    dateIn(document) ?? "undated",
    open ? `left open: ${open.title}` : [],
  ];
  const text = plainText(document.sourceCode.text);
  return {
    plan: folderOf(document),
    facts: [{ kind: "prototype", node: heading ?? document, title: title.flat().join(", "), text }],
  };
}

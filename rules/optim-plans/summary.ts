import { folderOf } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { isLatest, versionOf } from "./artifacts/folder.ts";
import { planOf, summaryOf } from "./artifacts/plan.ts";
import { nextStep } from "./state/next-step.ts";
import type { Asked } from "./state/replay.ts";
import { Run, runOf } from "./state/run.ts";

const KIND_BY_SECTION = new Map<string, Fact["kind"]>([
  ["Resolved decisions", "settled"],
  ["Constraints", "settled"],
  ["Non-goals", "deferred"],
]);

/** Only the latest version speaks for the plan. */
export function summarizePlan(document: Document, workspace: Workspace): Summary | undefined {
  if (!isLatest(workspace, document)) return undefined;
  const { definitions } = planOf(document);
  const folder = folderOf(document);
  const heading = markdownOf(document).sections.find(({ depth }) => depth === 1);
  const topic = folder.replace(/^.*\/(?:\d{4}-\d\d-\d\d-)?/, "").replaceAll("-", " ");
  const title = heading?.title.replace(/^PLAN[ _]v\d+[\s:：—–-]*/i, "") || topic;
  const isExecuted = workspace.stat(`${folder}/EXECUTION_SUMMARY.md`) !== undefined;

  const { text } = document.sourceCode;
  const scope: Fact = { kind: "scope", node: heading ?? document, title, text };
  const facts = definitions.flatMap((node): Fact[] => {
    const kind = KIND_BY_SECTION.get(node.section);
    return kind ? [{ kind, node, label: node.id, title: summaryOf(node) }] : [];
  });
  return {
    plan: folder,
    weight: 1,
    title,
    state: isExecuted ? "executed" : `version ${versionOf(document)}`,
    finished: isExecuted,
    facts: [scope, ...facts],
  };
}

/** The runs of other worktrees are theirs to show. */
export function summarizeRun(document: Document, workspace: Workspace): Summary | undefined {
  const run = runOf(document, workspace);
  const { finished } = run.history;
  if (finished ? !workspace.stat(run.folder) : Run.active(run.store)?.id !== run.id)
    return undefined;
  const { text, command } = nextStep(run);
  return {
    plan: run.folder,
    weight: 2,
    title: run.topic,
    state: run.status.replace("_", " "),
    finished,
    next: finished ? undefined : { text, command },
    needsHuman: run.open ? [requestOf(run.open, command)] : [],
  };
}

function requestOf(node: Asked, command: string) {
  const { prompt, options } = node.question;
  const choices = options.map(({ id, label }) => (label ? `${id} (${label})` : id));
  const kind = node.stage === "execution_launch" ? "sign-off" : "question";
  return { kind, node, text: `${prompt} Options: ${choices.join(", ")}.`, command } as const;
}

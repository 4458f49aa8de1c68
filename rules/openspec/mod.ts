import type { Document, FoundItem, Pack } from "planlint/authoring";
import { CHANGE, DELTA, MAIN } from "./examples.ts";
import { outline } from "./outline.ts";
import { asItems, isRemovedOrRenamed } from "./requirements.ts";
import { archiveConflict, nestedChange, strayRequirement } from "./rules/archive.ts";
import { conflicts } from "./rules/conflicts.ts";
import { droppedScenario } from "./rules/dropped-scenario.ts";
import { noDelta } from "./rules/no-delta.ts";
import { requirement } from "./rules/requirement.ts";
import { specStructure } from "./rules/spec-structure.ts";
import { overlap, unknownRequirement } from "./rules/targets.ts";
import { unappliedDelta } from "./rules/unapplied-delta.ts";
import { archiveFinished, placeholderPurpose } from "./rules/unfinished.ts";
import { summarizeArchived, summarizeDelta, summarizeSpec, titled } from "./summaries.ts";

const { proposal, design, tasks, delta, spec, nested, archived } = outline.documents;
const prose = { format: "markdown", mayBeEmpty: true, summarize: titled };

const task = {
  id: String.raw`\d+(?:\.\d+)+[a-z]?`,
  forms: ["item"],
  checkbox: true,
  unnumbered: true,
} as const;

function archivedTasks(document: Document): FoundItem[] {
  if (!document.path.endsWith("/tasks.md")) return [];
  const read = document.format.reader?.items(document, "task", task) ?? [];
  return read.map(({ id, title, range, extent, done, dropped, parent }) => {
    return { id, title, range, extent, done, dropped, parent: parent?.id };
  });
}

const specs = {
  format: "markdown",
  items: { requirement: { read: asItems, isFreed: isRemovedOrRenamed } },
};

const pack: Pack = {
  name: outline.name,
  description: "OpenSpec: specs of what holds today, and changes that are deltas against them.",
  instructions:
    "Propose a change as deltas in its own folder, and leave the main specs alone until it is archived. Each requirement has SHALL or MUST, and a scenario.",
  folder: ["**/openspec/changes/*", "**/openspec/changes/archive/*"],
  documents: {
    proposal: { ...proposal, ...prose, examplePath: `${CHANGE}/proposal.md` },
    design: { ...design, ...prose },
    tasks: { ...tasks, ...prose, examplePath: `${CHANGE}/tasks.md`, items: { task } },
    delta: { ...delta, ...specs, examplePath: DELTA, summarize: summarizeDelta },
    spec: { ...spec, ...specs, examplePath: MAIN, summarize: summarizeSpec },
    nested: { ...nested, ...prose, examplePath: `${CHANGE}/later/proposal.md` },
    // With no ID of its own, an archived task is counted as before, and no rule is derived for it.
    archived: {
      ...archived,
      ...prose,
      items: { task: { read: archivedTasks } },
      summarize: summarizeArchived,
    },
  },
  rules: {
    "spec-structure": specStructure,
    requirement,
    conflicts,
    "no-delta": noDelta,
    "dropped-scenario": droppedScenario,
    "unknown-requirement": unknownRequirement,
    "archive-conflict": archiveConflict,
    "stray-requirement": strayRequirement,
    "nested-change": nestedChange,
    overlap,
    "unapplied-delta": unappliedDelta,
    "placeholder-purpose": placeholderPurpose,
    "archive-finished": archiveFinished,
    "repeated-tasks": {
      examples: {
        invalid: "- [ ] 1.1 Add src/a.ts\n- [ ] 1.2 Add src/a.ts\n",
        reports: ["2:7-2:10 warning: The task 1.2 has the same words as 1.1."],
        valid: "- [ ] 1.1 Run the tests\n- [ ] 1.2 Run the tests\n",
      },
    },
    "unique-ids": {
      severity: "warn",
      examples: {
        invalid: "- [ ] 1.1 Undo\n- [ ] 1.1 Redo\n",
        reports: ["2:7-2:10 warning: The task 1.1 is defined twice."],
        valid: "- [ ] 1.1 Undo\n- [ ] 1.2 Redo\n",
      },
    },
  },
  guides: ["openspec/project.md", "openspec/AGENTS.md"],
};

export default pack;

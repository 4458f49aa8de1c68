// Spec Kit. Apart from its template, this pack is declarations alone.
import type { DocumentKind, Pack } from "planlint/authoring";
import { outline } from "./outline.ts";
import { rules } from "./rules.ts";
import { spec } from "./template.ts";

const idOf = (prefix: string) =>
  String.raw`${prefix}-(?:[A-Z]{1,6}-?)?\d+(?:[.-]\d+)?(?:-?[a-z]|-?[A-Z]\d*)?`;
const STORY =
  "User Story|US|Story|用户故事|使用者故事|ユーザーストーリー|사용자 스토리|Historia de [Uu]suario|História d[eo] [Uu]suário|Пользовательская история";

const forms = ["item", "row", "heading", "line"] as const;
const requirements: DocumentKind["items"] = {
  requirement: { id: idOf("FR"), forms, repeats: "same" },
  "success-criterion": { id: idOf("SC"), forms, repeats: "same" },
};

/** Before the first tick, these only show that the plan is still being written. */
const states = ["in-progress", "done"];

const shared = {
  format: "markdown",
  // Spec Kit's scripts create a file before anything is written in it.
  mayBeEmpty: true,
  detect: {
    path: String.raw`(?:^|/)\.specify/`,
    beside: "../../.specify",
    text: String.raw`^# Feature Specification:|^\*\*Feature Branch\*\*|^## Constitution Check|^[-*] \[[ xX]\] T\d{3} .{0,12}\[US\d`,
  },
  forbid: [
    {
      pattern: String.raw`(?<=\[|\*\*: )(?<!\b(?:[Nn]o|[Aa]ll|any|of) \[)NEEDS CLARIFICATION(?!\]? (?:marker|item|remain|tag))`,
      states,
      hint: "Settle the question, and write the answer in its place.",
    },
    {
      pattern: String.raw`\[(?:FEATURE(?: NAME)?|Brief Title|###-feature(?:-name)?|Entity ?1|REMOVE IF UNUSED|specific capability)[\],]|(?<=\] )TXXX\b`,
      states,
      once: true,
      hint: "This is left from the template. Fill it in, or take it out.",
    },
  ],
} satisfies Partial<DocumentKind>;

const pack: Pack = {
  name: outline.name,
  description: "Spec Kit: a feature is a folder with a spec, a plan and tasks.",
  instructions:
    "The spec comes first, then the plan, then the tasks. Keep each ID as it is, and tick a task only when it is done.",
  folder: "**/specs/*",
  documents: {
    spec: {
      ...outline.documents.spec,
      ...shared,
      examplePath: "specs/001-cart/spec.md",
      numbered: "folder",
      items: {
        ...requirements,
        story: { id: String.raw`(?:${STORY})[- ]?(?<key>[1-9]\d*[a-z]?)`, forms, repeats: "none" },
      },
    },
    criteria: { ...outline.documents.criteria, ...shared, items: requirements },
    plan: { ...outline.documents.plan, ...shared },
    tasks: {
      ...outline.documents.tasks,
      ...shared,
      examplePath: "specs/001-cart/tasks.md",
      requires: ["spec"],
      items: {
        task: {
          id: String.raw`T-?(?:[A-Z]{1,4}-?)?\d+(?:\.\d+)*(?:-?[a-z]\d*|-?[A-Z]|-\d{1,2})?|D\d+`,
          forms: ["item", "heading"],
          checkbox: true,
          // As in "003 FR-1", "spec-003's FR-1" and "PRD FR-1".
          elsewhere: String.raw`(?:(?<![\w/.-]|\d, )0\d\d|\b(?:spec|feature)[- #]?\d{2,4}|\bPRD)(?![\d.])`,
          parallel: String.raw`\[P\]`,
          // The template's own prose speaks of three stories, so only a task's label cites one.
          cites: {
            story: { all: true, lenient: true },
            requirement: { anywhere: true, lenient: true },
            "success-criterion": { anywhere: true, lenient: true },
          },
          needs: {
            lenient: true,
            label: [
              "depends on",
              "depends",
              "依赖",
              "依賴",
              "依存",
              "depende de",
              "dépend de",
              "зависит от",
            ],
            id: String.raw`T-?\d{3,4}(?:\.\d+)*(?:-?[a-z]\d*)?`,
          },
        },
      },
    },
  },
  rules,
  templates: { spec },
  guides: [".specify/memory/constitution.md"],
};

export default pack;

// Superpowers. This pack is declarations alone, and could be written in YAML as it stands.
import type { Pack } from "planlint/authoring";
import { outline } from "./outline.ts";

const TASK =
  "Task|TASK|Задача|Завдання|任务|任務|タスク|태스크|작업|Tarea|Tarefa|Tâche|Aufgabe|Attività|Zadanie|Taak|Görev";
const NUMBER = String.raw`[A-Z]{0,2}-?\d+(?:[.-]\d+)*[a-zA-Z]?`;
const GOAL =
  "Goals?|Objectives?|Цель|Мета|目标|目標|ゴール|目的|목표|Objetivos?|Objectif|But|Ziel|Obiettivo|Cel|Doel|Hedef|Amaç";

const TEMPLATE = `# {{title}} Implementation Plan

> Agents: carry this plan out with superpowers:executing-plans, and tick each step when it is done.

**Goal:**

**Architecture:**

**Tech Stack:**

## Global Constraints

### Task 1: Name the first task

**Files:**

- Create:
- Test:

Steps:

- [ ] **Step 1: Write a test that fails**
- [ ] **Step 2: Make it pass**
`;

const head = "**Goal:** Find products fast.\n\n";
const task = (number: number, step = "Write the test") =>
  `### Task ${number}: Index\n\n- [ ] **Step 1: ${step}**\n\n`;

const pack: Pack = {
  name: outline.name,
  description: "Superpowers: one file of tasks, each with its files and its steps.",
  instructions:
    "Name the exact files of each task, leave no placeholder, and tick each step when it is done.",
  documents: {
    plan: {
      ...outline.documents.plan,
      format: "markdown",
      mayBeEmpty: true,
      examplePath: "docs/superpowers/plans/2026-03-02-search.md",
      // Many projects have a docs/plans, so there only the quoted banner marks a plan.
      when: { path: "docs/superpowers/", text: String.raw`^>.*\bsuperpowers:[a-z]` },
      expect: {
        goal: String.raw`(?:^|\*\*|# )(?:\d+\. )?(?:${GOAL})(?:\*\*)?(?:[:：]| [:(]|$)`,
        task: String.raw`^#+ [^A-Za-z\n]{0,12}(?:${TASK}) ?${NUMBER}`,
      },
      forbid: [
        {
          pattern: String.raw`(?<=\[[ xX]\] (?:\W{0,2}Step \d+\W{1,6})?\W{0,3})(?:TBD|TODO)\b(?! [a-z])|(?<=\n\n)(?:TBD|TODO)(?=\.?\n(?:\n|(?![^])))`,
          hint: "Write the step out, with its code and its command.",
        },
      ],
      items: {
        task: {
          id: String.raw`(?:${TASK}) ?(?<key>${NUMBER.replace("[.-]", "\\.")})`,
          forms: ["heading"],
          checkbox: "steps",
          unnumbered: true,
          untracked: true,
          cites: { task: { anywhere: true, lenient: true } },
        },
      },
    },
  },
  // These plans are free-form, so nothing in them is an error.
  rules: {
    "unique-ids": {
      severity: "warn",
      why: "Superpowers briefs an agent on a task by its number, and joins the tasks that share one.",
      examples: {
        invalid: head + task(1) + task(1),
        reports: ["7:5-7:11 warning: Task 1 is defined twice."],
        valid: head + task(1) + task(2),
      },
    },
    references: {
      severity: "off",
      summary: "Every task that the text mentions exists.",
      examples: {
        invalid: head + task(1, "Call the parser of Task 4"),
        reports: ["5:36-5:42 error: Task 1 cites Task 4, but this plan has no such task."],
        valid: head + task(1) + task(2, "Call the parser of Task 1"),
      },
    },
    "expected-text": {
      severity: "off",
      summary: 'A plan has a "**Goal:**" line, and headings such as "### Task 1: Name".',
      examples: {
        invalid: task(1),
        reports: ["1:1-1:1 error: The document has no goal."],
        valid: head + task(1),
      },
    },
    "forbidden-text": {
      severity: "off",
      summary: "No step is TBD or TODO.",
      examples: {
        invalid: head + task(1, "TBD"),
        reports: ['5:17-5:20 error: "TBD" is not allowed.'],
        valid: head + task(1, "Remove the TODO comments"),
      },
    },
  },
  templates: {
    plan: {
      summary: "an implementation plan",
      path: "docs/superpowers/plans/{{date}}-{{topic}}.md",
      body: TEMPLATE,
    },
  },
};

export default pack;

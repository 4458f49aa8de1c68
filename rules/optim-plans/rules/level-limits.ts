import { count, defineRule } from "planlint/authoring";
import type { Node } from "planlint/authoring";
import { highPriorityIn } from "../artifacts/findings.ts";
import { commentsOn } from "../artifacts/folder.ts";
import { logOf, runFile } from "../examples.ts";
import { runOf } from "../state/run.ts";

const HINT = "The log cannot be changed. Choose the level that fits when the next run starts.";

const twoQuestions = (level: string) => ({
  text: logOf("yes", "yes"),
  files: runFile(level),
  staged: true,
});

export const levelLimits = defineRule({
  documents: "optim-plans/events",
  severity: "warn",
  summary: "A run's questions, rounds and findings fit its level.",
  why: "The level is the user's choice of how much planning the job deserves. Other controllers do not enforce it.",
  examples: {
    invalid: twoQuestions("mini-plan"),
    reports: [
      "3:1-3:205 warning: The run has 2 planning questions, and a mini-plan has at most 1.",
    ],
    valid: twoQuestions("small-plan"),
  },
  create({ document, workspace, report }) {
    const { history, level, folder, facts } = runOf(document, workspace);
    if (facts?.plan_level === undefined) return;
    const { questions, rounds, plans, verdict } = history;
    const breach = (node: Node | undefined, found: string, limit: string) => {
      const message = `${found}, and a ${level.name} has ${limit}.`;
      report({ node, message, hint: HINT, permanent: true });
    };
    const atMost = (max: number, all: readonly Node[], noun: string) => {
      if (all.length > max)
        breach(all[max], `The run has ${count(all.length, noun)}`, `at most ${max}`);
    };
    const highPriorityOn = (version: number) => {
      const comments = commentsOn(workspace, folder, version);
      const file = comments && workspace.document(comments.path);
      return file ? highPriorityIn(file) : 0;
    };

    atMost(level.questions.max, questions, "planning question");
    atMost(level.rounds.max, rounds, "round");
    const [first] = plans;
    if (first && first.answered < level.questions.min) {
      const found = `The plan was registered after ${count(first.answered, "planning question")}`;
      breach(first, found, `at least ${level.questions.min}`);
    }
    if (verdict === "approve" && rounds.length < level.rounds.min) {
      const found = "The plan was approved with no round";
      breach(plans.at(-1) ?? document, found, `at least ${level.rounds.min}`);
    }
    for (const round of rounds) {
      const high = round.highPriority ?? highPriorityOn(round.version);
      const found = `The round on version ${round.version} has ${high} high-priority findings`;
      if (high > level.findings) breach(round, found, `at most ${level.findings}`);
    }
  },
});

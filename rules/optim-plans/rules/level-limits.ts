import { count, defineRule } from "planlint/authoring";
import type { Node } from "planlint/authoring";
import { findingsOf } from "../artifacts/findings.ts";
import { artifactsIn } from "../artifacts/folder.ts";
import { logOf, runFile } from "../examples.ts";
import { runOf } from "../state/run.ts";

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
    invalid: [
      {
        ...twoQuestions("mini-plan"),
        reports: [
          "3:1-3:205 warning: The run has 2 planning questions, and a mini-plan has at most 1.",
        ],
      },
    ],
    valid: [twoQuestions("small-plan")],
  },
  create({ document, workspace, report }) {
    const { history, level, folder, facts } = runOf(document, workspace);
    if (facts.plan_level === undefined) return;
    const { questions, rounds, plans } = history;
    const breach = (node: Node | undefined, found: string, limit: string) => {
      const hint =
        "The log cannot be changed. Choose the level that fits when the next run starts.";
      if (node)
        report({
          node,
          message: `${found}, and a ${level.name} has ${limit}.`,
          hint,
          permanent: true,
        });
    };

    breach(
      questions[level.questions[1]],
      `The run has ${count(questions.length, "planning question")}`,
      `at most ${level.questions[1]}`,
    );
    breach(
      rounds[level.rounds[1]],
      `The run has ${count(rounds.length, "round")}`,
      `at most ${level.rounds[1]}`,
    );
    const [first] = plans;
    if (first && first.answered < level.questions[0]) {
      breach(
        first,
        `The plan was registered after ${count(first.answered, "planning question")}`,
        `at least ${level.questions[0]}`,
      );
    }
    if (history.verdict === "approve" && rounds.length < level.rounds[0]) {
      breach(
        plans.at(-1) ?? document,
        "The plan was approved with no round",
        `at least ${level.rounds[0]}`,
      );
    }

    const comments = artifactsIn(workspace, folder).filter(({ mode }) => mode);
    for (const round of rounds) {
      const file = workspace.document(
        comments.find(({ version }) => version === round.version)?.path ?? "",
      );
      const high =
        round.highPriority ??
        (file ? findingsOf(file).filter(({ severity }) => severity === "high").length : 0);
      if (high > level.findings)
        breach(
          round,
          `The round on version ${round.version} has ${high} high-priority findings`,
          `at most ${level.findings}`,
        );
    }
  },
});

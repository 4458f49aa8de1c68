import { posix } from "node:path";
import { defineRule, parseObject, quote, validate } from "planlint/authoring";
import type { Document, Problem } from "planlint/authoring";
import { logOf } from "../examples.ts";
import { whyNoObject } from "../state/json.ts";
import { normalizeTag } from "../state/language.ts";
import { runOf } from "../state/run.ts";
import { ABORT } from "../state/next-step.ts";
import type { Run } from "../state/run.ts";
import { SCHEMAS } from "../state/schemas.ts";

const AFRESH = { text: "Only the controller writes the state. To start afresh:", command: ABORT };
const PAST = {
  severity: "warn",
  permanent: true,
  hint: "The run has finished, so this is only a note.",
} as const;

export const state = defineRule({
  documents: ["optim-plans/events", "optim-plans/state"],
  summary:
    "The controller's state is well formed, and each question has one answer that it offered.",
  why: "The log is the proof that a human approved. A gap or a second answer leaves that in doubt.",
  examples: {
    invalid: { text: logOf("no"), staged: true },
    reports: ['2:1-2:145 error: The choice "no" is not yes.'],
    valid: { text: logOf("yes"), staged: true },
  },
  create({ document, workspace, report }) {
    const isLog = document.kind === "optim-plans/events";
    const problems = isLog ? ofLog(runOf(document, workspace)) : ofFile(document);
    const isOfRun = /\/runs\/[^/]+\/[^/]+$/.test(document.path);
    const isPast = problems.length > 0 && isOfRun && runOf(document, workspace).history.finished;
    for (const problem of problems) report({ hint: AFRESH, ...problem, ...(isPast && PAST) });
  },
});

function ofLog({ log, history }: Run): Problem[] {
  const hint = "Every earlier event is kept. The controller's next step sets this line aside.";
  const torn = log.torn
    ? [{ node: log.torn, message: "The last line is torn: a write was cut short.", hint }]
    : [];
  // A lost or broken event also orphans its answer, and one cause gets one diagnostic.
  return [...(log.problems.length > 0 ? log.problems : history.problems), ...torn];
}

function ofFile({ path, sourceCode }: Document): Problem[] {
  const { text } = sourceCode;
  const name = posix.basename(path) as keyof typeof SCHEMAS;
  const isConfig = name === "config.json";
  // People write the config by hand, and aborting a run does not repair it.
  const hint = isConfig ? 'Fix it, or delete it. {"language": "en"} is enough.' : AFRESH;
  const value = parseObject(text);
  if (!value)
    return [{ message: `${name} is not a JSON object.`, hint: [whyNoObject(text), hint] }];

  const at = (key: unknown) => sourceCode.lineAt(Math.max(0, text.indexOf(JSON.stringify(key))));
  const violations = validate(SCHEMAS[name], value);
  const problems = violations.map(({ path: [key], message }) => ({ node: at(key), message, hint }));
  if (isConfig && value.language !== undefined && normalizeTag(value.language) === undefined) {
    problems.push({
      node: at("language"),
      message: `"language" is ${quote(value.language)}, which is not a language tag.`,
      hint: "Write one such as en or zh-Hans, or delete the key to be asked again.",
    });
  }
  return problems;
}

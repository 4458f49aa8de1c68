// The tools: the commands that read, and whatever the packs declare that an agent may do.
import { statusOf } from "#status";
import { explainRule, findAction, pathsAmong, runAction, runCheck, toReport } from "#commands";
import type { KnownAction, Part } from "#commands";
import { withRunnableCommands } from "#config";
import type { Project } from "#config";
import { guidesOf, runnableGuide } from "#guide";
import { relativePath } from "#kernel";
import type { Arguments, Values } from "#kernel";
import { merge } from "#merge";
import { briefOn, FINDING_COUNT } from "#prior-art";
import { auditOf, reviewOf } from "#review";
import { traceOf } from "#trace";
import { availableIn, packageFor } from "./packages.ts";

export interface Tool<Args = Arguments> {
  readonly name: string;
  readonly description: string;
  readonly args: Args;
  readonly readOnly: boolean;
  run(project: Project, values: Values<Args>, signal: AbortSignal): Promise<object>;
}

const text = { type: "string" } as const;
const path = { type: "string", path: true } as const;
const paths = { type: "array", items: text, path: true } as const;
const dryRun = { type: "boolean", description: "give the diff and write nothing" } as const;
const allPaths = { ...paths, description: "files and folders; by default, all" };
const branch = { ...text, required: true, description: "a Git ref such as main" } as const;

function reading<const Args extends Arguments>(tool: Omit<Tool<Args>, "readOnly">): Tool {
  return { ...tool, readOnly: true };
}

export const READERS = [
  reading({
    name: "check",
    description: "Lint plans. Each diagnostic has a hint that gives the edit or the command.",
    args: {
      paths: allPaths,
      since: { ...text, description: "a Git ref such as HEAD; also checks what changed since" },
    },
    async run(project, values) {
      const result = await runCheck(project, values);
      return { ...toReport(result), note: result.emptyNote };
    },
  }),
  reading({
    name: "explain",
    description: "Say what a rule checks and why, with examples.",
    args: { rule: { ...text, required: true, description: "its ID, as a diagnostic shows it" } },
    run: (project, { rule }) => explainRule(project, rule),
  }),
  reading({
    name: "guide",
    description: "Learn how to work under the protocols in use: their files, states and steps.",
    args: { pack: { ...text, description: "by default, those in use" } },
    async run(project, { pack }) {
      return { guide: (await guidesOf(project, pack)).map(runnableGuide).join("\n") };
    },
  }),
  reading({
    name: "status",
    description: "Show what waits for a human, and each plan's state, progress and next step.",
    args: {
      paths: allPaths,
      since: {
        ...text,
        description: "a Git ref or a date; gives only the plans that changed, and how",
      },
    },
    run: statusOf,
  }),
  reading({
    name: "review",
    description:
      "Report what a branch has done to its plans: what is done, dropped, reworded and open, and the errors that it brings.",
    args: { since: branch, paths: allPaths },
    run: reviewOf,
  }),
  reading({
    name: "trace",
    description:
      "Follow each requirement of a plan to its tasks, their files, and the tests that cite it.",
    args: {
      plan: { ...path, required: true, description: "the plan's folder, or one of its documents" },
      junit: { ...paths, description: "JUnit reports, which add each test's result" },
    },
    run: (project, { plan, junit }) => traceOf(project, plan, { junit }),
  }),
  reading({
    name: "audit",
    description:
      "Compare the plans with the code: ticks with no change, changes with no tick, and changes that no plan names.",
    args: {
      since: branch,
      paths: { ...paths, description: "the plans; by default, those that the changes concern" },
      ignore: { type: "array", items: text, description: "globs of files to pass over" },
    },
    run: auditOf,
  }),
  reading({
    name: "prior_art",
    description: "Before you write a plan, learn what earlier plans decided about its subject.",
    args: {
      subject: { ...text, required: true, description: "what you are about to plan" },
      files: { ...paths, description: "files and folders that the work will touch" },
      dirs: { ...paths, description: "read the plans here, and nowhere else" },
      for: { ...path, description: "the path of the plan being written" },
      only: { type: "integer", description: `just this finding, from 1 to ${FINDING_COUNT}` },
    },
    run: (project, values) => briefOn(project, values.subject, values),
  }),
];

const MERGE: Tool<{ paths: typeof allPaths; dryRun: typeof dryRun }> = {
  name: "merge",
  description:
    "When Git stops at a conflict, join the plans' logs, boards and ticks. It stages nothing.",
  args: { paths: allPaths, dryRun },
  readOnly: false,
  run: merge,
};

export async function toolsFor(project: Project): Promise<Tool[]> {
  const offered = async (part: Part) => {
    const byId = new Map((await availableIn(project, part)).map((known) => [known.id, known]));
    return [...byId.values()].filter(({ action }) => !action.human && !action.hidden);
  };
  const templates = await offered("templates");
  const creating = templates.length > 0 ? [newTool(templates)] : [];
  return [...READERS, MERGE, ...creating, ...(await offered("actions")).map(actionTool)];
}

function actionTool({ id, pack, name, action }: KnownAction): Tool {
  const { force, ...args } = action.args ?? {};
  return {
    name: `${pack}_${name}`.replaceAll("-", "_"),
    description: `${pack}: ${action.summary}`,
    args: action.readOnly ? args : { ...args, dryRun },
    readOnly: action.readOnly === true,
    async run(project, values, signal) {
      const config = await project.configs.configWith(pack, pathsAmong(args, values));
      return perform(project, findAction(config, "actions", id), values, signal);
    },
  };
}

/** One tool serves all templates, so it takes the arguments of each and leaves the checks to them. */
function newTool(templates: readonly KnownAction[]): Tool {
  const names = new Set(templates.flatMap(({ action }) => Object.keys(action.args ?? {})));
  const args = [...names].map((name) => {
    const users = templates.filter(({ action }) => action.args?.[name]);
    const { type, items, path, description, enum: choices } = users[0]?.action.args?.[name] ?? {};
    const scope =
      users.length < templates.length && `(only for ${users.map(({ id }) => id).join(", ")})`;
    const about = [description, choices?.join(", "), scope].filter(Boolean).join(" ");
    return [name, { type, items, path, description: about }] as const;
  });
  const list = templates.map((known) => `${known.id}: ${known.action.summary}`);
  return {
    name: "new",
    description: ["Create a document from a template. It never overwrites.", ...list].join("\n"),
    args: {
      template: { ...text, required: true, enum: templates.map(({ id }) => id) },
      ...(Object.fromEntries(args) as Arguments),
      package: { ...text, description: "in a monorepo, the folder of the package that it is for" },
      dryRun,
    },
    readOnly: false,
    async run(base, { template, package: folder, ...values }, signal) {
      const project = await packageFor(base, String(template), folder as string | undefined);
      const known = findAction(await project.configAt(), "templates", String(template));
      const result = await perform(project, known, values, signal);
      if (project.cwd === base.cwd) return result;
      return { ...result, package: relativePath(base.cwd, project.cwd) };
    },
  };
}

async function perform(
  project: Project,
  known: KnownAction,
  { dryRun, ...values }: Values<Arguments>,
  signal: AbortSignal,
) {
  const options = { actor: "agent", dryRun: dryRun === true, signal } as const;
  const outcome = await runAction(project, known, values, options);
  const { result, commands, notes, negative, diff } = outcome;
  return {
    ...withRunnableCommands(result, commands),
    ...(negative && { negative }),
    ...(notes.length > 0 && { notes }),
    ...(options.dryRun && { dryRun, diff }),
  };
}

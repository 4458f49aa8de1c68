// The commands, as functions. Each rejects with a UsageError where its command would exit 2.

import { builtins } from "#builtins";
import * as commands from "#commands";
import type { CheckOptions, ConfigInfo, Part, Report, RuleInfo, RunOptions } from "#commands";
import { Project } from "#config";
import type { ProjectOptions } from "#config";
import { lazy } from "#kernel";
import type { Settings } from "#kernel";
import type { MergeOptions, MergeResult } from "#merge";
import type { Brief, BriefOptions } from "#prior-art";
import type { Audit, AuditOptions, Review, ReviewOptions } from "#review";
import type { Status, StatusOptions } from "#status";
import type { Trace, TraceOptions } from "#trace";

const statusPart = lazy<typeof import("#status")>("#status");
const tracePart = lazy<typeof import("#trace")>("#trace");
const reviewPart = lazy<typeof import("#review")>("#review");
const priorArtPart = lazy<typeof import("#prior-art")>("#prior-art");
const mergePart = lazy<typeof import("#merge")>("#merge");

function openProject(options: ProjectOptions): Project {
  return Project.open(builtins, options);
}

/** Lints files, and gives what `planlint check --format json` prints. */
export async function check(options: CheckOptions = {}): Promise<Report> {
  return commands.toReport(await commands.runCheck(openProject(options), options));
}

/** Writes `.planlintrc.yaml`. Rejects with a Refusal where the folder has a config. */
export async function init(options: ProjectOptions = {}): Promise<commands.InitResult> {
  return commands.init(openProject(options));
}

/** The rules of the packs that are on. */
export async function listRules(options: ProjectOptions = {}): Promise<RuleInfo[]> {
  return commands.listRules(openProject(options));
}

export async function explainRule(id: string, options: ProjectOptions = {}): Promise<RuleInfo> {
  return commands.explainRule(openProject(options), id);
}

/** The config in force for a file or folder, with the source of each value. */
export async function resolveConfig(path = ".", options: ProjectOptions = {}): Promise<ConfigInfo> {
  return commands.describeConfig(openProject(options), path);
}

/** What waits for a human, and how each plan stands, as `planlint status --format json` prints it. */
export async function status(options: StatusOptions = {}): Promise<Status> {
  return statusPart().statusOf(openProject(options), options);
}

/** What earlier plans say of a subject, as `planlint prior-art --format json` prints it. */
export async function priorArt(subject: string, options: BriefOptions = {}): Promise<Brief> {
  return priorArtPart().briefOn(openProject(options), subject, options);
}

/** What a branch has done to its plans, as `planlint review --format json` prints it. */
export async function review(options: ReviewOptions): Promise<Review> {
  return reviewPart().reviewOf(openProject(options), options);
}

/** A plan's requirements with their tasks, files and tests, as `planlint trace --format json` prints them. */
export async function trace(plan: string, options: TraceOptions = {}): Promise<Trace> {
  return tracePart().traceOf(openProject(options), plan, options);
}

/** Where the plans and the code differ, as `planlint audit --format json` prints it. */
export async function audit(options: AuditOptions): Promise<Audit> {
  return reviewPart().auditOf(openProject(options), options);
}

/** Resolves the conflicts in plans that it can be sure of, and names the rest. */
export async function merge(options: ProjectOptions & MergeOptions = {}): Promise<MergeResult> {
  return mergePart().merge(openProject(options), options);
}

export type ActionOptions = ProjectOptions & RunOptions;

/** Runs an action such as `plan-pact/decide`. Rejects with a Refusal where it declines. */
export function runAction(id: string, args: Settings = {}, options: ActionOptions = {}) {
  return run("actions", id, args, options);
}

/** Creates a document from a template such as `plan-pact/adr`. `args` holds at least the topic. */
export function createDocument(id: string, args: Settings, options: ActionOptions = {}) {
  return run("templates", id, args, options);
}

async function run(part: Part, id: string, args: Settings, options: ActionOptions) {
  const project = openProject(options);
  const known = commands.findAction(await project.configAt(), part, id);
  return commands.runAction(project, known, args, options);
}

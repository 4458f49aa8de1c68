import { join } from "node:path";
import { textIn } from "#files";
import { findTarget, findTargets, Project, TreeWorkspace } from "#config";
import type { Target } from "#config";
import type { Comparison } from "#git";
import { count, groupBy, listOf } from "#kernel";
import type { Severity } from "#kernel";
import { covers } from "#plan";
import type { Loosening } from "./loosening.ts";

// Finds what a change of config turns down, for the plans that are there.

const RANKS = ["off", "warn", "error"];

/** The project over the changed files, with the configs that it had and with those that it has. */
export type Configured = Readonly<Record<"strict" | "lax", Project>>;

/** The plans that the earlier config claims. */
export async function plansUnder(strict: Project): Promise<Target[]> {
  const { root } = await strict.configAt();
  const targets = await findTargets(strict, [root]);
  return targets.filter(({ workspace, path }) => workspace.claim(path));
}

/** @param isKnown Tells the plans whose loss from the check has its own report. */
export async function configLoosenings(
  { strict, lax }: Configured,
  configs: readonly string[],
  isKnown: (file: string) => boolean,
): Promise<Loosening[]> {
  const dropped: string[] = [];
  const turnedDown = new Map<string, Severity>();
  let allowsWarnings = false;
  for (const { workspace, path, shown } of await plansUnder(strict)) {
    const file = workspace.absolute(path);
    const now = await findTarget(lax, file);
    const [was, is] = [workspace.claim(path), now.workspace.claim(now.path)];
    if (!is && !isKnown(file)) dropped.push(shown);
    if (!was || !is) continue;
    const { config } = now.workspace;
    const severities = new Map(
      config.rulesFor(now.path, is.kind).map(({ id, severity }) => [id, severity]),
    );
    for (const { id, severity } of workspace.config.rulesFor(path, was.kind)) {
      const to = severities.get(id) ?? "off";
      if (isLower(to, severity)) turnedDown.set(id, to);
    }
    allowsWarnings ||= workspace.config.warningsAsErrors.value && !config.warningsAsErrors.value;
  }

  const [file = ""] = configs;
  const loosenings = rulesTurnedDown(file, turnedDown);
  if (dropped.length > 0) {
    const message = `The config takes ${count(dropped.length, "plan")} out of the check: ${listOf(dropped)}.`;
    loosenings.push({ file, message, hides: ({ path }) => dropped.includes(path) });
  }
  if (allowsWarnings)
    loosenings.push({ file, message: "The config no longer makes errors of warnings." });
  return loosenings;
}

function isLower(severity: string, than: string): boolean {
  return RANKS.indexOf(severity) < RANKS.indexOf(than);
}

function rulesTurnedDown(file: string, severities: ReadonlyMap<string, string>): Loosening[] {
  return [...groupBy(severities.keys(), (id) => severities.get(id))].map(([to, ids]) => ({
    file,
    message: `The config turns ${listOf(ids)} ${to === "off" ? to : "down to a warning"}.`,
    hides: ({ rule }) => ids.includes(rule),
  }));
}

const ENTRY = /(?<![\w-])([\w-]+\/[\w-]+)["'`]?\s*:\s*(?:\[\s*)?["'`]?(off|warn|error)\b/g;
const IGNORE_LIST = /\bignore["']?\s*:\s*\[([^\]]*)\]/g;

/** For a config that cannot be run as it was or as it will be. Only its literal entries are seen. */
export function textLoosenings(workspace: TreeWorkspace, file: string, change: Comparison) {
  const [before, after] = [textIn(change.before, file), textIn(change.after, file)];
  const [was, is] = [severitiesIn(before), severitiesIn(after)];
  const turnedDown = new Map<string, string>();
  for (const id of new Set([...was.keys(), ...is.keys()])) {
    const rule = workspace.config.catalog.rule(id);
    const usual = rule?.severity ?? "error";
    const to = is.get(id) ?? usual;
    if (rule && isLower(to, was.get(id) ?? usual)) turnedDown.set(id, to);
  }

  const loosenings = rulesTurnedDown(file, turnedDown);
  const added = ignoredIn(after).filter((glob) => !ignoredIn(before).includes(glob));
  const globs = coveringPlans(workspace, added);
  if (globs.length > 0)
    loosenings.push({ file, message: `The config ignores the plans in ${listOf(globs)}.` });
  return loosenings;
}

function severitiesIn(text: string): Map<string, string> {
  const live = text.replace(/^[ \t]*(?:\/\/|#).*/gm, "");
  return new Map([...live.matchAll(ENTRY)].map(([, id = "", severity = ""]) => [id, severity]));
}

function ignoredIn(text: string): string[] {
  return [...text.matchAll(IGNORE_LIST)].flatMap(
    ([, list = ""]) => list.match(/[^\s,"'`]+/g) ?? [],
  );
}

/** The globs that cover a plan. Outside Git, any of them may. */
function coveringPlans(workspace: TreeWorkspace, globs: string[]): string[] {
  const repository = globs.length > 0 && workspace.repository;
  if (!repository) return globs;
  const plans = [...repository.listed("--cached", "--others", "--exclude-standard")]
    .map((path) => workspace.nameOf(join(workspace.repositoryRoot, path)))
    .filter((path) => workspace.kindsMatching(path).length > 0);
  return globs.filter((glob) => plans.some((path) => covers(glob, path)));
}

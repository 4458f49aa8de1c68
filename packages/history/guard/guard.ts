import { resolve } from "node:path";
import { findTarget, isCode } from "#config";
import type { Project, Target } from "#config";
import { overlay, textIn } from "#files";
import type { Comparison } from "#git";
import { diagnosticOf, distinctBy, isError, lint, SourceCode, withoutKnown } from "#kernel";
import type { Diagnostic, FullDiagnostic } from "#kernel";
import { notInBaseline } from "../baseline/baseline.ts";
import { changedConfigs, earlierProject, ifItLoads } from "../changes.ts";
import { judgeChange } from "../judge/judge.ts";
import type { Policy } from "../judge/policy.ts";
import { configLoosenings, plansUnder, textLoosenings } from "./config.ts";
import type { Configured } from "./config.ts";
import { hookLoosenings } from "./hooks.ts";
import { LOOSENED } from "./loosening.ts";
import type { Loosening } from "./loosening.ts";
import { baselineLoosenings, commentLoosenings } from "./silencing.ts";

// The guard guards itself: finds where a change makes planlint check less, and what that hides.

/**
 * `loosened` holds the diagnostics of `planlint/loosened`. `hidden` is what the change breaks or leaves
 * broken, and only the earlier config, baseline and comments show.
 * @param project As the disk configures it: before an edit, and after a range.
 */
export async function judgeGuard(project: Project, comparison: Comparison, policy: Policy) {
  const { after, files } = comparison;
  const isEdit = policy.via === "edit";
  const earlier = isEdit ? project : await earlierProject(project, comparison);
  const configs = changedConfigs(project, comparison);
  // With the configs as an edit would leave them. That must not run code which only the edit names.
  const edited = () => project.configuredBy(after, files, project.configs.modules.loaded);
  const later =
    isEdit && configs.length > 0 ? await ifItLoads(edited(), configs, project) : project;

  const found = [
    ...hookLoosenings(comparison),
    ...(await baselineLoosenings(project, comparison)),
    ...(await commentLoosenings(project, comparison)),
  ];
  const undone = new Map<string, string | null>();
  for (const each of found) if (each.undone !== undefined) undone.set(each.file, each.undone);
  const both = { strict: earlier.over(overlay(after, undone)), lax: later.over(after) };
  const isReconfigured = earlier !== later;
  for (const file of configs.filter((each) => isCode(each) || !isReconfigured))
    found.push(...textLoosenings(await project.workspaceAt(), file, comparison));
  const isKnown = (file: string) =>
    !isEdit && !policy.isSession && comparison.before.stat(file) !== undefined;
  if (isReconfigured) found.push(...(await configLoosenings(both, configs, isKnown)));
  if (found.length === 0 && !isReconfigured) return { loosened: [], hidden: [] };

  const hidden = isEdit ? [] : await hiddenInChange(both, comparison, policy);
  const all = [...(await hiddenInPlans(both)), ...hidden];
  const distinct = distinctBy(all, ({ path, line, message }) => `${path} ${line} ${message}`);
  // An option or a setting can loosen too. Only its effect tells in which direction it went.
  const rest: Diagnostic[] = distinct
    .filter(isError)
    .filter((each) => !found.some(({ hides }) => hides?.(each)));
  const isChecked = async ({ path }: Diagnostic) => {
    const target = await findTarget(both.lax, resolve(project.cwd, path));
    return target.workspace.claim(target.path) !== undefined;
  };
  if (configs[0] && rest[0] && (await isChecked(rest[0]))) {
    const hides = (each: Diagnostic) => rest.includes(each);
    found.push({ file: configs[0], message: "The config now allows more.", hides });
  }

  const loosened = await Promise.all(found.map((each) => diagnose(both, each, distinct)));
  return { loosened: loosened.flat(), hidden };
}

async function hiddenInPlans({ strict, lax }: Configured): Promise<FullDiagnostic[]> {
  const shownBy = ({ workspace, path }: Target) => {
    const claim = workspace.claim(path);
    return claim ? notInBaseline(workspace, claim.document, lint(workspace, claim)) : [];
  };
  const hidden: FullDiagnostic[][] = [];
  for (const target of await plansUnder(strict)) {
    const was = shownBy(target);
    if (was.length === 0) continue;
    const now = await findTarget(lax, target.workspace.absolute(target.path));
    hidden.push(noLongerShown(was, shownBy(now)));
  }
  return hidden.flat();
}

async function hiddenInChange({ strict, lax }: Configured, comparison: Comparison, policy: Policy) {
  const all = { ...policy, planRules: true };
  const was = await judgeChange(strict, { ...comparison, after: strict.tree }, all);
  return was.length > 0 ? noLongerShown(was, await judgeChange(lax, comparison, all)) : [];
}

/** An error that has become a warning is no longer shown as it was. */
function noLongerShown(was: readonly FullDiagnostic[], is: readonly FullDiagnostic[]) {
  const errors = was.filter(isError);
  const warnings = was.filter((each) => !isError(each));
  return [...withoutKnown(errors, is.filter(isError)), ...withoutKnown(warnings, is)];
}

/** The earlier config sets the severity, or else this rule could be turned off along with the others. */
async function diagnose(
  { strict, lax }: Configured,
  loosening: Loosening,
  hidden: readonly FullDiagnostic[],
) {
  const { workspace, path } = await strict.targetOf(loosening.file);
  const configured = workspace.config.rule(LOOSENED, path);
  if (!configured || configured.severity === "off") return [];
  const own = hidden
    .filter((each) => loosening.hides?.(each))
    .sort((a, b) => Number(isError(b)) - Number(isError(a)));
  const [first] = own;
  const more = own.length > 1 ? `, and ${own.length - 1} more` : "";
  const hides = first
    ? ` It hides this ${first.severity} in ${first.path}${more}: ${first.message}`
    : "";
  const problem = {
    range: loosening.range,
    message: loosening.message + hides,
    hint: "Only a person should decide to check less. If nobody has, undo this and fix what it hides.",
    permanent: !configured.isSet,
  };
  const subject = { path, sourceCode: new SourceCode(textIn(lax.tree, loosening.file)) };
  const { severity } = configured;
  return diagnosticOf(problem, { workspace, rule: LOOSENED, severity, subject });
}

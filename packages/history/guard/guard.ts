import { basename, dirname, resolve } from "node:path";
import { CONFIG_NAMES, isCode, Project } from "#config";
import type { Target } from "#config";
import { overlay, parseObject, readSource } from "#files";
import type { Tree } from "#files";
import type { Comparison } from "#git";
import {
  count,
  diagnosticOf,
  findSuppressions,
  isError,
  lint,
  repeatsIn,
  SourceCode,
  withoutKnown,
} from "#kernel";
import type { Diagnostic, Document, FullDiagnostic } from "#kernel";
import { BASELINE_FILE, baselineOf, notInBaseline } from "../baseline/baseline.ts";
import { changedConfigs, earlierProject, findChanges, ifItLoads } from "../changes.ts";
import { judgeChange } from "../judge/judge.ts";
import type { Policy } from "../judge/judge.ts";
import { configLoosenings, plansUnder, textLoosenings } from "./config.ts";
import type { Configured } from "./config.ts";
import { holdsHooks, hookLoosenings } from "./hooks.ts";
import { LOOSENED } from "./loosening.ts";
import type { Loosening } from "./loosening.ts";

// The guard guards itself: finds where a change makes planlint check less, and what that hides.

export interface Guard {
  /** The diagnostics of `planlint/loosened`. */
  readonly loosened: readonly FullDiagnostic[];
  /** What the change breaks or leaves broken, and only the earlier config, baseline and comments show. */
  readonly hidden: readonly FullDiagnostic[];
}

/** Whether a file that is not a plan may still decide what is checked. */
export function isGuardFile({ configs }: Project, file: string): boolean {
  const name = basename(file);
  return (
    name === BASELINE_FILE ||
    CONFIG_NAMES.includes(name) ||
    configs.modules.loaded.has(file) ||
    holdsHooks(file)
  );
}

/** @param project As the disk configures it: before an edit, and after a range. */
export async function judgeGuard(
  project: Project,
  comparison: Comparison,
  policy: Policy,
): Promise<Guard> {
  const { after, files } = comparison;
  const isEdit = policy.via === "edit";
  const earlier = isEdit ? project : await earlierProject(project, comparison);
  const configs = changedConfigs(project, comparison);
  // With the configs as an edit would leave them. That must not run code which only the edit names.
  const edited = () => project.configuredBy(after, files, project.configs.modules.loaded);
  const later =
    isEdit && configs.length > 0 ? await ifItLoads(edited(), configs, project) : project;
  const textsOf = (file: string) => [textIn(comparison.before, file), textIn(after, file)] as const;

  const undone = new Map<string, string | null>();
  const found = [
    ...hookLoosenings(new Map(files.filter(holdsHooks).map((file) => [file, textsOf(file)]))),
    ...(await baselineLoosenings(project, comparison, undone)),
    ...(await suppressionsAdded(project, comparison, undone)),
  ];
  const both = { strict: earlier.over(overlay(after, undone)), lax: later.over(after) };
  const isReconfigured = earlier !== later;
  for (const file of configs.filter((each) => isCode(each) || !isReconfigured))
    found.push(...textLoosenings(await project.workspaceAt(), file, textsOf(file)));
  const isKnown = (file: string) =>
    !isEdit && !policy.isSession && comparison.before.stat(file) !== undefined;
  if (isReconfigured) found.push(...(await configLoosenings(both, configs, isKnown)));
  if (found.length === 0 && !isReconfigured) return { loosened: [], hidden: [] };

  const hidden = isEdit ? [] : await hiddenInChange(both, comparison, policy);
  const all = [...(await hiddenInPlans(both)), ...hidden];
  const distinct = withoutRepeats(all);
  // An option or a setting can loosen too. Only its effect tells in which direction it went.
  const rest = distinct.filter(
    (each) => isError(each) && !found.some((loosening) => loosening.hides(each)),
  );
  const isChecked = async ({ path }: Diagnostic) => {
    const target = await both.lax.targetOf(resolve(project.cwd, path));
    return target.workspace.claim(target.path) !== undefined;
  };
  if (configs[0] && rest[0] && (await isChecked(rest[0])))
    found.push({
      file: configs[0],
      message: "The config now allows more.",
      hides: (each) => rest.includes(each as FullDiagnostic),
    });

  const loosened = await Promise.all(
    found.map((each) => diagnose(both.strict, after, each, distinct)),
  );
  return { loosened: loosened.flat(), hidden };
}

function textIn(tree: Tree, file: string): string {
  const source = readSource(tree, file, Infinity);
  return source instanceof SourceCode ? source.text : "";
}

async function baselineLoosenings(
  project: Project,
  { before, after, files }: Comparison,
  undone: Map<string, string | null>,
) {
  const loosenings: Loosening[] = [];
  for (const file of files.filter((each) => basename(each) === BASELINE_FILE)) {
    const workspace = await project.workspaceAt(dirname(file));
    if (workspace.absolute(BASELINE_FILE) !== file) continue;
    const entriesIn = (tree: Tree) => {
      const isWhole = parseObject(textIn(tree, file))?.version === 1;
      return isWhole ? [...baselineOf(workspace.over(tree)).values()].flat() : [];
    };
    const was = entriesIn(before);
    const added = withoutKnown(entriesIn(after), was);
    if (added.length === 0) continue;
    undone.set(file, was.length > 0 ? textIn(before, file) : null);
    const messages = new Set(added.map(({ message }) => message));
    const message = `The baseline gains ${count(added.length, "entry", "entries")}.`;
    loosenings.push({ file, message, hides: (each) => messages.has(each.message) });
  }
  return loosenings;
}

async function suppressionsAdded(
  project: Project,
  comparison: Comparison,
  undone: Map<string, string | null>,
) {
  const now = project.over(comparison.after);
  const marked: string[] = [];
  for (const file of comparison.files) {
    const { workspace, path } = (await now.isPassedOver(file)) ? {} : await now.targetOf(file);
    if (workspace?.mayClaim(path ?? "") && workspace.read(path ?? "")?.includes(DIRECTIVE))
      marked.push(file);
  }
  if (marked.length === 0) return [];
  // A plan that has only moved brings its comments along.
  const gone = comparison.files.filter((file) => !comparison.after.stat(file));
  const changes = await findChanges(project, { ...comparison, files: [...marked, ...gone] });
  return changes.flatMap(({ before, after: { claim, workspace } }) => {
    if (!claim || claim.problem) return [];
    const { document } = claim;
    const entriesIn = (each?: Document) =>
      (each ? findSuppressions(each, each.format) : []).map((entry) => ({
        ...entry,
        message: String(entry.line === undefined),
      }));
    const added = withoutKnown(entriesIn(document), entriesIn(before.claim?.document));
    const [file, shown] = [workspace.absolute(document.path), workspace.show(document.path)];
    const disarmed = [...new Set(added.map(({ range }) => range))].map((range) => {
      return {
        range,
        text: document.sourceCode
          .getText({ range })
          .replace(DIRECTIVE, "-".padStart(DIRECTIVE.length, "x")),
      };
    });
    if (added.length > 0) undone.set(file, document.sourceCode.apply(disarmed));
    return added.map(({ rule, range, line }): Loosening => ({
      file,
      range,
      message: `A comment now silences ${rule}${line === undefined ? " in the whole file" : ""}.`,
      hides: (each) =>
        each.path === shown && each.rule === rule && (line ?? each.line) === each.line,
    }));
  });
}

const DIRECTIVE = "planlint-ignore";

async function hiddenInPlans({ strict, lax }: Configured): Promise<FullDiagnostic[]> {
  const shownBy = ({ workspace, path }: Target) => {
    const claim = workspace.claim(path);
    return claim ? notInBaseline(workspace, claim.document, lint(workspace, claim)) : [];
  };
  const hidden: FullDiagnostic[][] = [];
  for (const target of await plansUnder(strict)) {
    const was = shownBy(target);
    if (was.length > 0)
      hidden.push(
        noLongerShown(was, shownBy(await lax.targetOf(target.workspace.absolute(target.path)))),
      );
  }
  return hidden.flat();
}

async function hiddenInChange({ strict, lax }: Configured, comparison: Comparison, policy: Policy) {
  const all = { ...policy, planRules: true };
  const was = await judgeChange(strict, { ...comparison, after: strict.tree }, all);
  return was.length > 0 ? noLongerShown(was, await judgeChange(lax, comparison, all)) : [];
}

/** An error that has become a warning is no longer shown as it was. */
function noLongerShown(
  was: readonly FullDiagnostic[],
  is: readonly FullDiagnostic[],
): FullDiagnostic[] {
  return [
    ...withoutKnown(was.filter(isError), is.filter(isError)),
    ...withoutKnown(
      was.filter((each) => !isError(each)),
      is,
    ),
  ];
}

function withoutRepeats(diagnostics: readonly FullDiagnostic[]): FullDiagnostic[] {
  const repeats = new Set(
    repeatsIn(diagnostics, ({ path, line, message }) => `${path} ${line} ${message}`),
  );
  return diagnostics.filter((each) => !repeats.has(each));
}

/** The earlier config sets the severity, or else this rule could be turned off along with the others. */
async function diagnose(
  strict: Project,
  after: Tree,
  loosening: Loosening,
  hidden: readonly FullDiagnostic[],
) {
  const { workspace, path } = await strict.targetOf(loosening.file);
  const configured = workspace.config.rule(LOOSENED, path);
  if (!configured || configured.severity === "off") return [];
  const own = hidden
    .filter((each) => loosening.hides(each))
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
  const subject = { path, sourceCode: new SourceCode(textIn(after, loosening.file)) };
  return diagnosticOf(problem, {
    workspace,
    rule: LOOSENED,
    severity: configured.severity,
    subject,
  });
}

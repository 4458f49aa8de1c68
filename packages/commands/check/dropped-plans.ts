// A change of config can take plans out of the check, and so turn their change rules off.
import { basename } from "node:path";
import { CONFIG_NAMES, findTargets, isCode } from "#config";
import type { Project } from "#config";
import type { Comparison } from "#git";
import { changedConfigs } from "#history";
import { count, isExpected, relativePath } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { DROPPED_PLANS, ownDiagnostic } from "../own-rules.ts";

const MAX_NAMED = 10;

/** @param checked The paths that this run has checked, from the working directory. */
export async function droppedPlans(
  project: Project,
  range: Comparison,
  places: readonly string[],
  checked: ReadonlySet<string>,
): Promise<{ diagnostics: FullDiagnostic[]; notes: string[] }> {
  const configs = changedConfigs(project, range);
  const removedCode = range.files.filter(
    (file) => CONFIG_NAMES.includes(basename(file)) && isCode(file) && !range.after.stat(file),
  );
  const notes = [...configs.filter(isCode), ...removedCode].map(
    (file) =>
      `${relativePath(project.cwd, file)} has changed. Code runs only as it is on the disk, so planlint cannot tell whether that drops a plan.`,
  );
  const [config] = configs;
  if (config === undefined) return { diagnostics: [], notes };

  let dropped: string[];
  try {
    // The unchecked files that the earlier config found, and would claim as they are now.
    const past = project.configuredBy(range.before, range.files).over(range.before);
    const oldPlaces = places.filter((path) => range.before.stat(path));
    dropped = (await findTargets(past, oldPlaces)).flatMap(({ workspace, path, shown }) =>
      !checked.has(shown) && workspace.over(range.after).claim(path) ? shown : [],
    );
  } catch (error) {
    if (!isExpected(error)) throw error;
    const note = `planlint cannot tell whether the new config drops a plan, since the earlier one fails: ${error.message}`;
    return { diagnostics: [], notes: [...notes, note] };
  }
  if (dropped.length === 0) return { diagnostics: [], notes };

  const more = dropped.length > MAX_NAMED ? ` and ${dropped.length - MAX_NAMED} more` : "";
  const target = await project.targetOf(config);
  const problem = {
    message: `After this change of config, planlint no longer checks ${count(dropped.length, "plan")}: ${dropped.slice(0, MAX_NAMED).join(", ")}${more}.`,
    hint: 'If that is not meant, add their pack to "extends", or shorten the ignore list.',
    permanent: true,
  };
  return { diagnostics: [ownDiagnostic(DROPPED_PLANS, target, problem)], notes };
}

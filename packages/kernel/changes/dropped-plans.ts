// A change of config can take plans out of the check, and so turn their change rules off.
import { basename, dirname } from "node:path";
import { CONFIG_NAMES, isCode } from "../config/modules.ts";
import type { Project } from "../config/project.ts";
import { isExpected } from "../errors.ts";
import { relativePath } from "../files/paths.ts";
import { disk, union } from "../files/tree.ts";
import { WorkspaceFiles } from "../files/workspace-files.ts";
import type { Finding } from "../lint/diagnostic.ts";
import { DROPPED_PLANS } from "../lint/own-rules.ts";
import { Targets } from "../lint/targets.ts";
import { count } from "../text/phrases.ts";
import { SourceCode } from "../text/source-code.ts";
import type { Comparison } from "./comparison.ts";

const MAX_NAMED = 10;

/** @param checked The paths that this run has checked, from the working directory. */
export async function droppedPlans(
  project: Project,
  range: Comparison,
  places: readonly string[],
  checked: ReadonlySet<string>,
): Promise<{ findings: Finding[]; notes: string[] }> {
  // A config that Git does not track, or an installed pack, is the same at both ends.
  const changed = new Set(range.files);
  const past = project.configuredBy(union(range.before, disk, (file) => !changed.has(file)));
  const isConfig = (file: string) =>
    CONFIG_NAMES.includes(basename(file)) &&
    [past, project].some(({ modules }) => modules.configIn(dirname(file)) === file);
  const configs = range.files.filter((file) => project.modules.loaded.has(file) || isConfig(file));
  const removedCode = range.files.filter(
    (file) => CONFIG_NAMES.includes(basename(file)) && isCode(file) && !range.after.stat(file),
  );
  const notes = [...configs.filter(isCode), ...removedCode].map(
    (file) =>
      `${relativePath(project.cwd, file)} has changed. Code runs only as it is on the disk, so planlint cannot tell whether that drops a plan.`,
  );
  const [config] = configs;
  if (config === undefined) return { findings: [], notes };

  let dropped: string[];
  try {
    dropped = await stillClaimed(past, range, places, checked);
  } catch (error) {
    if (!isExpected(error)) throw error;
    const note = `planlint cannot tell whether the new config drops a plan, since the earlier one fails: ${error.message}`;
    return { findings: [], notes: [...notes, note] };
  }
  if (dropped.length === 0) return { findings: [], notes };

  const more = dropped.length > MAX_NAMED ? ` and ${dropped.length - MAX_NAMED} more` : "";
  const { engine, path } = await new Targets(project, range.after).ofFile(config, false);
  const problem = {
    message: `After this change of config, planlint no longer checks ${count(dropped.length, "plan")}: ${dropped.slice(0, MAX_NAMED).join(", ")}${more}.`,
    hint: "If that is not meant, put back the preset or pack, or shorten the ignore list.",
    permanent: true,
  };
  const subject = { path, sourceCode: new SourceCode("") };
  return { findings: [engine.finding(DROPPED_PLANS, "warn", subject, problem)], notes };
}

/** The unchecked files that the earlier config found, and would claim as they are now. */
async function stillClaimed(
  past: Project,
  { before, after }: Comparison,
  places: readonly string[],
  checked: ReadonlySet<string>,
): Promise<string[]> {
  const targets = await new Targets(past, before).find(places.filter((path) => before.stat(path)));
  return targets.flatMap(({ engine: { workspace }, path, shown }) => {
    if (checked.has(shown) || !workspace.mayClaim(path)) return [];
    const claim = new WorkspaceFiles(past, workspace.config, after).claim(path);
    return claim && "document" in claim ? shown : [];
  });
}

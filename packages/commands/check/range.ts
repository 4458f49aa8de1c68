// The part of a check that `--since` and `--staged` add.
import { dirname, resolve } from "node:path";
import type { Project } from "#config";
import { disk, realPath } from "#files";
import { filesToJudge, since, staged } from "#git";
import type { Comparison } from "#git";
import { judgeChange, judgeCommits, judgeGuard, judgePlans, judgeWrites } from "#history";
import type { Policy } from "#history";
import { isInside, UsageError } from "#kernel";
import type { FullDiagnostic } from "#kernel";

export interface RangeOptions {
  /** Also runs the change rules, from the merge base with this ref to the working tree. */
  readonly since?: string | undefined;
  /** Checks the index, and runs the change rules and write gates from HEAD to it. */
  readonly staged?: boolean | undefined;
}

export const POLICY: Policy = { via: "range", actor: "unknown", planRules: false };

/** @param places The absolute paths that are checked. */
export function compare(
  { repositories, cwd }: Project,
  places: readonly string[],
  options: RangeOptions,
): Comparison | undefined {
  if (!options.staged && options.since === undefined) return undefined;
  const [repository, other] = new Set(
    places.map((place) => repositories.around(place) ?? repositories.around(cwd)),
  );
  if (!repository)
    throw new UsageError(`--since and --staged need Git, and ${cwd} is in no repository.`);
  if (other) {
    throw new UsageError(
      `The paths lie in two repositories, ${repository.root} and ${other.root}.`,
      "Check each by itself.",
    );
  }
  return options.since === undefined ? staged(repository) : since(repository, options.since);
}

/** Judges a range. Renames are paired across all of it, and only what lies in `places` is reported. */
export function rangeJudge(project: Project, range: Comparison, places: readonly string[]) {
  const waiting = new Set(filesToJudge(range));
  const merged = range.history?.mergeParents.flatMap(({ files }) => [...files]) ?? [];
  // A merged file is gone, so any other may be its new name, and all are judged together.
  const mayHaveMoved = merged.some((file) => !range.after.stat(file));
  const found: FullDiagnostic[][] = [];
  const judge = (files: readonly string[]) => judgeChange(project, { ...range, files }, POLICY);

  /** Called right after a file is linted, while its parse can be used again, and then be freed. */
  async function take(file: string): Promise<void> {
    // A new file waits, since it may continue one that was deleted.
    if (mayHaveMoved || !waiting.has(file) || !range.before.stat(file)) return;
    waiting.delete(file);
    found.push(await judge([file]));
  }

  async function finish({ staged: isStaged }: RangeOptions) {
    const realPlaces = places.map(realPath);
    const isAsked = (file: string) =>
      places.some((place) => isInside(place, file)) ||
      realPlaces.some((place) => isInside(place, realPath(file)));

    found.push(await judge([...waiting]));
    // An item may move from one plan to another, so all plans are judged together.
    found.push(await judgePlans(project, range, POLICY, found.flat()));
    if (range.history && !isStaged) found.push(await judgeCommits(project, range.history));
    // A gate depends on how the work stands, which the index need not show.
    const written = isStaged ? range.files.filter(isAsked) : [];
    const gated = await judgeWrites(project.over(disk), written);
    const { loosened } = await judgeGuard(project, range, POLICY);
    const fileOf = ({ path }: FullDiagnostic) => resolve(project.cwd, path);
    const isAbove = (file: string) => places.some((place) => isInside(dirname(file), place));
    return [
      ...found.flat().filter((each) => isAsked(fileOf(each))),
      ...loosened.filter((each) => isAsked(fileOf(each)) || isAbove(fileOf(each))),
      ...gated,
    ];
  }

  return { take, finish };
}

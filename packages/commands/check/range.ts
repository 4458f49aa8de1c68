// The part of a check that `--since` and `--staged` add.
import { resolve } from "node:path";
import type { Project } from "#config";
import { disk, filesToJudge, realPath, since, staged } from "#files";
import type { Comparison } from "#files";
import { isInside, UsageError } from "#kernel";
import { judgeCommits } from "../judge/commits.ts";
import { judgeChange, judgeWrites } from "../judge/judge.ts";

export interface RangeOptions {
  /** Also runs the change rules, from the merge base with this ref to the working tree. */
  readonly since?: string | undefined;
  /** Checks the index, and runs the change rules and write gates from HEAD to it. */
  readonly staged?: boolean | undefined;
}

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

/** Renames are paired across the whole range, and then only what lies in `places` is reported. */
export async function judgeRange(
  project: Project,
  range: Comparison,
  places: string[],
  options: RangeOptions,
) {
  const { cwd } = project;
  const realPlaces = places.map(realPath);
  const isAsked = (file: string) =>
    places.some((place) => isInside(place, file)) ||
    realPlaces.some((place) => isInside(place, realPath(file)));

  const diagnostics = [
    ...(await judgeChange(
      project,
      { ...range, files: filesToJudge(range) },
      { via: "range", actor: "unknown" },
    )),
    ...(range.history && !options.staged ? await judgeCommits(project, range.history) : []),
  ];
  // A gate depends on how the work stands, which the index need not show.
  const written = options.staged ? range.files.filter(isAsked) : [];
  const gated = await judgeWrites(project.over(disk), written);
  return [...diagnostics.filter(({ path }) => isAsked(resolve(cwd, path))), ...gated];
}

// Tells the user what a run did not check, where that is likely to be a mistake in the config.
import { join } from "node:path";
import { findTargets } from "#config";
import type { Project, ProjectOptions, ResolvedConfig } from "#config";
import { disk } from "#files";
import type { Comparison } from "#git";
import { findChanges } from "#history";
import { count, listOf, packOf, UsageError } from "#kernel";
import type { ClaimOptions } from "./files.ts";
import type { Report } from "./report.ts";

const MAX_GLOBS = 4;

const HOW_TO_CLAIM = [
  `To check a folder of plain Markdown plans, put this in .planlintrc.yaml:
  plugins: [{ name: plans, documents: { plan: { files: ["docs/plans/*.md"], format: markdown } } }]`,
  { text: "Or choose a protocol with:", command: "planlint init --preset NAME" },
];

/** For a run that found no plan. The globs of a user's pack are always shown, since they may be wrong. */
export function whereItLooked({ workspaces }: Project, places: readonly string[]): string {
  const kinds = [...workspaces.keys()].flatMap(({ kinds, catalog }) =>
    kinds.flatMap(({ pack, globs }) =>
      globs.patterns.slice(0, 1).map((glob) => ({ pack, glob, isBuiltIn: catalog.isLazy(pack) })),
    ),
  );
  const isShort = new Set(kinds.map(({ glob }) => glob)).size <= MAX_GLOBS;
  const globs = new Set(
    kinds.flatMap(({ glob, isBuiltIn }) => (isShort || !isBuiltIn ? glob : [])),
  );
  const packs = new Set(kinds.flatMap(({ pack, glob }) => (globs.has(glob) ? [] : pack)));
  const names = listOf([...packs].sort());
  const wanted = [...globs, ...(packs.size > 0 ? [`the files of ${names}`] : [])];
  return `No plans were found in ${listOf(places, "or")}. Looked for ${wanted.join(", ")}.`;
}

/** With nothing configured, finding no plan most likely means the wrong folder, and does not pass. */
export async function noPlans(
  project: Project,
  places: readonly string[],
  skipped: Report["skipped"],
  { preset, allowUnmatched }: ProjectOptions & ClaimOptions,
  range?: Comparison,
): Promise<string> {
  const configs = [...project.workspaces.keys()];
  const note = whereItLooked(project, places);
  const chosen = [preset ?? []].flat().length > 0 || configs.some(({ file }) => file);
  if (allowUnmatched) return note;
  if (chosen) return note + (await packsLeftOff(project, places));
  if (isSetUp(project) || (range && (await findChanges(project, range)).length > 0)) return note;

  const hints = skipped.slice(0, 3).map(({ path, reason }) => `Skipped ${path}: ${reason}`);
  if (skipped.length > 3) hints.push(`Skipped ${skipped.length - 3} more.`);
  throw new UsageError(note, [...hints, HOW_TO_CLAIM]);
}

/** Whether a protocol's tool has made its folder here, so that the plans are still to come. */
function isSetUp({ configs, cwd }: Project): boolean {
  const signs = [...configs.builtins.packs.values()].flatMap((pack) => pack.signs ?? []);
  return signs.some((folder) => disk.stat(join(cwd, folder)));
}

async function packsLeftOff(project: Project, places: readonly string[]): Promise<string> {
  const withAll = project.varied({ withEveryPack: true }).over(project.tree);
  const packs = (await findTargets(withAll, places)).flatMap(
    ({ workspace, path }) => workspace.claim(path)?.kind.pack ?? [],
  );
  if (packs.length === 0) return "";
  const names = listOf(new Set(packs));
  return ` To check ${count(packs.length, "file")} there, add ${names} to "extends" or --preset.`;
}

/** A note for each of the user's packs whose rules are all for packs that are off. */
export function idlePacks({ workspaces }: Project): string[] {
  return [...new Set([...workspaces.keys()].flatMap(idlePacksIn))];
}

function idlePacksIn({ packs, catalog }: ResolvedConfig): string[] {
  return [...packs.keys()].flatMap((name) => {
    if (catalog.isLazy(name)) return [];
    const rules = [...catalog.pack(name).rules.values()];
    const needed = new Set(rules.flatMap(({ documents = name }) => [documents].flat().map(packOf)));
    if (needed.size === 0 || [...needed].some((pack) => packs.has(pack))) return [];
    return `No rule of ${name} was run. Add ${listOf(needed, "or")} to "extends" or --preset.`;
  });
}

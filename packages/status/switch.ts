import { dirname, join } from "node:path";
import { runCheck, withLists } from "#commands";
import type { Lists } from "#commands";
import { Project, ResolvedConfig } from "#config";
import { readCorpus } from "#corpus";
import type { Overview } from "#corpus";
import { decode, diffOf, disk, transact } from "#files";
import type { Tree } from "#files";
import { nearMiss, relativePath, UsageError } from "#kernel";

// `planlint switch`: new plans follow another protocol, and those under way stay checked.

export interface SwitchResult {
  /** The config, from the working directory. */
  readonly path: string;
  /** The keys that it needs. */
  readonly config: Lists;
  /** False in a dry run, and where the edit is left to the user. */
  readonly written: boolean;
  /** Undefined where the edit is left to the user. */
  readonly diff: string | undefined;
  /** The unfinished plans of the retired packs. */
  readonly inFlight: readonly Pick<Overview, "path" | "pack" | "title">[];
}

export async function switchTo(
  project: Project,
  preset: string,
  { dryRun = false }: { dryRun?: boolean },
): Promise<SwitchResult> {
  const config = await project.configAt();
  const { plans } = await readCorpus(project.movedTo(config.root), ["."], {});
  const lists = await listsFor(project, preset, new Set(plans.map(({ pack }) => pack)));
  const file = config.file ?? join(config.root, ".planlintrc.yaml");
  const plan = (tree: Tree) => {
    const source = tree.stat(file) && decode(tree.read(file));
    const text = withLists(file, source?.text ?? "", lists);
    const after = text && (source?.apply([{ range: [0, source.text.length], text }]) ?? text);
    return {
      isEditable: text !== undefined,
      writes: after && after !== source?.raw ? [{ file, before: source?.raw, after }] : [],
    };
  };
  const { isEditable, writes } = dryRun ? plan(disk) : await transact(dirname(file), plan);
  const inFlight = plans.filter(({ pack, finished }) => !finished && lists.retired?.includes(pack));
  return {
    path: relativePath(project.cwd, file),
    config: lists,
    written: isEditable && !dryRun,
    diff: isEditable ? diffOf(writes, project.cwd) : undefined,
    inFlight: inFlight.map(({ path, pack, title }) => ({
      path: relativePath(project.cwd, join(config.root, path)),
      pack,
      title,
    })),
  };
}

/** @param inUse The packs that have plans here. */
async function listsFor(
  project: Project,
  preset: string,
  inUse: ReadonlySet<string>,
): Promise<Lists> {
  const { builtins, options } = project.configs;
  const config = await project.configAt();
  const own = config.file === undefined ? {} : (config.layers.at(-1)?.config ?? {});
  const under = (name: string) =>
    Project.open(builtins, { ...options, cwd: config.root, preset: name }).configAt();
  const packsOf = ({ layers, file }: ResolvedConfig) =>
    (file === undefined ? layers : layers.slice(0, -1)).flatMap(({ packs }) =>
      packs.map(({ pack }) => pack.name),
    );
  const wanted = packsOf(await under(preset));
  const builtIn = builtins.presets.get(preset);
  if (builtIn && !(builtIn.plugins ?? builtIn.detect ?? builtIn.extends))
    throw new UsageError(
      `The preset ${preset} turns on no protocol.`,
      'Add it to "extends" by hand.',
    );

  // Decision records and scratch lists go with any protocol.
  const isProtocol = (name: string) => {
    const { pack, kinds } = config.catalog.pack(name);
    return (
      !pack.scratch &&
      [...kinds.values()].some(({ declaration }) => Object.keys(declaration.items ?? {}).length > 0)
    );
  };
  const old = [...new Set([...packsOf(config), ...(own.retired ?? [])])].filter(
    (name) => !wanted.includes(name),
  );
  const isProtocolPreset = (name: string) =>
    builtins.presets.has(name) && !builtins.presets.get(name)?.warningsAsErrors;
  const others = [own.extends ?? []]
    .flat()
    .filter((name) => name !== preset && !isProtocolPreset(name));
  const isChosen = (name: string) => config.packs.get(name)?.byDetection === false;
  const companions = old.filter(
    (name) => builtins.packs.has(name) && !isProtocol(name) && (inUse.has(name) || isChosen(name)),
  );
  const retired = old.filter((name) => isProtocol(name) && (inUse.has(name) || isChosen(name)));
  // A pack that took only the files that look like its own must not now take the lookalikes.
  const { skipped } = await runCheck(project.movedTo(config.root), { allowUnmatched: true });
  const workspace = await project.workspaceAt();
  const lookalikes = new Set(skipped.map(({ path }) => nearMiss(workspace, path, false)));
  const detect = [...companions, ...retired].filter((name) => lookalikes.has(name));
  const detected = (own.detect ?? []).flatMap((entry) => (typeof entry === "string" ? entry : []));
  return {
    extends: [preset, ...companions.filter((name) => !detect.includes(name)), ...others],
    ...((retired.length > 0 || own.retired) && { retired }),
    ...(detect.length > 0 && { detect: [...new Set([...detected, ...detect])] }),
  };
}

import { dirname, join } from "node:path";
import { runCheck, withLists } from "#commands";
import type { Lists } from "#commands";
import { Project, ResolvedConfig } from "#config";
import { readCorpus } from "#corpus";
import { decode, diffOf, disk, transact } from "#files";
import type { Tree } from "#files";
import { nearMiss, relativePath, UsageError } from "#kernel";

// `planlint switch`: new plans follow another protocol, and those under way stay checked.

export async function switchTo(project: Project, preset: string, { dryRun = false }) {
  const config = await project.configAt();
  const { plans } = await readCorpus(project.movedTo(config.root), ["."], {});
  const lists = await listsFor(project, preset, new Set(plans.map(({ pack }) => pack)));
  const file = config.file ?? join(config.root, ".planlintrc.yaml");
  const plan = (tree: Tree) => {
    const source = tree.stat(file) && decode(tree.read(file));
    const text = withLists(file, source?.text ?? "", lists);
    const after = text && (source?.apply([{ range: [0, source.text.length], text }]) ?? text);
    const writes = after && after !== source?.raw ? [{ file, before: source?.raw, after }] : [];
    return { isEditable: text !== undefined, writes };
  };
  const { isEditable, writes } = dryRun ? plan(disk) : await transact(dirname(file), plan);
  const inFlight = plans.filter(({ pack, finished }) => !finished && lists.retired?.includes(pack));
  return {
    /** The config, from the working directory, and the keys that it needs. */
    path: relativePath(project.cwd, file),
    config: lists,
    /** False in a dry run, and where the edit is left to the user. */
    written: isEditable && !dryRun,
    /** Undefined where the edit is left to the user. */
    diff: isEditable ? diffOf(writes, project.cwd) : undefined,
    /** The unfinished plans of the retired packs. */
    inFlight: inFlight.map(({ path, pack, title }) => ({
      path: relativePath(project.cwd, join(config.root, path)),
      pack,
      title,
    })),
  };
}

/** @param inUse The packs that have plans here. */
async function listsFor(project: Project, preset: string, inUse: Set<string>): Promise<Lists> {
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
  const kept = old.filter((name) => inUse.has(name) || isChosen(name));
  const companions = kept.filter((name) => builtins.packs.has(name) && !isProtocol(name));
  const retired = kept.filter(isProtocol);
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

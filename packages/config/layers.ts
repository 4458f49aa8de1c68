import { dirname, resolve } from "node:path";
import { isRecord, lazy, quote, relativePath, suggest, UsageError } from "#kernel";
import type { LazyPack, Pack } from "#kernel";
import { rejectViolations, validate } from "#schema";
import { CONFIG_SCHEMA } from "./config-schema.ts";
import type { Builtins, Config, Layer, PackUse, Variation } from "./config.ts";
import type { Loaded, Modules } from "./modules.ts";

const userPacks = lazy<typeof import("#user-packs")>("#user-packs");

/** Where a name was written. */
interface Origin {
  readonly source: string;
  readonly folder: string;
}

/** Flattens configs and what they extend into layers, the weakest first. */
export class LayerLoader {
  constructor(
    private readonly builtins: Builtins,
    private readonly modules: Modules,
  ) {}

  /** @param preset Replaces the config's own `extends`. */
  async load(loaded?: Loaded, preset?: Config["extends"]): Promise<Layer[]> {
    const flag = { source: "--preset", folder: this.modules.cwd };
    const own = loaded && this.read(loaded);
    const presets = [preset ?? []].flat();
    const inherited =
      own && presets.length === 0
        ? await this.extend(own.config.extends, own, [own.source])
        : await this.extend(presets, flag, []);

    const claimsFiles = inherited.some(({ packs }) => packs.some(({ pack }) => pack.documents));
    const fallback = claimsFiles ? [] : await this.extend(this.builtins.defaultPreset, flag, []);
    const below = [...fallback, ...inherited];
    return own ? [...below, await this.layer(own.config, own, below)] : below;
  }

  /** The chosen pack must be built in, or in one of `layers`. */
  withChoice(layers: readonly Layer[], { chosenPack, withEveryPack }: Variation): Layer[] {
    const builtIn = [...this.builtins.packs.values()];
    const used = layers.flatMap(({ packs }) => packs).map(({ pack }) => pack);
    const chosen = [...used, ...builtIn].find(({ name }) => name === chosenPack);
    const first = withEveryPack ? [commandLayer(builtIn, true)] : [];
    const last = chosen ? [commandLayer([chosen], false)] : [];
    return [...first, ...layers, ...last];
  }

  private read({ file, value }: Loaded): Origin & { config: Config } {
    const source = relativePath(this.modules.cwd, file);
    // In YAML, a key whose entries are all commented out is null.
    const config = isRecord(value)
      ? Object.fromEntries(Object.entries(value).filter(([, entry]) => entry !== null))
      : (value ?? {});
    rejectViolations(source, validate(CONFIG_SCHEMA, config));
    return { source, folder: dirname(file), config };
  }

  private async extend(names: Config["extends"], from: Origin, chain: string[]): Promise<Layer[]> {
    const layers: Layer[] = [];
    for (const name of [names ?? []].flat()) {
      const builtin = this.builtins.presets.get(name);
      const preset = builtin
        ? { source: `preset ${name}`, folder: from.folder, config: builtin }
        : this.read(await this.loadNamed("preset", name, from, this.builtins.presets.keys()));
      const longer = [...chain, preset.source];
      if (chain.includes(preset.source)) {
        throw new UsageError(`${from.source}: "extends" goes in a circle: ${longer.join(" → ")}.`);
      }
      layers.push(...(await this.extend(preset.config.extends, preset, longer)));
      layers.push(await this.layer(preset.config, preset, layers));
    }
    return layers;
  }

  private async layer(config: Config, origin: Origin, below: readonly Layer[]): Promise<Layer> {
    const inherited = below.flatMap((layer) => layer.packs);
    const packs: PackUse[] = [];
    for (const key of ["detect", "plugins"] as const) {
      for (const entry of config[key] ?? []) {
        const { pack, source } = await this.pack(entry, origin);
        const isRival = (use: PackUse) => use.pack.name === pack.name && use.pack !== pack;
        if (typeof entry !== "string" && packs.some(isRival)) {
          throw new UsageError(`${source}: two packs are named ${quote(pack.name)}.`);
        }
        packs.push({ pack, source, byDetection: key === "detect" });
      }
    }
    for (const name of config.retired ?? []) {
      // A retired pack stays on. One that is not built in has to be among the plugins.
      const pack = this.builtins.packs.get(name);
      const isOn = [...packs, ...inherited].some((use) => use.pack.name === name);
      if (pack && !isOn) packs.push({ pack, source: origin.source, byDetection: false });
    }
    return { source: origin.source, config: withTemplateFiles(config, origin.folder), packs };
  }

  private async pack(entry: string | Pack, from: Origin): Promise<Omit<PackUse, "byDetection">> {
    if (typeof entry !== "string")
      return { pack: userPacks().checkedPack(entry, from.source), source: from.source };
    const builtin = this.builtins.packs.get(entry);
    if (builtin) return { pack: builtin, source: from.source };
    const { file, value } = await this.loadNamed("pack", entry, from, this.builtins.packs.keys());
    const source = relativePath(this.modules.cwd, file);
    return { pack: userPacks().checkedPack(value, source), source };
  }

  private async loadNamed(what: string, name: string, from: Origin, builtin: Iterable<string>) {
    const file = this.modules.resolve(name, from.folder);
    if (file) return this.modules.load(file);
    throw new UsageError(
      `${from.source}: the ${what} ${quote(name)} was not found.`,
      name.startsWith(".")
        ? "A path starts at the folder of the file that names it, and includes its extension."
        : `${suggest(name, builtin)} An npm package must be installed, and a path starts with ./`,
    );
  }
}

function commandLayer(packs: readonly (Pack | LazyPack)[], byDetection: boolean): Layer {
  const source = "the command";
  return { source, config: {}, packs: packs.map((pack) => ({ pack, source, byDetection })) };
}

/** The file of a template is given from the folder of the config that names it. */
function withTemplateFiles(config: Config, folder: string): Config {
  const templates = Object.entries(config.templates ?? {}).map(([id, entry]) => {
    const own = typeof entry === "string" ? { file: entry } : entry;
    return [id, { ...own, ...(own.file && { file: resolve(folder, own.file) }) }] as const;
  });
  return { ...config, templates: Object.fromEntries(templates) };
}

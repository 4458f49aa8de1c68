import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Tree } from "#files";
import { cached, isInside, UsageError } from "#kernel";
import type { Builtins } from "./config.ts";
import { LayerLoader } from "./layers.ts";
import { CONFIG_NAMES, Modules } from "./modules.ts";
import type { Loaded } from "./modules.ts";
import { ResolvedConfig } from "./resolved-config.ts";

export interface ProjectOptions {
  /** By default, that of the process. */
  readonly cwd?: string | undefined;
  /** Replaces the `extends` of every config. */
  readonly preset?: string | readonly string[] | undefined;
  /** A config file that governs every file, in place of the nearest one. */
  readonly config?: string | undefined;
}

/** How a command changes every config for one run. */
export interface Variation {
  /** A pack that claims its files as if the config had chosen it by name. */
  readonly chosenPack?: string;
  /** Every built-in pack claims what it detects, as where there is no config. */
  readonly withEveryPack?: boolean;
  /** The absolute folders that hold the plans, in place of the packs' own. */
  readonly planFolders?: readonly string[];
}

/** What a finder has learnt, which its variations share. */
interface SharedCache {
  readonly nearest: Map<string, Promise<Loaded | undefined>>;
  readonly consulted: Set<string>;
}

/** Finds the config that governs a folder, and resolves each one once. */
export class ConfigFinder {
  readonly cwd: string;
  readonly modules: Modules;
  private readonly variation: Variation;
  private readonly cache: SharedCache;
  private readonly resolved = new Map<string, Promise<ResolvedConfig>>();

  constructor(
    readonly builtins: Builtins,
    readonly options: ProjectOptions,
    state: {
      variation?: Variation;
      tree?: Tree;
      cache?: SharedCache;
      mayRun?: ReadonlySet<string> | undefined;
    } = {},
  ) {
    this.cwd = resolve(options.cwd ?? ".");
    this.modules = new Modules(this.cwd, state.tree, state.mayRun);
    this.variation = state.variation ?? {};
    this.cache = state.cache ?? { nearest: new Map(), consulted: new Set() };
  }

  /** The folders whose contents have mattered so far, for a watcher. */
  get consulted(): Set<string> {
    return this.cache.consulted;
  }

  varied(variation = this.variation, cwd = this.cwd): ConfigFinder {
    const { builtins, options, cache } = this;
    return new ConfigFinder(builtins, { ...options, cwd }, { variation, cache });
  }

  /** The same finder with its configs as they are in a commit or the index. */
  readingFrom(tree: Tree, mayRun?: ReadonlySet<string>): ConfigFinder {
    return new ConfigFinder(this.builtins, this.options, {
      variation: this.variation,
      tree,
      mayRun,
    });
  }

  /** The config that governs the files in `folder`. */
  async configAt(folder: string): Promise<ResolvedConfig> {
    this.consulted.add(folder);
    const loaded = await this.find(folder);
    const root = this.rootOf(loaded, folder);
    return cached(this.resolved, `${root}\0${loaded?.file ?? ""}`, async () => {
      const { chosenPack, withEveryPack, planFolders } = this.variation;
      const presets = [this.options.preset ?? []].flat();
      const loader = this.layerLoader();
      const layers = await loader.load(loaded, presets.length > 0 ? presets : undefined);
      const others = withEveryPack ? [loader.detectingAll()] : [];
      const all = [...others, ...layers, ...loader.choosing(chosenPack, layers)];
      const read = (name: string) => this.modules.textIfAny(join(root, name));
      return new ResolvedConfig(root, loaded?.file, all, this.builtins, { planFolders, read });
    });
  }

  /** The config of the working directory or, if that lacks the pack, of a path among `words`. */
  async configWith(pack: string, words: readonly string[]): Promise<ResolvedConfig> {
    const own = await this.configAt(this.cwd);
    if (own.catalog.outlines.has(pack)) return own;
    const path = words.map((word) => resolve(this.cwd, word)).find((file) => existsSync(file));
    const nested = path === undefined ? own : await this.configAt(path);
    return nested.catalog.outlines.has(pack) ? nested : own;
  }

  /** What applies where there is no config. */
  async defaultConfig(): Promise<ResolvedConfig> {
    const loader = this.layerLoader();
    const layers = await loader.load(undefined, undefined);
    return new ResolvedConfig(this.cwd, undefined, layers, this.builtins);
  }

  /** A config passed by path may live anywhere, so its folder is a root only by the usual name. */
  private rootOf(loaded: Loaded | undefined, folder: string): string {
    if (!loaded || !CONFIG_NAMES.includes(basename(loaded.file))) return this.cwd;
    return isInside(dirname(loaded.file), folder) ? dirname(loaded.file) : this.cwd;
  }

  private find(folder: string): Promise<Loaded | undefined> {
    const { config } = this.options;
    if (config !== undefined) return cached(this.cache.nearest, "", () => this.loadNamed(config));
    return cached(this.cache.nearest, folder, async () => {
      const parent = dirname(folder);
      const own = this.modules.configIn(folder);
      if (isInside(this.cwd, folder)) this.consulted.add(folder);
      if (own !== undefined) return this.load(own);
      return parent === folder ? undefined : this.find(parent);
    });
  }

  private layerLoader(): LayerLoader {
    return new LayerLoader(this.builtins, this.cwd, {
      resolve: (name, folder) => this.modules.resolve(name, folder),
      load: (file) => this.load(file),
    });
  }

  private loadNamed(config: string): Promise<Loaded> {
    const file = resolve(this.cwd, config);
    if (!existsSync(file)) throw new UsageError(`The config ${config} does not exist.`);
    return this.load(file);
  }

  private load(file: string): Promise<Loaded> {
    this.consulted.add(dirname(file));
    return this.modules.load(file);
  }
}

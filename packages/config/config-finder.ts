import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { disk } from "#files";
import type { Tree } from "#files";
import { cached, isInside, UsageError } from "#kernel";
import type { Builtins, Variation } from "./config.ts";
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

/** Finds the config that governs a folder, and resolves each one once. */
export class ConfigFinder {
  readonly cwd: string;
  private readonly loader: LayerLoader;
  private readonly resolved = new Map<string, Promise<ResolvedConfig>>();

  /** @param nearest The config of each folder, which the variations of a finder share. */
  constructor(
    readonly builtins: Builtins,
    readonly options: ProjectOptions,
    readonly modules = new Modules(resolve(options.cwd ?? ".")),
    private readonly variation: Variation = {},
    private readonly nearest = new Map<string, Promise<Loaded | undefined>>(),
  ) {
    this.cwd = modules.cwd;
    this.loader = new LayerLoader(builtins, modules);
  }

  varied(variation = this.variation, cwd = this.cwd): ConfigFinder {
    const modules = new Modules(cwd, disk, undefined, this.modules.consulted);
    return new ConfigFinder(this.builtins, this.options, modules, variation, this.nearest);
  }

  /** The same finder with its configs as they are in a commit or the index. */
  readingFrom(tree: Tree, mayRun?: ReadonlySet<string>): ConfigFinder {
    const modules = new Modules(this.cwd, tree, mayRun);
    return new ConfigFinder(this.builtins, this.options, modules, this.variation);
  }

  /** The config that governs the files in `folder`. */
  async configAt(folder: string): Promise<ResolvedConfig> {
    this.modules.consulted.add(folder);
    const loaded = await this.find(folder);
    const root = this.rootOf(loaded, folder);
    return cached(this.resolved, `${root}\0${loaded?.file ?? ""}`, async () => {
      const { loader, options, variation, builtins } = this;
      const layers = loader.withChoice(await loader.load(loaded, options.preset), variation);
      const read = (name: string) => this.modules.textIfAny(join(root, name));
      return new ResolvedConfig(root, loaded?.file, layers, builtins, { ...variation, read });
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
    return new ResolvedConfig(this.cwd, undefined, await this.loader.load(), this.builtins);
  }

  /** A config passed by path may live anywhere, so its folder is a root only by the usual name. */
  private rootOf(loaded: Loaded | undefined, folder: string): string {
    if (!loaded || !CONFIG_NAMES.includes(basename(loaded.file))) return this.cwd;
    return isInside(dirname(loaded.file), folder) ? dirname(loaded.file) : this.cwd;
  }

  private find(folder: string): Promise<Loaded | undefined> {
    const { config } = this.options;
    if (config !== undefined) return cached(this.nearest, "", () => this.loadNamed(config));
    return cached(this.nearest, folder, async () => {
      const parent = dirname(folder);
      const own = this.modules.configIn(folder);
      if (isInside(this.cwd, folder)) this.modules.consulted.add(folder);
      if (own !== undefined) return this.modules.load(own);
      return parent === folder ? undefined : this.find(parent);
    });
  }

  private loadNamed(config: string): Promise<Loaded> {
    const file = resolve(this.cwd, config);
    if (!existsSync(file)) throw new UsageError(`The config ${config} does not exist.`);
    return this.modules.load(file);
  }
}

import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { UsageError } from "../errors.ts";
import { Repositories } from "../files/git.ts";
import { isInside } from "../files/paths.ts";
import type { Tree } from "../files/tree.ts";
import { cached } from "../memoize.ts";
import { LayerLoader } from "./layers.ts";
import type { Builtins } from "./layers.ts";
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

/** How a command bends every config for one run. */
interface Variation {
  readonly favoured?: string;
  readonly planFolders?: readonly string[];
  /** Where configs are read from, in place of the disk. */
  readonly tree?: Tree;
}

/** One run's view of the configs and repositories around a working directory. */
export class Project {
  readonly cwd: string;
  readonly modules: Modules;
  repositories = new Repositories();
  /** The folders whose contents have mattered so far, for a watcher. */
  consulted = new Set<string>();
  private nearest = new Map<string, Promise<Loaded | undefined>>();
  private readonly resolved = new Map<string, Promise<ResolvedConfig>>();

  constructor(
    readonly builtins: Builtins,
    readonly options: ProjectOptions = {},
    private readonly variation: Variation = {},
  ) {
    this.cwd = resolve(options.cwd ?? ".");
    this.modules = new Modules(this.cwd, variation.tree);
  }

  /** The same project with one pack chosen by name, as it is by running one of its actions. */
  favouring(pack: string): Project {
    return this.varied({ favoured: pack });
  }

  /** The same project with its plans in these absolute folders, and nowhere else. */
  withPlansIn(planFolders: readonly string[]): Project {
    return this.varied({ planFolders });
  }

  /** The same project, seen from another working directory. */
  movedTo(cwd: string): Project {
    return this.varied(this.variation, resolve(this.cwd, cwd));
  }

  /** The same project with its configs as they are in a commit or the index. */
  configuredBy(tree: Tree): Project {
    const project = new Project(this.builtins, this.options, { ...this.variation, tree });
    project.repositories = this.repositories;
    return project;
  }

  /** The config that governs the files in `folder`. */
  async configAt(folder: string): Promise<ResolvedConfig> {
    this.consulted.add(folder);
    const loaded = await this.find(folder);
    const root = this.rootOf(loaded, folder);
    return cached(this.resolved, `${root}\0${loaded?.file ?? ""}`, async () => {
      const { favoured, planFolders } = this.variation;
      const presets = [this.options.preset ?? []].flat();
      const loader = this.layerLoader();
      const layers = await loader.load(loaded, presets.length > 0 ? presets : undefined);
      const all = [...layers, ...loader.choosing(favoured, layers)];
      return new ResolvedConfig(root, loaded?.file, all, this.builtins, planFolders);
    });
  }

  /** The config of the working directory or, if that lacks the pack, of a path among `words`. */
  async configWith(pack: string, words: readonly string[]): Promise<ResolvedConfig> {
    const own = await this.configAt(this.cwd);
    if (own.catalog.packs.has(pack)) return own;
    const path = words.map((word) => resolve(this.cwd, word)).find((file) => existsSync(file));
    const nested = path === undefined ? own : await this.configAt(path);
    return nested.catalog.packs.has(pack) ? nested : own;
  }

  /** What applies where there is no config. */
  async defaultConfig(): Promise<ResolvedConfig> {
    const loader = this.layerLoader();
    const layers = await loader.load(undefined, undefined);
    return new ResolvedConfig(this.cwd, undefined, layers, this.builtins);
  }

  private varied(variation: Variation, cwd = this.cwd): Project {
    const project = new Project(this.builtins, { ...this.options, cwd }, variation);
    project.nearest = this.nearest;
    project.consulted = this.consulted;
    return project;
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

import { dirname, join, resolve } from "node:path";
import type { Project } from "../config/project.ts";
import type { ResolvedConfig } from "../config/resolved-config.ts";
import { UsageError } from "../errors.ts";
import { Discovery } from "../files/discovery.ts";
import { compareText, isInside, relativePath } from "../files/paths.ts";
import { disk } from "../files/tree.ts";
import type { Tree } from "../files/tree.ts";
import { WorkspaceFiles } from "../files/workspace-files.ts";
import { cached } from "../memoize.ts";
import { Engine } from "./engine.ts";

/** A file to look at, with the engine of the workspace that governs it. */
export interface Target {
  readonly engine: Engine;
  /** From the workspace root. */
  readonly path: string;
  /** From the working directory. */
  readonly shown: string;
  /** Whether the user named this very file. */
  readonly named: boolean;
}

/** Turns the paths that a user gives into targets, across as many workspaces as they span. */
export class Targets {
  /** One for each config that was met. */
  readonly engines = new Map<ResolvedConfig, Engine>();

  constructor(
    readonly project: Project,
    readonly tree: Tree,
  ) {}

  async engineAt(folder: string): Promise<Engine> {
    const config = await this.project.configAt(folder);
    return cached(this.engines, config, () => {
      return new Engine(new WorkspaceFiles(this.project, config, this.tree));
    });
  }

  /** The file need not exist. */
  async ofFile(file: string, named: boolean): Promise<Target> {
    const engine = await this.engineAt(dirname(file));
    return this.target(engine, engine.workspace.nameOf(file), named);
  }

  /** Whether a walk from the working directory stays out, so that no config there is loaded. */
  async isPassedOver(file: string): Promise<boolean> {
    const { root, config } = (await this.engineAt(this.project.cwd)).workspace;
    const path = relativePath(root, file);
    return (
      isInside(root, file) && (config.ignore.match(path) || /(?:^|\/)node_modules\//.test(path))
    );
  }

  /** Sorted by path, each file once. */
  async find(paths: readonly string[]): Promise<Target[]> {
    const found = new Map<string, Target>();
    for (const path of paths) {
      const absolute = resolve(this.project.cwd, path);
      // A folder with nothing staged is not in the index, and is no mistake.
      const onDisk = disk.stat(absolute);
      const facts = this.tree.stat(absolute) ?? (onDisk?.type === "folder" ? onDisk : undefined);
      if (!facts) throw new UsageError(`${path} does not exist.`);
      const targets =
        facts.type === "folder" ? await this.below(absolute) : [await this.named(absolute)];
      for (const target of targets) {
        if (target.named || !found.has(target.shown)) found.set(target.shown, target);
      }
    }
    return [...found.values()].sort((a, b) => compareText(a.shown, b.shown));
  }

  /** A config further in does not undo the `ignore` of one further out. */
  private async ignoring(path: string): Promise<Engine | undefined> {
    let folder = this.project.cwd;
    for (const name of isInside(folder, path) ? relativePath(folder, path).split("/") : []) {
      const engine = await this.engineAt(folder);
      const { root, config } = engine.workspace;
      folder = join(folder, name);
      const { ignore } = config;
      if (name && !ignore.hasExceptions && ignore.match(relativePath(root, folder))) return engine;
    }
    return undefined;
  }

  private async named(file: string): Promise<Target> {
    const engine = await this.ignoring(dirname(file));
    return engine
      ? this.target(engine, engine.workspace.nameOf(file), true)
      : this.ofFile(file, true);
  }

  private async below(folder: string): Promise<Target[]> {
    if (await this.ignoring(folder)) return [];
    const engine = await this.engineAt(folder);
    const { config, root } = engine.workspace;
    const start = engine.workspace.absolute(engine.workspace.nameOf(folder));
    const { files, nestedRoots } = new Discovery(this.project, config, this.tree, start);
    let targets = files.map((file) => this.target(engine, relativePath(root, file), false));
    for (const nested of nestedRoots) targets = targets.concat(await this.below(nested));
    return targets;
  }

  private target(engine: Engine, path: string, named: boolean): Target {
    return { engine, path, shown: engine.workspace.show(path), named };
  }
}

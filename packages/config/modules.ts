// Finds and loads the files that configs, presets and packs are written in.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, extname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { decode, disk, readSource } from "#files";
import type { Tree } from "#files";
import {
  adviceIn,
  isRecord,
  lazy,
  messageOf,
  relativePath,
  SourceCode,
  stackOf,
  UsageError,
} from "#kernel";
import { parseYaml } from "#schema";
import { prepareToRun } from "./runtime.ts";

const jsonc = lazy<typeof import("jsonc-parser")>("jsonc-parser");
const cosmiconfig = lazy<typeof import("cosmiconfig/dist/Explorer.js")>(
  "cosmiconfig/dist/Explorer.js",
);
const importResolver = lazy<typeof import("import-meta-resolve")>("import-meta-resolve");

export const CONFIG_NAMES = [
  "planlint.config.ts",
  "planlint.config.js",
  "planlint.config.mjs",
  ".planlintrc.yaml",
  ".planlintrc.yml",
  ".planlintrc.json",
  "package.json",
];

export interface Loaded {
  readonly file: string;
  readonly value: unknown;
}

const CODE = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
const DATA = [".yaml", ".yml", ".json"];

export function isCode(file: string): boolean {
  return CODE.includes(extname(file));
}

/** Data comes from `tree`, which may be a commit or the index. Code can only run from the disk. */
export class Modules {
  /** The absolute paths of the files that were loaded. */
  readonly loaded = new Set<string>();

  /**
   * @param cwd Errors name files from here.
   * @param mayRun The only code that may be loaded. By default, any.
   * @param consulted The folders whose contents have mattered so far, for a watcher.
   */
  constructor(
    readonly cwd: string,
    private readonly tree: Tree = disk,
    private readonly mayRun?: ReadonlySet<string>,
    readonly consulted = new Set<string>(),
  ) {}

  /** The config file of `folder` itself. A caller that has listed the folder passes its `names`. */
  configIn(folder: string, names: readonly string[] = CONFIG_NAMES): string | undefined {
    return CONFIG_NAMES.filter((name) => names.includes(name))
      .map((name) => join(folder, name))
      .find((file) => this.isFile(file) && (!isManifest(file) || this.mentionsConfig(file)));
  }

  /** The file that a path or an npm package name stands for, seen from `folder`. */
  resolve(specifier: string, folder: string): string | undefined {
    const path = resolve(folder, specifier);
    const exists = this.treeOf(path).stat(path) !== undefined;
    if (specifier.startsWith(".") || isAbsolute(specifier) || (extname(path) && exists)) {
      return exists ? path : undefined;
    }
    try {
      const file = fileURLToPath(
        importResolver().resolve(specifier, pathToFileURL(join(folder, "_")).href),
      );
      return disk.stat(file) && file;
    } catch {
      return undefined;
    }
  }

  async load(file: string): Promise<Loaded> {
    this.consulted.add(dirname(file));
    if (![...CODE, ...DATA].includes(extname(file)) || !this.isFile(file)) {
      throw new UsageError(
        `${relativePath(this.cwd, file)} is not a file that planlint can load.`,
        "Use a TypeScript, JavaScript, YAML or JSON file.",
      );
    }
    const value = await this.read(file);
    // cosmiconfig is slow to load, and adds nothing to other files. It cannot read from a commit.
    const hasParts = isManifest(file) || (isRecord(value) && "$import" in value);
    if (!hasParts || !disk.stat(file)) return { file, value };

    // The function cosmiconfig() would first run `.config/config.js`, which is some other tool's.
    const explorer = new (cosmiconfig().Explorer)({
      moduleName: "planlint",
      searchPlaces: [],
      loaders: { default: (path) => this.read(path) },
      mergeImportArrays: true,
      transform: (result) => result,
    });
    return { file, value: (await explorer.load(file))?.config };
  }

  private async read(file: string): Promise<unknown> {
    if (isCode(file) && this.mayRun?.has(file) === false)
      throw new UsageError(
        `${relativePath(this.cwd, file)} is not run before the config that names it is saved.`,
      );
    this.loaded.add(file);
    try {
      return isCode(file)
        ? await importDefault(file)
        : parseData(file, decode(this.tree.read(file)).text);
    } catch (error) {
      const message = `${relativePath(this.cwd, file)} cannot be loaded: ${messageOf(error)}`;
      throw new UsageError(message, stackOf(error) ?? adviceIn(error));
    }
  }

  /** A broken `package.json` that holds no config is not planlint's to report. */
  private mentionsConfig(manifest: string): boolean {
    let text = "";
    try {
      // This is only a search. A config that is found is then decoded strictly.
      text = new TextDecoder().decode(this.tree.read(manifest));
      const { planlint = null } = JSON.parse(text) as { planlint?: unknown };
      return planlint !== null;
    } catch {
      return /"planlint"\s*:\s*\{/.test(text);
    }
  }

  textIfAny(file: string): string | undefined {
    const source = readSource(this.tree, file);
    if (!source || source instanceof SourceCode) return source?.text;
    throw new UsageError(`${relativePath(this.cwd, file)}: ${source.message}`, source.hint);
  }

  private isFile(file: string): boolean {
    return this.treeOf(file).stat(file)?.type === "file";
  }

  private treeOf(file: string): Tree {
    return isCode(file) ? disk : this.tree;
  }
}

function isManifest(file: string): boolean {
  return basename(file) === "package.json";
}

/** Runs a config or pack that is written as code. */
async function importDefault(file: string): Promise<unknown> {
  await prepareToRun(file);
  // A server outlives edits to the file, so both module caches are stepped around.
  Reflect.deleteProperty(createRequire(file).cache, file);
  const url = `${pathToFileURL(file).href}?modified=${statSync(file).mtimeMs}`;
  const { default: exported } = (await import(url)) as { default?: Record<string, unknown> | null };
  if (exported === undefined) throw new Error("it has no default export.");
  // In a CommonJS project, `export default` arrives wrapped once more.
  return exported?.__esModule ? exported.default : exported;
}

/** JSON is YAML too, so one reader gives both the same messages. npm allows a repeated key. */
function parseData(file: string, text: string): unknown {
  if (isManifest(file)) return JSON.parse(text);
  const isJson = extname(file) === ".json";
  const source = new SourceCode(isJson ? jsonc().stripComments(text, " ") : text);
  const result = parseYaml(source.text);
  if ("value" in result) return result.value;
  const isEscape = !isJson && result.error.includes("escape");
  const advice = isEscape ? " To keep a backslash, use single quotes." : "";
  throw new Error(`${result.error} on line ${source.locate(result.offset).line}.${advice}`);
}

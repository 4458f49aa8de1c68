// Finds and loads the files that configs, presets and packs are written in.
import { existsSync, readFileSync, statSync } from "node:fs";
import { extname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cosmiconfig } from "cosmiconfig";
import { resolve as resolveImport } from "import-meta-resolve";
import { messageOf, UsageError } from "../errors.ts";
import { relativePath } from "../files/paths.ts";
import { SourceCode } from "../text/source-code.ts";
import { parseYaml } from "../text/yaml.ts";
import { importDefault } from "./import-default.ts";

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

/**
 * Whether a folder has a config. Most have none, and asking this first spares them the start-up
 * cost of cosmiconfig, and spares a run the failure on some unrelated, broken `package.json`.
 */
export function hasConfig(folder: string, names: readonly string[] = CONFIG_NAMES): boolean {
  return names.some((name) => {
    const file = join(folder, name);
    if (!CONFIG_NAMES.includes(name) || !existsSync(file)) return false;
    return name !== "package.json" || mentionsConfig(file);
  });
}

function mentionsConfig(manifest: string): boolean {
  let text = "";
  try {
    text = readFileSync(manifest, "utf8");
    return "planlint" in JSON.parse(text);
  } catch {
    return /"planlint"\s*:\s*\{/.test(text);
  }
}

/** The config in `folder` itself. Errors name files relative to `cwd`. */
export async function searchConfig(folder: string, cwd: string): Promise<Loaded | undefined> {
  const found = await explorer(cwd).search(folder);
  return found ? { file: found.filepath, value: found.config } : undefined;
}

export async function loadFile(file: string, cwd: string): Promise<Loaded> {
  if (![...CODE, ...DATA].includes(extname(file)) || !statSync(file).isFile()) {
    const hint = "Use a TypeScript, JavaScript, YAML or JSON file.";
    throw new UsageError(`${relativePath(cwd, file)} is not a file that planlint can load.`, hint);
  }
  return { file, value: (await explorer(cwd).load(file))?.config };
}

/** The file that a path or an npm package name stands for, seen from `folder`. */
export function resolveModule(specifier: string, folder: string): string | undefined {
  const path = resolve(folder, specifier);
  if (specifier.startsWith(".") || isAbsolute(specifier) || (extname(path) && existsSync(path))) {
    return existsSync(path) ? path : undefined;
  }
  try {
    const file = fileURLToPath(resolveImport(specifier, pathToFileURL(join(folder, "_")).href));
    return existsSync(file) ? file : undefined;
  } catch {
    return undefined;
  }
}

function explorer(cwd: string) {
  const loader = async (file: string, content: string): Promise<unknown> => {
    try {
      return CODE.includes(extname(file)) ? await importDefault(file) : parseData(content);
    } catch (error) {
      throw new UsageError(`${relativePath(cwd, file)} cannot be loaded: ${messageOf(error)}`);
    }
  };
  return cosmiconfig("planlint", {
    searchPlaces: CONFIG_NAMES,
    ignoreEmptySearchPlaces: false,
    loaders: Object.fromEntries([...CODE, ...DATA].map((extension) => [extension, loader])),
  });
}

/** JSON is YAML too, so one reader gives both the same messages. */
function parseData(content: string): unknown {
  const source = new SourceCode(content);
  const result = parseYaml(source.text);
  if ("value" in result) return result.value;
  throw new Error(`${result.error} on line ${source.locate(result.offset).line}.`);
}

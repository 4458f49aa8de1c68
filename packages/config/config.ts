import type { Format, LazyPack, Pack, Settings, Severity } from "#kernel";

/** A built-in preset may leave a severity undefined, to set only the options. */
export type RuleEntries = Readonly<
  Record<string, Severity | readonly [Severity | undefined, Settings?]>
>;

/** A config as people write it. A preset is one too. */
export interface Config {
  /** Built-in presets, paths or npm packages. Later ones win. */
  readonly extends?: string | readonly string[];
  /** Packs that claim files by path alone: built-in names, paths, npm packages or objects. */
  readonly plugins?: readonly (string | Pack)[];
  /** Packs that claim a file only when its content looks like theirs. */
  readonly detect?: readonly (string | Pack)[];
  /** Packs whose plans are still checked, and in which no new plan may be started. */
  readonly retired?: readonly string[];
  readonly rules?: RuleEntries;
  readonly settings?: Readonly<Record<string, Settings>>;
  /** By a template's ID: the file that replaces its body, and perhaps another path for what it makes. */
  readonly templates?: Readonly<
    Record<string, string | { readonly file?: string; readonly path?: string }>
  >;
  readonly ignore?: readonly string[];
  readonly overrides?: readonly {
    readonly files: string | readonly string[];
    readonly rules: RuleEntries;
  }[];
  readonly warningsAsErrors?: boolean;
  /** In bytes. */
  readonly maxFileSize?: number;
}

/** Returns its argument. It exists to type a config. */
export function defineConfig(config: Config): Config {
  return config;
}

/** What ships with planlint. The other packages are handed this, and so know no protocol or format. */
export interface Builtins {
  readonly formats: ReadonlyMap<string, () => Format>;
  readonly packs: ReadonlyMap<string, LazyPack>;
  /** The rules that are for the plans of every pack. Their IDs start with `planlint/`. */
  readonly shared: LazyPack;
  readonly presets: ReadonlyMap<string, Config>;
  /** By rule: words of its messages as a baseline may have them, and as they are now. */
  readonly reworded: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** It applies where there is no config, or the config's presets turn on no pack. */
  readonly defaultPreset: string;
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

export interface PackUse {
  readonly pack: Pack | LazyPack;
  /** The pack's file, or else the config that holds or names it. */
  readonly source: string;
  readonly byDetection: boolean;
}

/** One config or preset, with its packs loaded. */
export interface Layer {
  /** As the user knows it: a path, or `preset strict`. */
  readonly source: string;
  readonly config: Config;
  readonly packs: readonly PackUse[];
}

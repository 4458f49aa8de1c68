import { join } from "node:path";
import {
  cached,
  defaultsOf,
  fillPlaceholders,
  Globs,
  packOf,
  placeholdersIn,
  relativePath,
} from "#kernel";
import type { ActiveKind, ConfiguredRule, KnownKind, RootReader, Settings } from "#kernel";
import { missingFields, rejectViolations } from "#schema";
import type { Violation } from "#schema";
import { appliesTo, Catalog, SHARED } from "./catalog.ts";
import { configViolations } from "./config-violations.ts";
import type { Builtins, Config, Layer, RuleEntries, Variation } from "./config.ts";

const DEFAULT_MAX_FILE_SIZE = 4 * 1024 * 1024;

/** A value, with the config or preset that it came from. */
export interface Sourced<Value> {
  readonly value: Value;
  readonly source: string;
}

/** The sum of a workspace's layers. Building it checks every name that they use. */
export class ResolvedConfig {
  readonly catalog: Catalog;
  /** The packs that are on. */
  readonly packs = new Map<string, { byDetection: boolean; source: string }>();
  /** In the order in which they may claim a file. */
  readonly kinds: readonly ActiveKind[];
  /** The fixed folders at the start of their globs, as absolute paths. */
  readonly ownFolders: readonly string[];
  readonly retired: ReadonlySet<string>;
  readonly ignore: Globs;
  readonly warningsAsErrors: Sourced<boolean>;
  readonly maxFileSize: Sourced<number>;
  private readonly overrides;
  private readonly settings = new Map<string, Settings>();
  private readonly ruleSets = new Map<string, ReadonlyMap<string, ConfiguredRule>>();
  private readonly ruleLists = new Map<string, readonly ConfiguredRule[]>();

  constructor(
    readonly root: string,
    /** The config's own file, where there is one. */
    readonly file: string | undefined,
    readonly layers: readonly Layer[],
    builtins: Builtins,
    private readonly places: Variation & { readonly read?: RootReader } = {},
  ) {
    const uses = layers.flatMap((layer) => layer.packs);
    this.catalog = new Catalog(builtins, uses);
    for (const { source, config, packs } of layers) {
      rejectViolations(source, configViolations(config, this.catalog));
      for (const { pack, byDetection } of packs) {
        const chosenByName = this.packs.get(pack.name)?.byDetection === false;
        if (!chosenByName) this.packs.set(pack.name, { byDetection, source });
      }
    }

    this.overrides = layers.flatMap(({ config, source }) =>
      (config.overrides ?? []).map(({ files, rules }) => {
        return { files: Globs.withContents([files].flat()), rules, source: `${source} overrides` };
      }),
    );

    rejectViolations(layers.at(-1)?.source ?? "", this.missingValues());
    this.retired = new Set(layers.flatMap(({ config }) => config.retired ?? []));
    this.kinds = this.activeKinds();
    const folders = this.kinds.flatMap(({ base, globs }) => (base ? [] : globs.folders));
    this.ownFolders = [...new Set(folders)].map((folder) => join(root, folder));
    this.ignore = Globs.withContents(layers.flatMap(({ config }) => config.ignore ?? []));
    this.warningsAsErrors = this.last((config) => config.warningsAsErrors, false);
    this.maxFileSize = this.last((config) => config.maxFileSize, DEFAULT_MAX_FILE_SIZE);
  }

  settingsOf(pack: string): Settings {
    return cached(this.settings, pack, () =>
      this.layers.reduce(
        (settings, { config }) => ({ ...settings, ...config.settings?.[pack] }),
        defaultsOf(this.catalog.outlines.get(pack)?.settings),
      ),
    );
  }

  /** The rules of these packs, if they are on, after the overrides that match `path`. */
  rulesOf(packs: (name: string) => boolean, path?: string): ConfiguredRule[] {
    const names = [...this.catalog.outlines.keys()].filter((name) => this.packs.has(name));
    return [...names, SHARED]
      .filter(packs)
      .flatMap((name) => [...this.configured(name, path).values()]);
  }

  /** Undefined where there is no such rule, or its pack is not on. */
  rule(id: string, path?: string): ConfiguredRule | undefined {
    const pack = packOf(id);
    return pack === SHARED || this.packs.has(pack)
      ? this.configured(pack, path).get(id)
      : undefined;
  }

  /** The rules that run on a document. */
  rulesFor(path: string, kind: KnownKind): readonly ConfiguredRule[] {
    return cached(this.ruleLists, `${kind.id} ${this.overridesAt(path).join()}`, () =>
      this.rulesOf((name) => name === kind.pack || !this.catalog.isLazy(name), path).filter(
        ({ rule, severity }) => severity !== "off" && appliesTo(rule, kind),
      ),
    );
  }

  /** The value of the strongest layer that has one. */
  last<Value>(pick: (config: Config) => Value | undefined, fallback: Value): Sourced<Value> {
    for (const { config, source } of this.layers.toReversed()) {
      const value = pick(config);
      if (value !== undefined) return { value, source };
    }
    return { value: fallback, source: "default" };
  }

  private configured(pack: string, path?: string): ReadonlyMap<string, ConfiguredRule> {
    const matching = this.overridesAt(path);
    return cached(this.ruleSets, `${pack} ${matching.join()}`, () => {
      const rules = new Map<string, ConfiguredRule>();
      for (const [id, rule] of this.catalog.pack(pack).rules) {
        const { severity = "error" } = rule;
        const options = defaultsOf(rule.options);
        rules.set(id, { id, pack, rule, severity, options, source: "default" });
      }
      for (const { config, source } of this.layers) configure(rules, config.rules ?? {}, source);
      for (const override of this.overrides.filter((_, index) => matching.includes(index))) {
        configure(rules, override.rules, override.source);
      }
      return rules;
    });
  }

  private overridesAt(path: string | undefined): number[] {
    if (path === undefined) return [];
    return this.overrides.flatMap(({ files }, index) => (files.match(path) ? [index] : []));
  }

  /** A user's packs go first, and then those that are chosen by name. Among equals, later ones win. */
  private activeKinds(): ActiveKind[] {
    const rank = ([name, { byDetection }]: [string, { byDetection: boolean }]) =>
      Number(byDetection) + (this.catalog.isLazy(name) ? 2 : 0);
    const packs = [...this.packs].toReversed().toSorted((a, b) => rank(a) - rank(b));
    const kinds = packs.flatMap(([pack, { byDetection }]) =>
      [...this.catalog.kinds.values()]
        .filter((kind) => kind.pack === pack)
        .map((kind) => ({ ...kind, byDetection, globs: this.globsOf(kind) })),
    );
    return kinds.sort((a, b) => Number(a.fallback ?? false) - Number(b.fallback ?? false));
  }

  private globsOf({ pack, files, base, inFolder }: KnownKind): Globs {
    const { planFolders, read } = this.places;
    const settings = this.settingsOf(pack);
    const globs = new Globs(
      typeof files === "function"
        ? files(settings, read)
        : files.flatMap((glob) => withSetting(glob, settings)),
    );
    if (!planFolders || base) return globs;
    const folders = planFolders.map((folder) => relativePath(this.root, folder));
    return globs.movedTo(folders, inFolder);
  }

  /** One layer may give what another leaves out, so this is asked of their sum. */
  private *missingValues(): Generator<Violation> {
    for (const name of this.packs.keys()) {
      const { settings = {} } = this.catalog.outlines.get(name) ?? {};
      yield* missingFields(settings, this.settingsOf(name), ["settings", name]);
    }
    const usersRules = this.rulesOf((name) => name !== SHARED && !this.catalog.isLazy(name));
    for (const { id, rule, severity, options } of usersRules) {
      if (severity !== "off") yield* missingFields(rule.options ?? {}, options, ["rules", id]);
    }
  }
}

/** `{{name}}` in a glob stands for a setting. One that is a list gives a glob for each of its entries. */
function withSetting(glob: string, settings: Settings): string[] {
  const [name] = placeholdersIn(glob);
  if (name === undefined) return [glob];
  const values = [settings[name] ?? []].flat();
  return values.map((value) => fillPlaceholders(glob, { ...settings, [name]: value }, String));
}

/** A later entry replaces the severity, and only those options that it names. */
function configure(rules: Map<string, ConfiguredRule>, entries: RuleEntries, source: string): void {
  for (const [id, entry] of Object.entries(entries)) {
    const earlier = rules.get(id);
    if (!earlier) continue;
    const [severity, own] = typeof entry === "string" ? [entry] : entry;
    const options = { ...earlier.options, ...own };
    rules.set(id, { ...earlier, ...(severity && { severity, isSet: true }), options, source });
  }
}

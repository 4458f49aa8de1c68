import { join } from "node:path";
import { cached } from "../memoize.ts";
import type { Settings } from "../pack/document.ts";
import type { Severity } from "../pack/rule.ts";
import { defaultsOf, missingFields, validateFields } from "../schema/fields.ts";
import { rejectViolations, unknownKey } from "../schema/violations.ts";
import type { KeyPath, Violation } from "../schema/violations.ts";
import { Globs } from "../text/globs.ts";
import { relativePath } from "../text/paths.ts";
import { appliesTo, Catalog } from "./catalog.ts";
import type { KnownKind, KnownRule } from "./catalog.ts";
import type { Builtins, Config, Layer, RuleEntries } from "./config.ts";

const DEFAULT_MAX_FILE_SIZE = 4 * 1024 * 1024;

/** A value, with the config or preset that it came from. */
export interface Sourced<Value> {
  readonly value: Value;
  readonly source: string;
}

export interface ActiveKind extends KnownKind {
  readonly globs: Globs;
  readonly byDetection: boolean;
}

export interface ConfiguredRule extends KnownRule {
  readonly severity: Severity;
  readonly options: Settings;
  readonly source: string;
}

interface Override {
  readonly files: Globs;
  readonly rules: RuleEntries;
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
  readonly ignore: Globs;
  readonly warningsAsErrors: Sourced<boolean>;
  readonly maxFileSize: Sourced<number>;
  private readonly overrides: readonly Override[];
  private readonly rules = new Map<string, ConfiguredRule>();
  private readonly settings = new Map<string, Settings>();
  private readonly ruleSets = new Map<string, ReadonlyMap<string, ConfiguredRule>>();
  private readonly ruleLists = new Map<string, readonly ConfiguredRule[]>();

  constructor(
    readonly root: string,
    /** The config's own file, where there is one. */
    readonly file: string | undefined,
    readonly layers: readonly Layer[],
    builtins: Builtins,
    /** Absolute folders that stand in for the places where the packs keep their plans. */
    private readonly planFolders?: readonly string[],
  ) {
    const uses = layers.flatMap((layer) => layer.packs);
    this.catalog = new Catalog(builtins, uses);
    for (const { source, config, packs } of layers) {
      rejectViolations(source, this.violationsOf(config));
      for (const { pack, byDetection } of packs) {
        const chosenByName = this.packs.get(pack.name)?.byDetection === false;
        if (!chosenByName) this.packs.set(pack.name, { byDetection, source });
      }
    }

    for (const known of this.catalog.rules.values()) {
      if (!this.packs.has(known.pack)) continue;
      const { severity = "error", options } = known.rule;
      const defaults = { severity, options: defaultsOf(options), source: "default" };
      this.rules.set(known.id, { ...known, ...defaults });
    }
    for (const { config, source } of layers) configure(this.rules, config.rules ?? {}, source);
    this.overrides = layers.flatMap(({ config, source }) =>
      (config.overrides ?? []).map(({ files, rules }) => {
        return { files: Globs.withContents([files].flat()), rules, source: `${source} overrides` };
      }),
    );

    rejectViolations(layers.at(-1)?.source ?? "", this.missingValues());
    this.kinds = this.activeKinds();
    const folders = this.kinds.flatMap(({ declaration, globs }) =>
      declaration.base ? [] : globs.folders,
    );
    this.ownFolders = [...new Set(folders)].map((folder) => join(root, folder));
    this.ignore = Globs.withContents(layers.flatMap(({ config }) => config.ignore ?? []));
    this.warningsAsErrors = this.last((config) => config.warningsAsErrors, false);
    this.maxFileSize = this.last((config) => config.maxFileSize, DEFAULT_MAX_FILE_SIZE);
  }

  settingsOf(pack: string): Settings {
    return cached(this.settings, pack, () =>
      this.layers.reduce(
        (settings, { config }) => ({ ...settings, ...config.settings?.[pack] }),
        defaultsOf(this.catalog.packs.get(pack)?.settings),
      ),
    );
  }

  /** Every rule of the packs that are on, after the overrides that match `path`. */
  rulesAt(path?: string): ReadonlyMap<string, ConfiguredRule> {
    const matching = this.overridesAt(path);
    return cached(this.ruleSets, matching.join(), () => {
      const rules = new Map(this.rules);
      for (const override of this.overrides.filter((_, index) => matching.includes(index))) {
        configure(rules, override.rules, override.source);
      }
      return rules;
    });
  }

  /** The rules that run on a document. */
  rulesFor(path: string, kind: KnownKind): readonly ConfiguredRule[] {
    return cached(this.ruleLists, `${kind.id} ${this.overridesAt(path).join()}`, () =>
      [...this.rulesAt(path).values()].filter(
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

  private overridesAt(path: string | undefined): number[] {
    if (path === undefined) return [];
    return this.overrides.flatMap(({ files }, index) => (files.match(path) ? [index] : []));
  }

  /** Packs chosen by name go first and, among equals, later ones win. */
  private activeKinds(): ActiveKind[] {
    const packs = [...this.packs]
      .toReversed()
      .toSorted(([, a], [, b]) => Number(a.byDetection) - Number(b.byDetection));
    return packs.flatMap(([pack, { byDetection }]) =>
      [...this.catalog.kinds.values()]
        .filter((kind) => kind.pack === pack)
        .map((kind) => ({ ...kind, byDetection, globs: this.globsOf(kind) })),
    );
  }

  private globsOf({ pack, declaration: { files, base, inFolder } }: KnownKind): Globs {
    const globs = new Globs(typeof files === "function" ? files(this.settingsOf(pack)) : files);
    if (!this.planFolders || base) return globs;
    const folders = this.planFolders.map((folder) => relativePath(this.root, folder));
    return globs.movedTo(folders, inFolder);
  }

  /** One layer may give what another leaves out, so this is asked of their sum. */
  private *missingValues(): Generator<Violation> {
    for (const name of this.packs.keys()) {
      const { settings = {} } = this.catalog.packs.get(name) ?? {};
      yield* missingFields(settings, this.settingsOf(name), ["settings", name]);
    }
    for (const { id, rule, severity, options } of this.rules.values()) {
      if (severity !== "off") yield* missingFields(rule.options ?? {}, options, ["rules", id]);
    }
  }

  private *violationsOf({ rules = {}, settings = {}, overrides = [] }: Config) {
    yield* this.ruleViolations(rules, ["rules"]);
    for (const [index, override] of overrides.entries()) {
      yield* this.ruleViolations(override.rules, ["overrides", index, "rules"]);
    }
    for (const [name, values] of Object.entries(settings)) {
      const pack = this.catalog.packs.get(name);
      if (!pack) yield unknownKey(["settings", name], this.catalog.packs.keys());
      else if (pack.settings) yield* validateFields(pack.settings, values, ["settings", name]);
    }
  }

  private *ruleViolations(entries: RuleEntries, base: KeyPath): Generator<Violation> {
    for (const [id, entry] of Object.entries(entries)) {
      const rule = this.catalog.rules.get(id)?.rule;
      if (!rule) yield unknownKey([...base, id], this.catalog.rules.keys());
      else if (rule.options && typeof entry !== "string") {
        yield* validateFields(rule.options, entry[1] ?? {}, [...base, id]);
      }
    }
  }
}

/** A later entry replaces the severity, and only those options that it names. */
function configure(rules: Map<string, ConfiguredRule>, entries: RuleEntries, source: string): void {
  for (const [id, entry] of Object.entries(entries)) {
    const earlier = rules.get(id);
    if (!earlier) continue;
    const [severity, options] = typeof entry === "string" ? [entry] : entry;
    rules.set(id, { ...earlier, severity, options: { ...earlier.options, ...options }, source });
  }
}

import { cached, groupBy, lazy, packOf, quote, suggest, UsageError } from "#kernel";
import type { Derived, KindOutline, KnownKind, LazyPack, Pack, Rule } from "#kernel";
import { fault, rejectViolations } from "#schema";
import { completePack } from "./complete-pack.ts";
import type { LoadedPack } from "./complete-pack.ts";
import type { Builtins, PackUse } from "./config.ts";

const userPacks = lazy<typeof import("#user-packs")>("#user-packs");

/** What the rules of `Builtins.shared` have in place of a pack's name. */
export const SHARED = "planlint";

/** A built-in pack is the same under every config. */
const builtIn = new WeakMap<LazyPack, LoadedPack>();

/**
 * Every pack that a config may speak of, whether it is on or not: a config that tunes one
 * protocol stays valid when `--preset` switches to another.
 */
export class Catalog {
  readonly outlines = new Map<string, Pack | LazyPack>();
  readonly kinds = new Map<string, KnownKind>();
  private readonly sources = new Map<string, string>([[SHARED, "planlint"]]);
  private readonly loaded = new Map<string, LoadedPack>();

  constructor(
    readonly builtins: Builtins,
    uses: readonly PackUse[],
  ) {
    for (const pack of builtins.packs.values()) this.add(pack, "planlint");
    for (const { pack, source } of uses) this.add(pack, source);
    // A fault in a user's pack is reported at once, whether or not the pack has a file.
    for (const name of this.outlines.keys()) if (!this.isLazy(name)) this.checkTargets(name);
  }

  isLazy(name: string): boolean {
    return "load" in (this.outlines.get(name) ?? {});
  }

  /** Loads a pack that is in `outlines`. */
  pack(name: string): LoadedPack {
    return cached(this.loaded, name, () => {
      const outline = name === SHARED ? this.builtins.shared : this.outlines.get(name);
      if (!outline) throw new Error(`There is no pack ${name}.`);
      const source = this.sources.get(name) ?? "";
      const complete = (pack: Pack) =>
        completePack(pack, this.builtins.formats, source, this.extensionsOf(pack, source));
      return "load" in outline
        ? cached(builtIn, outline, () => complete(outline.load()))
        : complete(outline);
    });
  }

  /** The same for a name that may not be a pack's. */
  find(name: string): LoadedPack | undefined {
    return this.outlines.has(name) ? this.pack(name) : undefined;
  }

  /** Loads them all, so it is for listings and for suggestions after a mistake. */
  allPacks(): LoadedPack[] {
    return [...this.outlines.keys()].map((name) => this.pack(name));
  }

  rule(id: string): Rule | undefined {
    const name = packOf(id);
    return (name === SHARED ? this.pack(name) : this.find(name))?.rules.get(id);
  }

  ruleIds(): string[] {
    return [...this.allPacks(), this.pack(SHARED)].flatMap(({ rules }) => [...rules.keys()]);
  }

  private extensionsOf({ name, extensions = {} }: Pack, source: string): Derived[] {
    const all = Object.entries(extensions);
    for (const [key, { extends: id }] of all) {
      const others = [...this.kinds.keys()].filter((other) => packOf(other) !== name);
      const base = this.outlines.get(packOf(id));
      // Two packs that extended each other could never be loaded.
      if (others.includes(id) && base && !("extensions" in base)) continue;
      const what = `is ${quote(id)}, which is not a kind that can be extended.`;
      rejectViolations(source, [fault(["documents", key, "extends"], what, suggest(id, others))]);
    }
    return [...groupBy(all, ([, kind]) => packOf(kind.extends))].map(([base, added]) => {
      const extension = new (userPacks().Extension)(name, this.pack(base), added);
      rejectViolations(source, extension.violations());
      return extension.derive();
    });
  }

  private add(pack: Pack | LazyPack, source: string): void {
    const { name } = pack;
    const holder = this.sources.get(name);
    // A pack of the config wins over a built-in one of the same name.
    if (this.outlines.get(name) === pack || (holder && "load" in pack)) return;
    if (this.isLazy(name)) {
      for (const { id } of this.kinds.values()) if (packOf(id) === name) this.kinds.delete(id);
    } else if (holder === source) {
      return;
    } else if (holder) {
      const message = `${source}: the pack name ${quote(name)} is taken by ${holder}.`;
      throw new UsageError(message, "Give the pack another name.");
    }
    this.sources.set(name, source);
    this.outlines.set(name, pack);
    const kinds = Object.entries<KindOutline>(pack.documents ?? {});
    for (const [key, { files, inFolder, base, fallback }] of kinds) {
      const id = `${name}/${key}`;
      const load = () => {
        const kind = this.pack(name).kinds.get(id);
        if (!kind)
          throw new Error(`The outline of ${name} has the kind ${key}, and the pack does not.`);
        return kind;
      };
      this.kinds.set(id, { id, pack: name, files, inFolder, base, fallback, load });
    }
  }

  /** A misspelt kind would leave its rule silent for ever. */
  private checkTargets(name: string): void {
    for (const [id, { documents = [] }] of this.pack(name).rules) {
      for (const target of [documents].flat()) {
        if (this.kinds.has(target) || this.outlines.has(target)) continue;
        const message = `${this.sources.get(name)}: the rule ${id} is for ${quote(target)}, which no pack declares.`;
        throw new UsageError(message, suggest(target, this.kinds.keys()));
      }
    }
  }
}

export function appliesTo({ documents }: Rule, kind: KnownKind): boolean {
  if (documents === undefined) return true;
  return [documents].flat().some((target) => target === kind.id || target === kind.pack);
}

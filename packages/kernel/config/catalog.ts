import { UsageError } from "../errors.ts";
import type { DocumentKind, Format } from "../pack/document.ts";
import type { Pack } from "../pack/pack.ts";
import type { Rule } from "../pack/rule.ts";
import { quote, suggest } from "../text/phrases.ts";
import type { Builtins, PackUse } from "./config.ts";

/** The declarations that mean something only to a format that derives rules from them. */
const DERIVED_FROM = ["schema", "sections", "lifecycle"];

export interface KnownKind {
  readonly id: string;
  readonly pack: string;
  readonly declaration: DocumentKind;
  readonly format: Format;
}

export interface KnownRule {
  readonly id: string;
  readonly pack: string;
  readonly rule: Rule;
}

/**
 * Every pack that a config may speak of, whether it is on or not: a config that tunes one
 * protocol stays valid when `--preset` switches to another.
 */
export class Catalog {
  /** Completed with what their formats derive. */
  readonly packs = new Map<string, Pack>();
  readonly kinds = new Map<string, KnownKind>();
  readonly rules = new Map<string, KnownRule>();
  /** The names that a visitor may have. */
  readonly visitable = new Set(["Document", "Document:exit"]);

  constructor(
    private readonly builtins: Builtins,
    uses: readonly PackUse[],
  ) {
    const sources = new Map<string, string>([["planlint", "planlint"]]);
    const builtin = [...builtins.packs.values()].map((pack) => ({ pack, source: "planlint" }));
    const added = new Set<Pack>();
    for (const { pack, source } of [...builtin, ...uses]) {
      const holder = sources.get(pack.name);
      if (added.has(pack) || holder === source) continue;
      if (holder) {
        const message = `${source}: the pack name ${quote(pack.name)} is taken by ${holder}.`;
        throw new UsageError(message, "Give the pack another name.");
      }
      sources.set(pack.name, source);
      added.add(pack);
      this.add(pack, source);
    }
    for (const known of this.rules.values()) this.checkTargets(known, sources.get(known.pack));
  }

  private add(declared: Pack, source: string): void {
    const { name } = declared;
    const byFormat = new Map<Format, Record<string, DocumentKind>>();
    for (const [kind, declaration] of Object.entries(declared.documents ?? {})) {
      const id = `${name}/${kind}`;
      const format = this.formatOf(declaration, `${source}: "documents.${kind}.format"`);
      const ignored = format.derive ? undefined : DERIVED_FROM.find((key) => key in declaration);
      if (ignored) {
        throw new UsageError(
          `${source}: "documents.${kind}.${ignored}" would be ignored, since its format derives no rules.`,
          "Use a built-in format, or check this in a rule of your own.",
        );
      }
      this.kinds.set(id, { id, pack: name, declaration, format });
      byFormat.set(format, { ...byFormat.get(format), [id]: declaration });
      for (const node in { ...format.nodes, ...declaration.nodes }) this.visitable.add(node);
    }

    let pack = declared;
    for (const [format, kinds] of byFormat) {
      const derived = format.derive?.(kinds);
      const rules = { ...derived?.rules, ...pack.rules };
      pack = { ...pack, rules, actions: { ...derived?.actions, ...pack.actions } };
    }
    this.packs.set(name, pack);
    for (const [key, rule] of Object.entries(pack.rules ?? {})) {
      this.rules.set(`${name}/${key}`, { id: `${name}/${key}`, pack: name, rule });
    }
  }

  private formatOf({ format }: DocumentKind, place: string): Format {
    if (typeof format !== "string") return format;
    const { formats } = this.builtins;
    const found = formats.get(format);
    if (found) return found;
    const message = `${place} is ${quote(format)}, which is not a known format.`;
    throw new UsageError(message, suggest(format, formats.keys()));
  }

  /** A misspelt kind would leave its rule silent for ever. */
  private checkTargets({ id, rule }: KnownRule, source = ""): void {
    for (const target of [rule.documents ?? []].flat()) {
      if (this.kinds.has(target) || this.packs.has(target)) continue;
      const message = `${source}: the rule ${id} is for ${quote(target)}, which no pack declares.`;
      throw new UsageError(message, suggest(target, this.kinds.keys()));
    }
  }
}

export function appliesTo({ documents }: Rule, kind: KnownKind): boolean {
  if (documents === undefined) return true;
  return [documents].flat().some((target) => target === kind.id || target === kind.pack);
}

// Resolves the formats that a pack names, and adds the rules and actions that they derive.
import { UsageError } from "../errors.ts";
import { DERIVED_FROM } from "../pack/blocks.ts";
import type { DocumentKind, Format } from "../pack/document.ts";
import type { Pack } from "../pack/pack.ts";
import { CHECKS } from "../pack/rule.ts";
import type { Rule } from "../pack/rule.ts";
import { nearest, quote, suggest } from "../text/phrases.ts";
import type { Builtins } from "./config.ts";

export interface LoadedKind {
  readonly declaration: DocumentKind;
  readonly format: Format;
}

export interface LoadedPack {
  /** With what its formats derive. */
  readonly pack: Pack;
  /** Both by their full IDs. */
  readonly kinds: ReadonlyMap<string, LoadedKind>;
  readonly rules: ReadonlyMap<string, Rule>;
  /** The names of the nodes in its documents. */
  readonly nodes: readonly string[];
}

/** @param source Where the pack comes from, for errors. */
export function completePack(
  declared: Pack,
  formats: Builtins["formats"],
  source: string,
): LoadedPack {
  const { name } = declared;
  const kinds = new Map<string, LoadedKind>();
  const byFormat = new Map<Format, Record<string, DocumentKind>>();
  for (const [key, declaration] of Object.entries(declared.documents ?? {})) {
    const format = formatOf(declaration, formats, `${source}: "documents.${key}.format"`);
    const ignored = format.derive ? undefined : DERIVED_FROM.find((field) => field in declaration);
    if (ignored) {
      throw new UsageError(
        `${source}: "documents.${key}.${ignored}" would be ignored, since its format derives no rules.`,
        "Use a built-in format, or check this in a rule of your own.",
      );
    }
    kinds.set(`${name}/${key}`, { declaration, format });
    byFormat.set(format, { ...byFormat.get(format), [`${name}/${key}`]: declaration });
  }

  let pack = declared;
  for (const [format, own] of byFormat) {
    const derived = format.derive?.(own, declared) ?? {};
    const rules = { ...derived.rules };
    for (const [key, rule] of Object.entries(pack.rules ?? {})) {
      rules[key] = hasCheck(rule) ? rule : { ...rules[key], ...rule };
    }
    pack = { ...pack, rules, actions: { ...derived.actions, ...pack.actions } };
    for (const [id, gained] of Object.entries(derived.kinds ?? {})) {
      const kind = own[id];
      const nodes = { ...gained.nodes, ...kind?.nodes };
      // A kind's own summary adds to that of its blocks.
      const summarize: DocumentKind["summarize"] = (...args) => ({
        ...gained.summarize?.(...args),
        ...kind?.summarize?.(...args),
      });
      if (kind)
        kinds.set(id, {
          format,
          declaration: { ...kind, ...gained, nodes, ...(gained.summarize && { summarize }) },
        });
    }
  }
  const entries = Object.entries(pack.rules ?? {});
  const checking = entries.filter(([, rule]) => hasCheck(rule)).map(([key]) => key);
  for (const [key] of entries.filter(([, rule]) => !hasCheck(rule))) {
    const meant = nearest(key, checking);
    const hint = meant && `To change a declared rule, name it. Did you mean "${meant}"?`;
    throw new UsageError(`${source}: "rules.${key}" has no create function.`, hint);
  }
  const rules = new Map(entries.map(([key, rule]) => [`${name}/${key}`, rule]));
  const nodes = [...kinds.values()].flatMap(({ declaration, format }) =>
    Object.keys({ ...format.nodes, ...declaration.nodes }),
  );
  return { pack, kinds, rules, nodes };
}

function hasCheck(rule: Rule): boolean {
  return CHECKS.some((check) => typeof rule[check] === "function");
}

function formatOf({ format }: DocumentKind, formats: Builtins["formats"], place: string): Format {
  if (typeof format !== "string") return format;
  const load = formats.get(format);
  if (load) return load();
  const message = `${place} is ${quote(format)}, which is not a known format.`;
  throw new UsageError(message, suggest(format, formats.keys()));
}

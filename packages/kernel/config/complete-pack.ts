// Resolves the formats that a pack names, and adds the rules and actions that they derive.
import { UsageError } from "../errors.ts";
import type { DocumentKind, Format } from "../pack/document.ts";
import type { Pack } from "../pack/pack.ts";
import type { Rule } from "../pack/rule.ts";
import { quote, suggest } from "../text/phrases.ts";
import type { Builtins } from "./config.ts";

/** The declarations that mean something only to a format that derives rules from them. */
const DERIVED_FROM = ["schema", "sections", "lifecycle"];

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
    const derived = format.derive?.(own);
    const rules = { ...derived?.rules, ...pack.rules };
    pack = { ...pack, rules, actions: { ...derived?.actions, ...pack.actions } };
  }
  const rules = new Map(
    Object.entries(pack.rules ?? {}).map(([key, rule]) => [`${name}/${key}`, rule]),
  );
  const nodes = [...kinds.values()].flatMap(({ declaration, format }) =>
    Object.keys({ ...format.nodes, ...declaration.nodes }),
  );
  return { pack, kinds, rules, nodes };
}

function formatOf({ format }: DocumentKind, formats: Builtins["formats"], place: string): Format {
  if (typeof format !== "string") return format;
  const load = formats.get(format);
  if (load) return load();
  const message = `${place} is ${quote(format)}, which is not a known format.`;
  throw new UsageError(message, suggest(format, formats.keys()));
}

// Resolves the formats that a pack names, and adds the rules and actions that they derive.
import { CHECKS, DERIVED_FROM, nearest, quote, suggest, UsageError } from "#kernel";
import type {
  Derived,
  Document,
  DocumentKind,
  Format,
  LoadedKind,
  Pack,
  Rule,
  Workspace,
} from "#kernel";
import type { Builtins } from "./config.ts";
import { joinRules } from "./extensions.ts";

export interface LoadedPack {
  /** With what its formats derive. */
  readonly pack: Pack;
  /** Both by their full IDs. */
  readonly kinds: ReadonlyMap<string, LoadedKind>;
  readonly rules: ReadonlyMap<string, Rule>;
  /** The names of the nodes in its documents. */
  readonly nodes: readonly string[];
}

/**
 * @param source Where the pack comes from, for errors.
 * @param extensions What its kinds with `extends` yield.
 */
export function completePack(
  declared: Pack,
  formats: Builtins["formats"],
  source: string,
  extensions: readonly Derived[] = [],
): LoadedPack {
  const { name } = declared;
  const kinds = new Map<string, LoadedKind>();
  const all: Record<string, DocumentKind> = {};
  const add = (id: string, format: Format, declaration: DocumentKind) =>
    kinds.set(id, { declaration: (all[id] = declaration), format, kinds: all });
  const byFormat = new Map<Format, Record<string, DocumentKind>>();
  for (const [key, declaration] of Object.entries(declared.documents ?? {})) {
    const format = formatOf(declaration, formats, `${source}: "documents.${key}.format"`);
    const hasIds = Object.values(declaration.items ?? {}).some(({ id }) => id !== undefined);
    const derivedFrom = hasIds ? ["items", ...DERIVED_FROM] : DERIVED_FROM;
    const ignored = format.derive ? undefined : derivedFrom.find((field) => field in declaration);
    if (ignored) {
      throw new UsageError(
        `${source}: "documents.${key}.${ignored}" would be ignored, since its format derives no rules.`,
        "Use a built-in format, or check this in a rule of your own.",
      );
    }
    // A built-in pack declares its items, so its summaries are spared the question.
    const listedTasks = (document: Document, workspace: Workspace) =>
      declaration.summarize?.(document, workspace)?.tasks?.();
    const own =
      source === "planlint" || !declaration.summarize
        ? declaration
        : { ...declaration, listedTasks };
    add(`${name}/${key}`, format, own);
    byFormat.set(format, { ...byFormat.get(format), [`${name}/${key}`]: own });
  }

  const ofFormats = [...byFormat].map(([format, own]) => ({
    format,
    own,
    derived: format.derive?.(own, declared) ?? {},
  }));
  const yielded = [...ofFormats.map(({ derived }) => derived), ...extensions];
  const named = joinRules(yielded.map((derived) => derived.rules ?? {}));
  for (const [key, rule] of Object.entries(declared.rules ?? {}))
    named[key] = hasCheck(rule)
      ? { ...rule, ...targetsOf(declared, rule) }
      : { ...named[key], ...rule };
  const actions = Object.fromEntries(
    [...yielded, declared].flatMap((each) => Object.entries(each.actions ?? {})),
  );
  const pack = { ...declared, rules: named, actions };
  for (const { format, own, derived } of ofFormats) {
    for (const [id, gained] of Object.entries(derived.kinds ?? {})) {
      const kind = own[id];
      const nodes = { ...gained.nodes, ...kind?.nodes };
      // A kind's own summary adds to that of its blocks.
      const summarize: DocumentKind["summarize"] = (...args) => ({
        ...gained.summarize?.(...args),
        ...kind?.summarize?.(...args),
      });
      if (kind)
        add(id, format, { ...kind, ...gained, nodes, ...(gained.summarize && { summarize }) });
    }
  }
  const entries = Object.entries(named);
  const checking = entries.filter(([, rule]) => hasCheck(rule)).map(([key]) => key);
  // Of the rules for every pack, one is about the config, and planlint makes that check itself.
  for (const [key] of entries.filter(([, rule]) => !hasCheck(rule) && name !== source)) {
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

/** A rule for one of its pack's extensions is for the kind that this extends. */
function targetsOf({ name, extensions, documents }: Pack, rule: Rule): Pick<Rule, "documents"> {
  if (!extensions || rule.documents === undefined) return {};
  const targets = [rule.documents].flat().flatMap((id) => {
    const meant = Object.entries(extensions).filter(
      ([key]) => id === name || id === `${name}/${key}`,
    );
    const isOwn = meant.length === 0 || (id === name && documents !== undefined);
    return [...(isOwn ? [id] : []), ...meant.map(([, kind]) => kind.extends)];
  });
  return { documents: targets };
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

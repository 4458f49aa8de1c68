// Resolves the formats that a pack names, and adds the rules and actions that they derive.
import { CHECKS, DERIVED_FROM, groupBy, nearest, quote, suggest, UsageError } from "#kernel";
import type { Derived, DocumentKind, Format, LoadedKind, Pack, Rule } from "#kernel";
import type { Builtins } from "./config.ts";
import { joinRules } from "./extending.ts";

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
  const own = Object.entries(declared.documents ?? {}).map(([key, kind]) => {
    const place = (field: string) => `${source}: "documents.${key}.${field}"`;
    const format = formatOf(kind, formats, place("format"));
    if (!format.derive) rejectDerived(kind, place);
    // A built-in pack declares its items, so its summaries are spared the question.
    return {
      id: `${name}/${key}`,
      format,
      kind: source === "planlint" ? kind : withListedTasks(kind),
    };
  });

  const derived = new Map<Format, Derived>();
  for (const [format, members] of groupBy(own, (each) => each.format)) {
    const byId = Object.fromEntries(members.map(({ id, kind }) => [id, kind]));
    derived.set(format, format.derive?.(byId, declared) ?? {});
  }

  const kinds = new Map<string, LoadedKind>();
  const all: Record<string, DocumentKind> = {};
  for (const { id, format, kind } of own) {
    all[id] = withGains(kind, derived.get(format)?.kinds?.[id]);
    kinds.set(id, { declaration: all[id], format, kinds: all });
  }

  const yielded = [...derived.values(), ...extensions];
  const rules = rulesOf(declared, yielded, source);
  const actions = [...yielded, declared].flatMap((each) => Object.entries(each.actions ?? {}));
  return {
    pack: { ...declared, rules, actions: Object.fromEntries(actions) },
    kinds,
    rules: new Map(Object.entries(rules).map(([key, rule]) => [`${name}/${key}`, rule])),
    nodes: [...kinds.values()].flatMap(({ declaration, format }) =>
      Object.keys({ ...format.nodes, ...declaration.nodes }),
    ),
  };
}

function withListedTasks(kind: DocumentKind): DocumentKind {
  if (!kind.summarize) return kind;
  return { ...kind, listedTasks: (...args) => kind.summarize?.(...args)?.tasks?.() };
}

/** A kind's own nodes and summary add to those of its blocks. */
function withGains(kind: DocumentKind, gained: Partial<DocumentKind> | undefined): DocumentKind {
  if (!gained) return kind;
  const nodes = { ...gained.nodes, ...kind.nodes };
  const summarize: DocumentKind["summarize"] = (...args) => ({
    ...gained.summarize?.(...args),
    ...kind.summarize?.(...args),
  });
  return { ...kind, ...gained, nodes, ...(gained.summarize && { summarize }) };
}

/** A pack's own rule replaces the yielded one of its name or, if it has no check, changes it. */
function rulesOf(pack: Pack, yielded: readonly Derived[], source: string): Record<string, Rule> {
  const rules = joinRules(yielded.map((derived) => derived.rules ?? {}));
  for (const [key, rule] of Object.entries(pack.rules ?? {}))
    rules[key] = hasCheck(rule)
      ? { ...rule, ...targetsOf(pack, rule) }
      : { ...rules[key], ...rule };

  const checking = Object.entries(rules).flatMap(([key, rule]) => (hasCheck(rule) ? key : []));
  const idle = Object.keys(rules).find((key) => !checking.includes(key));
  // Of the rules for every pack, one is about the config, and planlint makes that check itself.
  if (idle === undefined || pack.name === source) return rules;
  const meant = nearest(idle, checking);
  const hint = meant && `To change a declared rule, name it. Did you mean "${meant}"?`;
  throw new UsageError(`${source}: "rules.${idle}" has no create function.`, hint);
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

function rejectDerived(kind: DocumentKind, place: (field: string) => string): void {
  const hasIds = Object.values(kind.items ?? {}).some(({ id }) => id !== undefined);
  const ignored = (hasIds ? ["items", ...DERIVED_FROM] : DERIVED_FROM).find((key) => key in kind);
  if (!ignored) return;
  throw new UsageError(
    `${place(ignored)} would be ignored, since its format derives no rules.`,
    "Use a built-in format, or check this in a rule of your own.",
  );
}

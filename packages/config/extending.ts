// What it takes to keep a pack's extensions of other packs beside its own kinds.
import { groupBy, memoize } from "#kernel";
import type { Document, KindExtension, Pack, Rule } from "#kernel";

export const withExtensionsApart = memoize((pack: Pack): Pack => {
  const kinds = Object.entries(pack.documents ?? {});
  const extensions = kinds.flatMap(([name, kind]) =>
    "extends" in kind ? [[name, kind as KindExtension] as const] : [],
  );
  if (extensions.length === 0) return pack;
  const own = kinds.filter(([, kind]) => !("extends" in kind));
  return {
    ...pack,
    documents: own.length > 0 ? Object.fromEntries(own) : undefined,
    extensions: Object.fromEntries(extensions),
  };
});

/** One rule of each name. */
export function joinRules(all: readonly Readonly<Record<string, Rule>>[]): Record<string, Rule> {
  const byName = groupBy(all.flatMap(Object.entries<Rule>), ([name]) => name);
  return Object.fromEntries(
    [...byName].map(([name, entries]) => [name, asOne(entries.map(([, rule]) => rule))]),
  );
}

/** A rule that hands each document to the one of `rules` that is for its kind. */
function asOne(rules: readonly Rule[]): Rule {
  const [first = {}] = rules;
  if (rules.length === 1) return first;
  const isFor = ({ documents }: Rule, document?: Document) =>
    [documents].flat().includes(document?.kind);
  const ruleFor = (document?: Document) => rules.find((rule) => isFor(rule, document));
  const create: Rule["create"] = (context) => ruleFor(context.document)?.create?.(context);
  const checkChange: Rule["checkChange"] = (context) =>
    ruleFor(context.after ?? context.before)?.checkChange?.(context);
  const checkSet: Rule["checkSet"] = (context) => {
    for (const rule of rules) {
      const documents = context.documents.filter((document) => isFor(rule, document));
      rule.checkSet?.({ ...context, documents });
    }
  };
  return {
    ...first,
    documents: rules.flatMap(({ documents = [] }) => documents),
    create: first.create && create,
    checkSet: first.checkSet && checkSet,
    checkChange: first.checkChange && checkChange,
  };
}

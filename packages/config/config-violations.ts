// What is wrong with the names and values that one config gives to rules and packs.
import { packOf, quote, suggest } from "#kernel";
import { fault, unknownKey, validateFields } from "#schema";
import type { KeyPath, Violation } from "#schema";
import type { Catalog } from "./catalog.ts";
import type { LoadedPack } from "./complete-pack.ts";
import type { Config, RuleEntries } from "./config.ts";

export function* configViolations(config: Config, catalog: Catalog): Generator<Violation> {
  const { rules = {}, settings = {}, overrides = [], templates = {} } = config;
  yield* ruleViolations(rules, catalog, ["rules"]);
  for (const [index, override] of overrides.entries()) {
    yield* ruleViolations(override.rules, catalog, ["overrides", index, "rules"]);
  }
  for (const id of Object.keys(templates)) {
    const idsOf = ({ pack }: LoadedPack) =>
      Object.keys(pack.templates ?? {}).map((name) => `${pack.name}/${name}`);
    const isKnown =
      catalog.outlines.has(packOf(id)) && idsOf(catalog.pack(packOf(id))).includes(id);
    if (!isKnown) yield unknownKey(["templates", id], catalog.allPacks().flatMap(idsOf));
  }
  const protocols = [...new Set([...catalog.kinds.values()].map(({ pack }) => pack))];
  for (const name of config.retired?.filter((each) => !protocols.includes(each)) ?? [])
    yield fault(
      ["retired"],
      `has ${quote(name)}, which is not a pack with plans.`,
      suggest(name, protocols),
    );
  for (const [name, values] of Object.entries(settings)) {
    const pack = catalog.outlines.get(name);
    if (!pack) yield unknownKey(["settings", name], catalog.outlines.keys());
    else if (pack.settings) yield* validateFields(pack.settings, values, ["settings", name]);
  }
}

function* ruleViolations(entries: RuleEntries, catalog: Catalog, base: KeyPath) {
  for (const [id, entry] of Object.entries(entries)) {
    const rule = catalog.rule(id);
    if (!rule) yield unknownKey([...base, id], catalog.ruleIds());
    else if (rule.options && typeof entry !== "string") {
      yield* validateFields(rule.options, entry[1] ?? {}, [...base, id]);
    }
  }
}

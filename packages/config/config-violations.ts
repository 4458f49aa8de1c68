// What is wrong with the names and values that one config gives to rules and packs.
import { packOf } from "#kernel";
import { unknownKey, unknownNames, validateFields } from "#schema";
import type { KeyPath, Violation } from "#schema";
import type { Catalog } from "./catalog.ts";
import type { LoadedPack } from "./complete-pack.ts";
import type { Config, RuleEntries } from "./config.ts";

export function* configViolations(config: Config, catalog: Catalog): Generator<Violation> {
  const { rules = {}, settings = {}, overrides = [], templates = {}, retired = [] } = config;
  yield* ruleViolations(rules, catalog, ["rules"]);
  for (const [index, override] of overrides.entries()) {
    yield* ruleViolations(override.rules, catalog, ["overrides", index, "rules"]);
  }
  for (const id of Object.keys(templates)) {
    const owner = catalog.find(packOf(id));
    if (!owner || !templateIdsOf(owner).includes(id))
      yield unknownKey(["templates", id], catalog.allPacks().flatMap(templateIdsOf));
  }
  const protocols = [...new Set([...catalog.kinds.values()].map(({ pack }) => pack))];
  yield* unknownNames(["retired"], "a pack with plans", retired, protocols);
  for (const [name, values] of Object.entries(settings)) {
    const pack = catalog.outlines.get(name);
    if (!pack) yield unknownKey(["settings", name], catalog.outlines.keys());
    else if (pack.settings) yield* validateFields(pack.settings, values, ["settings", name]);
  }
}

function templateIdsOf({ pack }: LoadedPack): string[] {
  return Object.keys(pack.templates ?? {}).map((name) => `${pack.name}/${name}`);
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

// What §6 maps to a verify command.
import { groupBy, idKey, memoize } from "planlint/authoring";
import type { Document, Node } from "planlint/authoring";
import { titleKey } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { commandsIn, withoutCommands } from "./commands.ts";
import type { Command } from "./commands.ts";
import { idOf } from "./criteria.ts";
import type { Criterion } from "./criteria.ts";
import { citedIds, isCriterionId } from "./ids.ts";
import { contractOf } from "./loops.ts";
import type { Contract, Loop } from "./loops.ts";
import { LOOP_COLUMN, mentionsBy } from "./mentions.ts";
import { statementsAt, withLeads } from "./sections.ts";

interface Entry {
  readonly statement: Statement;
  readonly loops: readonly Loop[];
}

const criteriaByKey = memoize(({ criteria }: Loop) => groupBy(criteria, (one) => idKey(one.label)));

/** The criteria that §6 maps, each with the commands that it gives, and the IDs that §2 lacks. */
export const doneGateOf = memoize((document: Document) => {
  const contract = contractOf(document);
  const defined = new Set(contract.loops.flatMap((loop) => [...criteriaByKey(loop).keys()]));
  const mapped = new Map<Criterion, Command[]>();
  const unknown: (Node & { id: string })[] = [];

  for (const { statement, loops } of entriesIn(statementsAt(document, 6), contract)) {
    const commands = commandsIn(statement, /[:：→]|->/);
    const prose = withoutCommands(statement.text, commands);
    const ownId = citedIds(idOf(statement) ?? "", defined);
    // Prose with no command, such as "AC4 was dropped", maps nothing.
    const maps = statement.form !== "paragraph" || commands.length > 0;
    const byId = [...new Set([...ownId, ...citedIds(prose, defined)])].flatMap((id) => {
      const criteria = resolve(id, loops, contract);
      if (maps && criteria.length === 0 && isCriterionId(id))
        unknown.push({ id, range: statement.range });
      return criteria;
    });
    for (const criterion of byId.length > 0 ? byId : byWords(statement, loops)) {
      mapped.set(criterion, [...(mapped.get(criterion) ?? []), ...commands]);
    }
  }
  return { mapped, unknown };
});

/** Each statement, with the loops that it is about: those that it, its lead or its heading names. */
function entriesIn(
  siblings: readonly Statement[],
  contract: Contract,
  outer = contract.loops,
): Entry[] {
  return withLeads(siblings).flatMap(({ statement, lead }) => {
    const opening = statement.cells[0]?.cell.text ?? statement.text.split(/[:：]/)[0] ?? "";
    const mentions = mentionsBy(statement, LOOP_COLUMN, `${lead}\n${opening}`, contract);
    const named = mentions.flatMap(({ loop }) => loop ?? []);
    const loops = named.length > 0 ? named : outer;
    return [{ statement, loops }, ...entriesIn(statement.children, contract, loops)];
  });
}

/** `L2-AC1` may also stand for the `AC1` of Loop 2. */
function resolve(id: string, loops: readonly Loop[], contract: Contract): Criterion[] {
  const find = (among: readonly Loop[], name: string) =>
    among.flatMap((loop) => criteriaByKey(loop).get(idKey(name)) ?? []);
  const [, key, own = ""] = /^L?(\w+)[-._](AC.*)/.exec(id) ?? [];
  const found = find(loops, id);
  const named = contract.loops.filter((loop) => loop.key === key);
  return found.length > 0 ? found : find(named, own);
}

function byWords({ form, cells, text }: Statement, loops: readonly Loop[]): Criterion[] {
  if (form !== "row" && form !== "item") return [];
  const all = loops.flatMap(({ criteria }) => criteria);
  if (/^\W*all (?:ACs|criteria)\b/i.test(text)) return all;
  const phrases =
    cells.length > 0 ? cells.map(({ cell }) => cell.text) : text.split(/[:：→—]|->/, 1);
  const keys = phrases.map(titleKey).filter(({ length }) => length > 3);
  return all.filter((criterion) => {
    const key = titleKey(criterion.text);
    return key !== "" && keys.some((other) => key.includes(other) || other.includes(key));
  });
}

/** The commands beside a criterion, and then those that §6 gives it. */
export function commandsOf(document: Document, criterion: Criterion): Command[] {
  return [...criterion.commands, ...(doneGateOf(document).mapped.get(criterion) ?? [])];
}

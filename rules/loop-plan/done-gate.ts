// What §6 maps to a verify command.
import { groupBy, idKey, memoize, quote } from "planlint/authoring";
import type { Document, Node } from "planlint/authoring";
import { titleKey } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { commandsIn, withoutCommands } from "./commands.ts";
import type { Command } from "./commands.ts";
import { criterionId, idOf } from "./criteria.ts";
import type { Criterion } from "./criteria.ts";
import { citedIds, isCriterionId } from "./ids.ts";
import { contractOf, labelOf } from "./loops.ts";
import type { Contract, Loop } from "./loops.ts";
import { LOOP_COLUMN, mentionsBy } from "./mentions.ts";
import { statementsAt, withLeads } from "./sections.ts";

export interface DoneGate {
  /** The criteria that it maps, each with the commands that it gives. */
  readonly mapped: ReadonlyMap<Criterion, readonly Command[]>;
  readonly unknown: readonly (Node & { readonly id: string })[];
}

interface Entry {
  readonly statement: Statement;
  readonly loops: readonly Loop[];
}

const criteriaByKey = memoize(({ criteria }: Loop) => {
  const keys = new Map(criteria.map((each, index) => [each, idKey(criterionId(each, index))]));
  return groupBy(criteria, (criterion) => keys.get(criterion));
});

export const doneGateOf = memoize((document: Document): DoneGate => {
  const contract = contractOf(document);
  const defined = new Set(contract.loops.flatMap((loop) => [...criteriaByKey(loop).keys()]));
  const mapped = new Map<Criterion, Command[]>();
  const unknown: DoneGate["unknown"][number][] = [];

  const entries = entriesIn(statementsAt(document, 6), contract);
  for (const { statement, loops } of entries) {
    const commands = commandsIn(statement, /[:：→]|->/);
    const prose = withoutCommands(statement.text, commands);
    const ownId = citedIds(idOf(statement) ?? "", defined);
    const ids = [...new Set([...ownId, ...citedIds(prose, defined)])];
    const cited = ids.map((id) => ({ id, criteria: resolve(id, loops, contract) }));
    for (const { id, criteria } of cited) {
      // Prose with no command, such as "AC4 was dropped", maps nothing.
      const maps = statement.form !== "paragraph" || commands.length > 0;
      if (maps && criteria.length === 0 && isCriterionId(id))
        unknown.push({ id, range: statement.range });
    }
    const byId = cited.flatMap(({ criteria }) => criteria);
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

/** Every criterion of a plan, with the name that messages give it and its ID in its loop. */
export function namedCriteria(document: Document) {
  return contractOf(document).loops.flatMap((loop) =>
    loop.criteria.map((criterion, index) => {
      const own = criterion.id ?? `The criterion ${quote(criterion.text)}`;
      const name = loop.title === undefined ? own : `${own} of ${labelOf(loop)}`;
      return { criterion, name, id: criterionId(criterion, index) };
    }),
  );
}

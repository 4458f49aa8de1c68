// Tells which plan a test means by an ID, since most IDs exist in several.
import { authorsOf, commitsOver } from "#git";
import type { Repository } from "#git";
import { cached, groupBy, memoize } from "#kernel";
import type { Citation, TestFile } from "./citations.ts";
import type { PlanFacts } from "./facts.ts";

/** A plan's name counts after "feature" or "spec" or, if it is no ordinary word, anywhere. */
const PLAN_NAME = /\b(?:feature|specs?|change)[\s:/*]{1,4}([\w-]+)|\b(\d{3}-[a-z][\w-]*)/g;

/**
 * Of the plans that have a citation's ID, gives those that it can be put down to. The surest sign decides.
 * @param all Every plan that has requirements.
 * @param cited All that will be asked about, so that Git's log is read once.
 */
export function ownersAmong(repository: Repository, all: PlanFacts[], cited: readonly Citation[]) {
  const byName = groupBy(all, ({ name }) => name.toLowerCase());
  const byKey = new Map<string, PlanFacts[]>();
  const byDocument = new Map<string, PlanFacts>();
  for (const plan of all) {
    for (const path of plan.documents) byDocument.set(path, plan);
    for (const key of plan.requirements.keys()) cached(byKey, key, () => []).push(plan);
  }

  const namedIn = (text: string) => {
    const names = [...text.toLowerCase().matchAll(PLAN_NAME)];
    return names.flatMap(([, labelled, bare]) => byName.get(labelled ?? bare ?? "") ?? []);
  };
  const namedBy = memoize(
    ({ path, lines }: TestFile) => new Set(namedIn([path, ...lines].join("\n"))),
  );
  const authorsIn = memoize(({ path }: TestFile) => authorsOf(repository, path));
  const plansIn = (paths: readonly string[]) => paths.flatMap((path) => byDocument.get(path) ?? []);
  let log: ReturnType<typeof commitsOver> | undefined;

  /** The plans whose tasks changed in the commit that wrote a line (`isSure`), or else last before it. */
  function historyOf(file: TestFile, line: number) {
    log ??= commitsOver(repository, [...cited.map((each) => each.file.path), ...byDocument.keys()]);
    const id = authorsIn(file)[line];
    const at = log.findIndex((commit) => commit.id === id);
    const commits = at === -1 ? [] : log.slice(at);
    const last = commits.find(({ changed }) => plansIn(changed).length > 0);
    const atWork = [...new Set(last && plansIn(last.changed))];
    return { atWork, isSure: last === commits[0], isFirst: commits[0]?.added.includes(file.path) };
  }

  return ({ file, line, key }: Citation): readonly PlanFacts[] => {
    const holders = byKey.get(key) ?? [];
    // A file may hold the tests of several plans, each below its own name.
    const above = file.lines.slice(Math.max(0, line - 3), line + 1);
    const named = above.map(namedIn).findLast(({ length }) => length > 0);
    if (named) return holders.filter((plan) => named.includes(plan));
    if (holders.length < 2) return holders;
    const tied = holders.filter((plan) => plan.named.has(file.path) || namedBy(file).has(plan));
    const { atWork, isSure, isFirst } = historyOf(file, line);
    const [only, other] = atWork.filter(
      (plan) => holders.includes(plan) && (tied.includes(plan) || (isSure && atWork.length === 1)),
    );
    if (only && !other && (tied.includes(only) || tied.length === 0 || !isFirst)) return [only];
    // Later plans add their tests to a file that an earlier one made.
    const isLater = !isFirst && atWork.length > 0 && !atWork.some((plan) => tied.includes(plan));
    return isLater ? [] : tied;
  };
}
